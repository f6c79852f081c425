//! No command loses or spoils a file, whatever happens to that file meanwhile.

use crate::{Folder, GREEDY};

/// Plays six games into `m`, and runs `script` during the third. Returns the status and stderr.
fn disturbed(folder: &Folder, script: &str) -> (i32, String) {
    folder.write("script", script);
    let (status, _, stderr) =
        folder.run(&format!("match {GREEDY} --engine cmd='sh passer.sh run-once script' --pairs 3 --out m"));
    (status, stderr)
}

#[test]
fn a_match_file_that_is_deleted_or_put_back_to_an_earlier_state_is_made_whole() {
    for script in
        ["rm m", "cp m new; mv new m", "head -n 2 m >new; mv new m", "head -c 900 m >old; cat old >m"]
    {
        let folder = Folder::new();
        let (status, stderr) = disturbed(&folder, script);
        assert!(status == 0 && stderr.contains("it has every game again"), "{script}: {stderr}");
        assert_eq!(folder.report("m")["games"], 6, "{script}");
    }
}

#[test]
fn a_match_file_that_is_changed_is_left_alone_and_the_games_go_beside_it() {
    for script in ["echo milk >new; mv new m", "echo milk >m", "echo milk >>m", "printf milk 1<>m"] {
        let folder = Folder::new();
        let (status, stderr) = disturbed(&folder, script);
        assert!(
            status == 1 && stderr.ends_with("every game is in \"m.recovered-1\"\n"),
            "{script}: {stderr}"
        );
        assert!(folder.read("m").contains("milk"));
        assert_eq!(folder.report("m.recovered-1")["games"], 6, "{script}");
    }
}

#[test]
fn a_log_spoils_no_file_of_ours() {
    let folder = Folder::new();
    folder.write("saved", "setoption name Tiles value english\n");
    for name in ["version-1.jsonl", "saved"] {
        let before = folder.read(name);
        folder.refuse(&format!("--log-file {name}"), 1, "name another file");
        assert_eq!(folder.read(name), before);
    }
    folder.refuse(&format!("match {GREEDY} --engine --pairs 1 --out m --log-file m"), 1, "as a log");
    folder.refuse("train --games 1 --out w --log-file w", 1, "as a log");
    folder.write("shared.log", "another program's line\n");
    folder.succeed("--log-file shared.log");
    assert!(folder.read("shared.log").starts_with("another program's line\n"));
}

#[test]
fn training_replaces_only_weights() {
    let folder = Folder::new();
    let train = "train --games 1 --threads 1 --rules 'size 3x3' --out";
    folder.write("notes.txt", "milk");
    folder.refuse(&format!("{train} notes.txt"), 1, "something other than weights");
    assert_eq!(folder.read("notes.txt"), "milk");
    folder.refuse(&format!("{train} new/"), 1, "it is a folder");
    std::os::unix::fs::symlink("weights", folder.path("link")).unwrap();
    for _ in 0..2 {
        folder.succeed(&format!("{train} link"));
    }
    assert!(folder.path("link").is_symlink() && folder.path("weights").is_file());
}
