//! Matches with tiles of several letters, and with the largest alphabet.

use crate::{Folder, PROGRAM, engines};

const FILES: &str = "--tiles tiles --lexicon list";

/// 64 tiles, of which the common ones come last, and words of those.
fn folder() -> Folder {
    let folder = Folder::new();
    let rare = ('А'..='Я').chain("ΓΔΘΛΞΠΦΨΩBDFGJKMNPQSTUVW".chars()).map(|letter| format!("{letter} 1 5\n"));
    let common = ["L", "LL", "CH", "L·L", "A", "E", "O", "Z"].map(|tile| format!("{tile} 20 2\n"));
    folder.write("tiles", format!("letter count value\n{}", String::from_iter(rare.chain(common))));
    assert_eq!(folder.read("tiles").lines().count(), 1 + 64);
    let (consonants, vowels) = (["l", "ll", "ch", "l·l", "z"], ["a", "e", "o"]);
    let forms =
        |(c, v)| [format!("{c}{v}\n"), format!("{v}{c}\n"), format!("{v}{c}{v}\n"), format!("{c}{v}{c}\n")];
    folder.write(
        "list",
        String::from_iter(consonants.iter().flat_map(|c| vowels.map(|v| (c, v))).flat_map(forms)),
    );
    folder
}

#[test]
fn scramble_is_played_replayed_and_opened_with_them() {
    let folder = folder();
    folder.write("o", "A1 a lla, A1 d [LL]E\nboard [CH]A../..../..../.... racks [ll]ae????/???????\n");
    for (out, flags) in [("plain", ""), ("opened", "--openings o")] {
        let rules = "--rules 'size 4x4 wrap on scoring values'";
        folder.succeed(&format!(
            "match {} {FILES} {rules} {flags} --pairs 2 --out {out}",
            engines("static greedy")
        ));
        assert_eq!(folder.report(&format!("{out} --html page"))["forfeits"], 0);
        assert!(folder.games(out).iter().any(|game| game["moves"].to_string().contains("[LL]")));
        folder.assert_replays(out, FILES);
    }
    assert!(folder.read("opened").contains("board [LL]A../E.../"));
}

#[test]
fn crossword_is_played_and_replayed_with_them() {
    let folder = folder();
    folder.write("tiles", folder.read("tiles") + "? 9 0\n");
    folder.write("o", "3C [ll]A\n");
    let rules = "--rules 'layout ...../...../..D../...../.....' --openings o";
    folder.succeed(&format!(
        "match --game crossword {} {FILES} {rules} --pairs 2 --out m",
        engines("static greedy")
    ));
    assert!(folder.report("m")["forfeits"] == 0 && folder.read("m").contains("[LL]"));
    folder.assert_replays("m", FILES);
}

#[test]
fn boggle_and_the_compliance_check_take_them() {
    let folder = folder();
    folder.succeed(&format!("match --game boggle {} {FILES} --pairs 2 --out m", engines("best club")));
    assert_eq!(folder.report("m")["forfeits"], 0);
    assert!(folder.games("m").iter().any(|game| game["words"].to_string().contains("LL")));
    folder.assert_replays("m", FILES);
    let findings = folder.succeed(&format!("compliance '{PROGRAM}' {FILES} --full --time-margin 30000"));
    assert!(!findings.contains("FAIL"), "{findings}");
}
