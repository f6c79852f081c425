//! Scoring piped trays together.

use std::io::Cursor;

use tilewright_core::host::random::Random;

use crate::serve::serve;
use tilewright_core::session::Session;

/// Mostly bare lines, among every other kind that could end a run or be mistaken for part of one.
fn script(threads: usize) -> String {
    let mut random = Random::new(1);
    let mut script = format!("setoption name Threads value {threads}\nnewgame boggle seed 1\n");
    for _ in 0..3000 {
        let tray: String = (0..9).map(|_| char::from(b"aeeinqrstu"[random.below(10)])).collect();
        script += &match random.below(200) {
            0 => "boggle-score\n".into(),
            1 => "boggle-score minlength 5\n".into(),
            2 => "boggle-score tray \n".into(),
            3 => "boggle-score minlength tray\n".into(),
            4 => "# boggle-score tray ab/cd\n".into(),
            5..10 => format!("BOGGLE-SCORE\tminlength 5 Tray {tray} \n"),
            10..15 => format!("boggle-score tray {tray} common 35\r\n"),
            15..20 => format!("boggle-score tray {tray}x\n"),
            20..25 => format!("boggle-score tray {tray}/[th].{}\n", &tray[2..]),
            25..35 => format!("boggle-score tray {tray} scoring values wrap on\n"),
            35..40 => format!("boggle-score tray ?{} bonus ..2/D../...\n", &tray[1..]),
            40..42 => format!("boggle-score tray {tray} bonus ../.D\n"),
            _ => format!("boggle-score tray {tray}\n"),
        };
    }
    script
}

#[test]
fn piped_lines_are_answered_as_if_one_at_a_time() {
    let mut session = Session::new();
    let expected: Vec<_> = script(1).lines().flat_map(|line| session.send(line)).collect();
    for threads in [1, 3] {
        let mut output = Vec::new();
        serve(&mut session, Cursor::new(script(threads)), &mut output).unwrap();
        assert_eq!(Vec::from_iter(str::from_utf8(&output).unwrap().lines()), expected);
    }
}
