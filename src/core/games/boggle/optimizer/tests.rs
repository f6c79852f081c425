use super::{Discovery, Goal, optimize};
use crate::games::boggle::{Kernel, Rules, Score, Solver};
use crate::lexicon::{Lexicon, TileSet};
use crate::search::{Limits, Searcher};

fn goal(size: &str, rules: &str) -> Goal {
    Goal::new(size.parse().unwrap(), rules.parse().unwrap()).with_seed(6)
}

/// Every report, of which the last must be the result.
fn reports(lexicon: &Lexicon, goal: &Goal, nodes: u64, kernel: Kernel, threads: usize) -> Vec<Discovery> {
    let mut solvers: Vec<_> = (0..threads).map(|_| Solver::with_kernel(lexicon, kernel).unwrap()).collect();
    let (mut searcher, mut reports) = (Searcher::new(), Vec::new());
    searcher.set_threads(threads).unwrap();
    let limits = Limits::default().with_nodes(nodes);
    let best = optimize(&searcher, &mut solvers, goal, limits, &mut |better| reports.push(better)).unwrap();
    assert_eq!(reports.last(), Some(&best));
    reports
}

#[test]
fn a_node_limit_gives_the_same_reports_on_any_kernel_and_any_number_of_threads() {
    let (lexicon, goal) = (Lexicon::english(), goal("3x4", "").with_seed(3));
    let alone = reports(&lexicon, &goal, 25_000, Kernel::PORTABLE, 1);
    assert!(alone.is_sorted_by(|a, b| a.nodes < b.nodes && a.score.points < b.score.points));
    assert!(alone.last().unwrap().nodes > 7_000, "a later climb should have a say");
    for (kernel, threads) in Kernel::available().zip([3, 8, 2]) {
        assert_eq!(reports(&lexicon, &goal, 25_000, kernel, threads), alone, "{kernel}");
    }
}

#[test]
fn it_finds_what_trying_every_tray_finds() {
    let lexicon =
        Lexicon::from_words(&TileSet::english(), ["stone", "notes", "onset", "tones", "quote", "toque"]);
    let mut solver = Solver::new(&lexicon).unwrap();
    for keys in ["", "scoring values", "scoring wordhunt wrap on", "scoring values bonus 3../..D"] {
        let best = reports(&lexicon, &goal("2x3", keys), 20_000, Kernel::fastest(), 1).pop().unwrap();
        let rules: Rules = keys.parse().unwrap();
        let every_tray = (0..6usize.pow(6)).map(|number| {
            let cell = |place| char::from(b"STONEQ"[number / 6usize.pow(place) % 6]);
            String::from_iter([cell(0), cell(1), cell(2), '/', cell(3), cell(4), cell(5)]).parse().unwrap()
        });
        let most = every_tray.map(|tray| solver.score(&tray, &rules).unwrap().points).max();
        assert_eq!(Some(best.score.points), most, "{keys}");
        assert!(best.score.points >= 10);
    }
}

#[test]
fn a_tile_of_several_letters_is_one_cell() {
    let tiles = TileSet::new([("A", 1, 1), ("C", 1, 1), ("E", 1, 1), ("LL", 1, 8)]).unwrap();
    let lexicon = Lexicon::from_words(&tiles, ["calle"]);
    let best = reports(&lexicon, &goal("2x2", "scoring values"), 2_000, Kernel::fastest(), 1).pop().unwrap();
    assert_eq!((best.score.points, best.tray.to_string().contains("[LL]")), (11, true));
}

#[test]
fn no_nodes_and_no_words_still_give_a_tray() {
    let lexicon = Lexicon::from_words(&TileSet::english(), ["unattainableness"]);
    for (size, nodes) in [("4x4", 0), ("1x1", 500)] {
        let reports = reports(&lexicon, &goal(size, ""), nodes, Kernel::fastest(), 2);
        assert_eq!((reports.len(), reports[0].score, reports[0].nodes), (1, Score::default(), 1));
    }
}
