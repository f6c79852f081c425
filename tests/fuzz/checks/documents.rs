//! Match files, transcripts, dice and proofs.

use tilewright_core::text::is_disruptive;
use tilewright_core::wgi::prefix_of;
use tilewright_program::games::boggle::findings_in;
use tilewright_program::readers::MatchInMemory;
use tilewright_program::transcript::run_in_memory;

use super::fixtures::Folder;
use super::text::accepted;
use super::watched::Watched;
use super::{Check, Depth};

const SIGNATURE: &[u8] = br#"{"format":"tilewright-match""#;

#[track_caller]
fn check_lines(text: &str) {
    assert!(!text.contains(|it| !"\n\t".contains(it) && is_disruptive(it)), "{text:?}");
}

/// A file that is cut short still has a report, and one that is there twice has the same games.
pub fn match_files() -> Check {
    Box::new(|input, depth| {
        let Some(read) = accepted(MatchInMemory::read(input)).flatten() else { return false };
        let report = read.report();
        let json = serde_json::to_string(&report).unwrap();
        read.records().for_each(|record| drop(record.to_file()));
        if depth == Depth::Deep {
            check_lines(&report.to_string());
            let (page, csv) = read.page_and_csv();
            assert_eq!(page.matches("<script").count(), page.matches("</script>").count());
            assert!(csv.iter().filter(|&&byte| byte == b'\n').count() as u64 > report.games);
            let is_plain = json.contains("\"torn\":0") && input.is_ascii() && input.starts_with(SIGNATURE);
            if let Some(end) = input.iter().rposition(|&byte| byte == b'\n').filter(|_| is_plain) {
                let games = |bytes: &[u8]| Some(MatchInMemory::read(bytes).unwrap()?.report().games);
                assert_eq!(games(&input[..=end].repeat(2)), games(&input[..=end]));
                assert!(games(&input[..end.saturating_sub(1)]) <= Some(report.games));
            }
        }
        true
    })
}

/// An update holds. No command of the input is run: but for `isready`, each gets a line for each later word, and `ok`.
pub fn transcripts() -> Check {
    let answer = |command: &str| {
        if command.split_ascii_whitespace().next().is_some_and(|verb| verb.eq_ignore_ascii_case("isready")) {
            return vec!["readyok".into()];
        }
        let data = command.split_whitespace().skip(1).take(4).map(|word| format!("text {word}"));
        let table = prefix_of(command.as_bytes()).map_or(String::new(), |prefix| format!("{prefix} "));
        data.chain(["ok".into()]).map(|line| format!("{table}{line}")).collect()
    };
    Box::new(move |input, _| {
        let text = String::from_utf8_lossy(input);
        let is_markdown = text.contains("```") || text.contains("~~~");
        let first = run_in_memory(&text, is_markdown, answer);
        let Some(updated) = first.updated().ok().filter(|_| first.transcripts() > 0) else { return false };
        let report = run_in_memory(updated, is_markdown, answer);
        assert!(report.holds(), "an update does not hold: {report}\n{updated}");
        true
    })
}

pub fn dice_and_proofs() -> Check {
    let folder = Folder::new();
    let first = folder.session();
    Box::new(move |input, depth| {
        if input.starts_with(b"{") {
            let findings = accepted(findings_in(input).map_err(|fault| format!("{fault:#}")));
            return findings.inspect(|findings| check_lines(&findings.to_string())).is_some();
        }
        folder.write("dice", input);
        let mut session = Watched::new(&first);
        let is_accepted = session.send("setoption name Dice value dice");
        if is_accepted {
            session.require("newgame boggle size 1x1");
            if depth == Depth::Deep {
                session.require_unless("newgame boggle size 2x2 contains tea", &["bad-value", "limit"]);
                session.replay();
            }
        }
        is_accepted
    })
}
