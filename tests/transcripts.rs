//! Conversations with the real binary: the files in `transcripts/`, and the examples in the manuals.
//!
//! A new case is one new `.wgi` file of commands. `INSTA_UPDATE=always cargo test` writes its snapshot.

use tilewright::transcript::Runner;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tilewright");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn without_the_system_s_words(line: &str) -> String {
    match line.split_once("cannot be read: ") {
        Some((start, cause)) if cause.contains("(os error ") => format!("{start}cannot be read: …"),
        _ => line.into(),
    }
}

#[test]
fn transcripts_match_their_snapshots() {
    let runner = Runner::new().engine(PROGRAM, [""; 0]).exact(true);
    insta::glob!("transcripts/*.wgi", |path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let commands = std::fs::read_to_string(path).unwrap();
        let report = runner.run(&commands, format!("{ROOT}/tests/fixtures")).unwrap();
        let transcript = report.updated().unwrap().replace(env!("CARGO_PKG_VERSION"), "VERSION");
        let transcript = Vec::from_iter(transcript.lines().map(without_the_system_s_words)).join("\n");
        insta::with_settings!({
            snapshot_path => "transcripts", snapshot_suffix => "", prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(name, transcript);
        });
    });
}

#[test]
fn the_manuals_examples_hold() {
    let pages = ["README.md", "protocol.md", "src", "scripts", "tests/README.md"];
    let mut command = std::process::Command::new(PROGRAM);
    let output = command.current_dir(ROOT).arg("transcript").args(pages).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{printed}{}", String::from_utf8_lossy(&output.stderr));
    let passed = printed.split(' ').nth(1).and_then(|count| count.parse::<usize>().ok());
    assert!(passed.is_some_and(|count| count >= 9), "{printed}");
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
        assert!(snapshots.contains(&format!("error {code} ")), "{code}");
    }
}
