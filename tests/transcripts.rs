//! Conversations with the real binary: the files in `transcripts/`, and the examples in the manuals.
//!
//! A new case is one new `.wgi` file of commands. `INSTA_UPDATE=always cargo test` writes its snapshot.

pub mod common;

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

#[test]
fn the_manuals_examples_hold() {
    for page in [include_str!("../README.md"), include_str!("../protocol.md")] {
        let examples: Vec<_> =
            page.split("```wgi\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let script: Vec<_> = example.lines().filter_map(|line| line.strip_prefix("> ")).collect();
            let transcript = converse(&script.join("\n"));
            let agrees = |(shown, real): (&str, &str)| {
                shown.strip_suffix('…').map_or(shown == real, |start| real.starts_with(start))
            };
            let same_length = example.lines().count() == transcript.lines().count();
            assert!(
                same_length && example.lines().zip(transcript.lines()).all(agrees),
                "shown:\n{example}\nreal:\n{transcript}"
            );
        }
    }
}

#[test]
fn the_snapshots_show_every_error_code_of_the_manual() {
    let section =
        include_str!("../protocol.md").split("\n## ").find(|section| section.starts_with("Errors")).unwrap();
    let first_cells = section.lines().filter_map(|row| row.strip_prefix("| ")?.split('|').next());
    let codes: Vec<_> = first_cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .chain(["not-on-tray", "already-found"])
        .collect();
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts")).unwrap();
    let snapshots: String =
        folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    assert!(codes.len() > 20);
    for code in codes {
        assert!(snapshots.contains(&format!("\nerror {code} ")), "{code}");
    }
}
