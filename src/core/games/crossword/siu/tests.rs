//! The session without a process. `tests/siu/` has its transcripts.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{Session, Verb};
use crate::host::Host;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

/// Its word lists have a few words, and its tile set so few tiles that the bag is soon empty.
fn session() -> Session {
    let files = [
        ("one/AB1.txt", "cat\nat\n"),
        ("two/lexica/AB1.txt", "act\n"),
        ("two/lexica/CD2.txt", "tact\n"),
        ("two/lexica/CD2.klv2", "leave,value\nT,5\n"),
        ("FISE9.txt", "chata\n"),
        ("SMALL.txt", "at\nta\ncat\nact\ntact\ntat\nacta\n"),
        ("few.csv", "letter,count,value\nA,7,1\nC,3,3\nT,7,1\n?,1,0\n"),
    ];
    let files = HashMap::from(files.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec())));
    Session::with_host(Host::bare().with_files(files))
}

/// The answer to the last of some lines.
fn answer(session: &mut Session, lines: &str) -> String {
    lines.lines().map(|line| session.send(line.replace("EMPTY", EMPTY)).join("\n")).last().unwrap()
}

#[test]
fn a_code_is_looked_up_in_each_folder_and_an_opcode_wins() {
    let session = &mut session();
    answer(session, "setoption name ChallengeRule value void");
    answer(session, "setoption name Lexicon value ab1\nposition cgp EMPTY ACTTVVW/ 0/0 0");
    let missing = answer(session, "go gen");
    assert!(
        missing.starts_with("info string error bad-position the lexicon ab1 is not in DataPath"),
        "{missing}"
    );
    assert!(missing.ends_with("\nbestmove none"));

    let mut plays = |lines: &str, word: &str| {
        let found = answer(session, &format!("{lines}\ngo gen searchmoves 8H.{word}"));
        found.ends_with(&format!("bestmove 8H.{word}"))
    };
    assert!(plays("setoption name DataPath value one/ ; two", "CAT") && !plays("", "ACT"));
    assert!(plays("setoption name DataPath value two;one", "ACT") && !plays("", "CAT"));
    assert!(plays("position cgp EMPTY ACTTVVW/ 0/0 0 lex CD2;", "TACT"));
    assert!(plays("position cgp EMPTY ACTTVVW/ 0/0 0", "ACT"));
    assert!(!plays("position cgp EMPTY ACTTVVW/ 0/0 0 lex one/AB1.txt;", "CAT"));
}

#[test]
fn a_leave_file_is_used_and_named_or_else_reported() {
    let session = &mut session();
    answer(session, "setoption name Leaves value CD2\nsetoption name Lexicon value english");
    assert!(answer(session, "isready").starts_with("info string ignored Leaves\n"));
    let search = "position cgp EMPTY ACTTVVW/ 0/0 0\ngo gen searchmoves ex.ACTVVW";
    assert!(answer(session, search).contains(" leaves=tilewright-english "));
    let found = answer(session, &format!("setoption name DataPath value two\n{search}"));
    assert!(found.contains(" leaves=CD2 ") && found.contains(" eq 5.00 leave T\n"), "{found}");
}

#[test]
fn firstwin_ends_a_search_at_a_win_that_need_not_be_the_largest() {
    let session = &mut session();
    answer(session, "setoption name Lexicon value SMALL\nsetoption name LetterDistribution value few");
    answer(session, "setoption name Candidates value 2");
    for (mode, row, rest) in [("endgame", "6TACT5", "AAACTTT/ 200/0"), ("peg", "6CAT6", "AAACTT?/ 300/0")] {
        let rows = ["15"; 7].join("/");
        answer(session, &format!("position cgp {rows}/{row}/{rows} {rest} 0"));
        let [whole, first] = ["", "firstwin"].map(|key| {
            let found = answer(session, &format!("go {mode} nodes 50000 {key}"));
            let nodes = found.lines().filter_map(|line| line.strip_prefix("info nodes ")).next_back();
            assert!(found.contains(" spread +") && !found.contains("ignored"), "{found}");
            nodes.unwrap().parse::<u64>().unwrap()
        });
        assert!(first < whole, "{mode}: {first} nodes, against {whole}");
    }
}

#[test]
fn a_lexicons_code_chooses_its_tiles_and_long_ones_have_brackets() {
    let found = answer(
        &mut session(),
        "position cgp EMPTY [CH]ATA[RR]VZ/ 0/0 0 lex FISE9;\ngo gen searchmoves 8h.CHATA",
    );
    assert!(found.contains(" leaves=tilewright-general ") && found.contains(" leave [RR]VZ\n"), "{found}");
    assert!(found.ends_with("bestmove 8H.[CH]ATA"));
}

#[test]
fn a_position_that_cannot_be_read_still_replaces_the_last() {
    let long = format!("position cgp {}", "x".repeat(70_000));
    for line in [long.as_bytes(), b"position cgp \xff", b"position", b"position cgp 15 A/ 0/0 0"] {
        let session = &mut session();
        answer(session, "position cgp EMPTY ACTTVVW/ 0/0 0");
        assert_eq!(Verb::of(line), Some(Verb::Position));
        assert!(session.send(line)[0].starts_with("info string error bad-position "));
        assert_eq!(session.send("go gen").last().unwrap(), "bestmove none");
    }
}

fn any_line() -> impl Strategy<Value = String> {
    let turn = "((8[F-I]|H[6-9]|9[GH]|0A|99Z)\\.(AT|TA|CAT|cAT|TACT|T|\\[)(\\.[ACT?]{1,8}(\\.(0|5|99999)(\\.[012])?)?)?\
                |pass|ex\\.[0-9]|ex\\.[ACT?]{1,3}|phony\\.8H\\.(TT|AT))";
    let lines = [
        format!(
            "position cgp {EMPTY} ([ACT]{{0,3}}|AAACTTT|AACTTT\\?)/[ACT]{{0,7}} -?(0|50|9007199254740991)/0 [056]\
             ( (cr void|etl 1|mcnz 2|oru|bb 10000|lm pass|bdn x|ld english);)? moves( {turn}){{0,4}}( rack\\.[ACT]{{6,8}})?"
        ),
        format!(
            "go( (gen|sim|infer|endgame|peg|auto))?( (searchmoves {turn}|alsosearchmoves {turn}|firstwin|infinite\
             |useinference|(depth|iterations|movetime|stopcondition) (0|1|3|95|-1|18446744073709551615))){{0,3}} nodes (0|1|300)"
        ),
        "setoption name (Candidates|ChallengeRule|Leaves|x) value (0|1|1000|void|double)|isready|siu|\\PC{0,20}".into(),
    ];
    let [position, go, other] = lines.map(|pattern| proptest::string::string_regex(&pattern).unwrap());
    prop_oneof![2 => position, 4 => go, 1 => other]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn any_search_of_a_position_ends_with_its_one_bestmove(lines in prop::collection::vec(any_line(), 12)) {
        let session = &mut session();
        answer(session, "setoption name Lexicon value SMALL\nsetoption name LetterDistribution value few");
        answer(session, "position cgp EMPTY AAACTTT/ 0/0 0");
        for line in lines {
            let replies = session.send(&line);
            let ends = Vec::from_iter(replies.iter().map(|reply| reply.starts_with("bestmove ")));
            let is_search = Verb::of(&line) == Some(Verb::Go);
            prop_assert_eq!(ends.iter().position(|&is_end| is_end), is_search.then(|| ends.len() - 1), "{}", line);
            prop_assert!(replies.iter().all(|reply| !reply.contains(crate::text::is_disruptive)));
        }
    }
}
