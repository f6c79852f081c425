//! `--engine`, with engines that misbehave.

use crate::{folder_with, read, transcript};

const TEXT: &str = "> isready\nreadyok\n> check tea\nok valid yes\n";

/// An engine that answers `isready`, and does this for any other line.
fn engine(other: &str) -> String {
    format!("while read -r line; do case $line in isready) echo readyok;; *) {other};; esac; done\n")
}

#[test]
fn a_fault_is_named_and_updates_nothing() {
    for (other, flags, message) in [
        ("sleep 60", "--timeout 1", "3: the engine hung: no final line came within 1s"),
        (
            "echo data; echo oops >&2; exit 3",
            "",
            "3: the engine died: it ended (exit status: 3), with \"oops\" last on stderr",
        ),
        ("yes data", "", "3: the engine wrote more than 1000000 lines"),
        ("printf 'ok valid no\\nok\\n'", "", "3: the engine wrote \"ok\" after its last final line"),
    ] {
        let folder = folder_with(&[("engine.sh", &engine(other)), ("deep/a.wgi", TEXT)]);
        let printed = transcript(&folder, &format!("--update {flags} --engine 'sh engine.sh' deep"), 1);
        assert!(printed.contains(&format!("deep/a.wgi:{message}")), "{printed}");
        assert_eq!(read(&folder, "deep/a.wgi"), TEXT);
    }
}

#[test]
fn a_reply_that_cannot_be_checked_is_named_and_updates_nothing() {
    let text = format!("> isready\nwrong\n> list\n…*\n{}end\n…*\nok\n", "a…\nab\n".repeat(1500));
    let listing = engine("yes ab | head -n 10000; echo end; echo ok");
    let folder = folder_with(&[("engine.sh", &listing), ("a.wgi", &text)]);
    let printed = transcript(&folder, "--update --engine 'sh engine.sh' a.wgi", 1);
    assert!(printed.contains("a.wgi:3: the patterns between two marks overlap too much"), "{printed}");
    assert_eq!(read(&folder, "a.wgi"), text);
}

#[test]
fn any_reply_can_be_written_down() {
    let odd = engine(r"printf '> a\r\n\n# b\n```\nc...\n\033[2J\377\nok\r\n'");
    let folder = folder_with(&[("engine.sh", &odd), ("a.md", "```wgi\n> odd\n```\n")]);
    transcript(&folder, "--update --engine 'sh engine.sh' a.md", 0);
    assert_eq!(
        read(&folder, "a.md"),
        "```wgi\n> odd\n\\> a\n\\# b\n\\```\n\\c...\n\u{fffd}[2J\u{fffd}\nok\n```\n"
    );
    transcript(&folder, "--engine 'sh engine.sh' a.md", 0);
}

#[test]
fn the_junit_report_has_only_characters_that_xml_allows() {
    let odd = r"a\357\277\277 \357\277\276 \355\240\200 \000\001\013\033 ]]> z\n";
    let name = "a\u{ffff}\u{1}.md";
    let page = format!("# \u{fffe}\u{8}\n```wgi\n{TEXT}```\n");
    for other in [
        format!("printf '{odd}' >&2; exit 3"),
        format!("printf '{odd}ok\\n'"),
        format!("printf 'ok\\n{odd}'"),
    ] {
        let folder = folder_with(&[("engine.sh", &engine(&other)), (name, &page)]);
        transcript(&folder, "--engine 'sh engine.sh' --junit report.xml .", 1);
        let report = read(&folder, "report.xml");
        let is_allowed = |it| matches!(it, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..);
        assert!(report.chars().all(is_allowed) && report.contains("]]&gt; z"), "{report:?}");
    }
}
