//! A seat learns nothing that is hidden from it, and changes nothing but by its own moves.

use proptest::prelude::*;
use proptest::sample::select;

use crate::game::Sender;
use crate::host::random::seeded;
use crate::session::Session;
use crate::wgi::verbs;

const ARGUMENTS: &[&str] = &[
    "",
    "",
    "1",
    "end",
    "player 1",
    "player 2",
    "infinite",
    "name Level value greedy",
    "1:00+0",
    "pass",
    "tea",
    "rate player 2",
    "A1 a retain",
    "A1 a dog",
    "A1 d quiz",
    "8H RETAIN",
    "8H DOG",
    "8H QUIZ",
    "8H TRSN",
    "exchange DG",
    "exchange RT",
    "DOGQUIZ",
];

/// Pairs of games in which player 1 sees the same, and draws the same for some moves.
const GAMES: [[&str; 2]; 4] = [
    [
        "start A1 seed 1 bag RETAINSDOGQUIZEEEEAAAAOOOONNNNRRRRTTTT",
        "start A1 seed 2 bag RETAINSBCFHJKLEEEEAAAAOOOONNNNRRRRTTTT",
    ],
    [
        "crossword seed 1 bag RETAINSDOGQUIZEEEEAAAAOOOONNNNRRRRTTTT",
        "crossword seed 2 bag RETAINSBCFHJKLEEEEAAAAOOOONNNNRRRRTTTT",
    ],
    [
        "crossword challenge double seed 1 bag RETAINSDOGQUIZEEEEAAAAOOOONNNNRRRRTTTT",
        "crossword challenge double seed 2 bag RETAINSBCFHJKLEEEEAAAAOOOONNNNRRRRTTTT",
    ],
    ["boggle tray TE/AR players 2 seed 1", "boggle tray TE/AR players 2 seed 2"],
];

fn any_line() -> impl Strategy<Value = String> {
    let open = Vec::from_iter(verbs().filter(|verb| verb.sender == Sender::Seat && verb.name != "resign"));
    let verb = prop_oneof![select(open), select(Vec::from_iter(verbs()))];
    let own = (verb, select(ARGUMENTS)).prop_map(|(verb, arguments)| format!("/1 {} {arguments}", verb.name));
    prop_oneof![9 => own, 1 => Just("/2 pass".into())]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_that_differ_only_in_what_a_seat_cannot_see_give_it_the_same_replies(
        games in select(&GAMES[..]),
        lines in prop::collection::vec(any_line(), 1..30),
    ) {
        let mut sessions = [Session::new(), Session::new()];
        for ((session, keys), word) in sessions.iter_mut().zip(games).zip(["tea", "rate"]) {
            let started = session.send(&format!("@t newgame {keys}"));
            prop_assert!(started[0].starts_with("@t ok"));
            session.send(&format!("@t/2 play {word}"));
        }
        for line in lines {
            let [first, second] = sessions.each_mut().map(|session| session.send(&format!("@t{line}")));
            // The end of a game lays the rest open.
            if sessions[0].send("@t state").iter().any(|line| line.starts_with("@t gameover")) {
                break;
            }
            prop_assert_eq!(first, second, "{}", line);
        }
    }
}

#[test]
fn only_these_commands_are_open_to_a_seat() {
    let open = Vec::from_iter(verbs().filter(|verb| verb.sender == Sender::Seat).map(|verb| verb.name));
    assert_eq!(open, ["play", "try", "pass", "resign", "state", "tiles", "help", "challenge"]);
}

#[test]
fn trying_the_last_pass_does_not_show_what_the_other_rack_is_worth() {
    let mut session = Session::new();
    session.send("@t newgame crossword");
    (0..5).for_each(|_| drop(session.send("@t pass")));
    assert!(session.send("@t try pass")[0].starts_with("@t gameover"));
    assert_eq!(session.send("@t/2 try pass"), ["@t/2 ok"]);
}

#[test]
fn a_seat_finds_words_only_for_itself() {
    let mut session = Session::new();
    session.send("@t newgame boggle tray TE/AR players 2");
    assert!(session.send("@t/2 play tea player 1")[0].starts_with("@t/2 error forbidden"));
    assert!(session.send("@t/3 play tea")[0].starts_with("@t/3 error bad-value"));
    session.send("@t/2 play tea");
    assert!(session.send("@t state").contains(&"@t found TEA points 1 player 2".to_owned()));
}
