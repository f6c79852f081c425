//! Conversations with the real binary: the files in `transcripts/`, and the examples in the manuals.
//!
//! A new case is one new `.wgi` file of commands. `INSTA_UPDATE=always cargo test` writes its snapshot.

mod common;

const FINAL_WORDS: [&str; 5] = ["ok", "error", "wgiok", "readyok", "bestmove"];

/// Each command after `> `, followed by its replies. Comments stay where they were.
fn converse(script: &str) -> String {
    let output = common::replies(script).replace(env!("CARGO_PKG_VERSION"), "VERSION");
    let mut replies = output.lines();
    let mut transcript = String::new();
    for line in script.lines() {
        if line.trim().is_empty() || line.starts_with('#') {
            transcript += &format!("{line}\n");
            continue;
        }
        transcript += &format!("> {line}\n");
        loop {
            let reply = replies.next().unwrap_or_else(|| panic!("no final line for {line}"));
            transcript += &format!("{reply}\n");
            if reply.split(' ').next().is_some_and(|first| FINAL_WORDS.contains(&first)) {
                break;
            }
        }
    }
    assert_eq!(replies.next(), None, "a reply to no command");
    transcript
}

#[test]
fn transcripts_match_their_snapshots() {
    insta::glob!("transcripts/*.wgi", |path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        insta::with_settings!({
            snapshot_path => "transcripts", snapshot_suffix => "", prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(name, converse(&std::fs::read_to_string(path).unwrap()));
        });
    });
}
