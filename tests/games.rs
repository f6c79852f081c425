//! What must hold over whole games, played through the library's `Session`.

use tilewright::Session;

const RULES: [&str; 5] = [
    "start A1",
    "size 6x9 racksize 4 wrap on scoring values",
    "size 15x15 racksize 8 start C2 openracks on deal classic",
    "size 7x7 start A1 bag QUIZ",
    "boggle dice big scoring wordhunt wrap on",
];

fn last(replies: Vec<String>) -> String {
    replies.into_iter().next_back().unwrap()
}

#[test]
fn a_record_rebuilds_the_game_in_a_fresh_session() {
    for (turns, keys) in [3, 40, 12, 7, 5].into_iter().zip(RULES) {
        let [mut original, mut copy, mut scratch] = [(); 3].map(|()| Session::new());
        assert!(last(original.send(&format!("newgame {keys} seed {turns}"))).starts_with("ok seed"));
        for turn in 0..turns {
            let reply = last(original.send("genmove level casual"));
            assert!(
                reply.starts_with("bestmove ") || turn > 4 && reply.starts_with("error game-over"),
                "{reply}"
            );
            if turn == 4 && !keys.starts_with("boggle") {
                // A position with unknown tiles, which the seed must deal again.
                assert_eq!(last(original.send(&second_players_view(&mut scratch, keys))), "ok");
            }
        }
        for line in original.send("record").iter().filter_map(|line| line.strip_prefix("record ")) {
            assert!(last(copy.send(line)).starts_with("ok"), "{line}");
        }
        for command in ["state", "genmove level greedy", "state", "undo", "undo", "state", "record"] {
            let reply = original.send(command);
            assert_eq!(copy.send(command), reply, "{keys}: {command}");
            // The game may be over, and a position has no moves to take back.
            assert!(!["state", "record"].contains(&command) || last(reply) == "ok", "{keys}: {command}");
        }
    }
}

/// The second player's view after one move under these keys.
fn second_players_view(session: &mut Session, keys: &str) -> String {
    session.send(&format!("newgame {keys}"));
    session.send("genmove level greedy");
    session.send("state player 2").remove(1)
}

#[test]
fn search_depends_only_on_what_the_mover_may_know() {
    let (mut real, mut other) = (Session::new(), Session::new());
    for session in [&mut real, &mut other] {
        assert_eq!(session.send("setoption name MultiPV value 3"), ["ok"]);
    }
    real.send("newgame start A1 seed 1");
    for (turn, level) in
        ["best", "static", "best", "club", "best", "beginner", "casual"].iter().cycle().enumerate()
    {
        let state = real.send(&format!("state player {}", turn % 2 + 1));
        if state.iter().any(|line| line.starts_with("gameover")) {
            assert!(turn > 15);
            break;
        }
        // Another seed deals other hidden tiles, and both racks are turned round.
        let racks = state[1].split(' ').nth(4).unwrap();
        let reversed: Vec<String> = racks.split('/').map(|rack| rack.chars().rev().collect()).collect();
        other.send(&format!("newgame start A1 seed {}", turn + 2));
        assert_eq!(
            other
                .send(&state[1].replace(&format!("racks {racks}"), &format!("racks {}", reversed.join("/")))),
            ["ok"]
        );

        let go = format!("go nodes 600 level {level}");
        let search = real.send(&go);
        assert_eq!(other.send(&go), search);
        assert_eq!(search[0].starts_with("info "), ["best", "static"].contains(level), "{search:?}");
        assert!(last(search).starts_with("bestmove "));
        assert!(last(real.send("genmove level greedy")).starts_with("bestmove "));
    }
}
