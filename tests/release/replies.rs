//! The replies that `protocol.md` calls stable.

use sha2::{Digest, Sha256};

use crate::{path, run};

#[test]
fn stable_replies_are_the_same() {
    let folder = path("release/replies");
    for name in ["boggle", "deals", "dice", "errors", "greedy", "options", "positions", "tile-sets"] {
        let transcript = std::fs::read_to_string(folder.join(format!("{name}.wgi"))).unwrap();
        let commands = transcript.lines().filter_map(|line| line.strip_prefix("> "));
        let mut commands: Vec<_> = commands.collect();
        // A `stop` in a pipe would overtake the searches before it.
        let stop = commands.iter().position(|&command| command == "stop");
        stop.into_iter().for_each(|at| commands[at] = "setoption name MultiPV value 1");
        let output = run(&folder, "", &(commands.join("\n") + "\n"));
        let mut replies = output.lines().peekable();
        for (number, line) in (1..).zip(transcript.lines()) {
            if let Some(start) = line.strip_suffix("…*") {
                while replies.next_if(|reply| reply.starts_with(start) && *reply != "wgiok").is_some() {}
            } else if !line.is_empty() && !line.starts_with(['>', '#']) {
                let reply = replies.next().unwrap_or_default();
                let holds = line.strip_suffix('…').map_or(line == reply, |start| reply.starts_with(start));
                assert!(holds, "{name}.wgi:{number}:\n  was {line}\n  now {reply}");
            }
        }
        assert_eq!(replies.next(), None, "{name}.wgi");
    }
}

#[test]
fn the_built_in_list_has_the_same_words_in_every_alphabet() {
    for (tiles, sha256) in [
        ("english", "506c50247ca396e4207917343a36a5a0889d70d1c2ccd8c7e9440395c7c627ce"),
        ("french", "506c50247ca396e4207917343a36a5a0889d70d1c2ccd8c7e9440395c7c627ce"),
        ("german", "506c50247ca396e4207917343a36a5a0889d70d1c2ccd8c7e9440395c7c627ce"),
        ("spanish", "caf507e7303760a6456dcdeda2f66de34f5379ee9c9c6e3e55338a18414d7233"),
        ("polish", "95c8cd5406536f07ba35cfe10e6ea0000f5eb77d18f105e758cbd94aabe67c7e"),
    ] {
        let digest = Sha256::digest(run(path(""), &format!("words --tiles {tiles}"), ""));
        assert_eq!(digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), sha256, "{tiles}");
    }
}
