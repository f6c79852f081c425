use std::sync::Arc;

use super::*;
use crate::boggle::{Index, Kernel};
use crate::lexicon::{Lexicon, TileSet};

impl Watcher<Discovery> for Vec<Discovery> {
    fn should_stop(&mut self) -> bool {
        false
    }

    fn report(&mut self, discovery: Discovery) {
        self.push(discovery);
    }
}

/// Every report, of which the last must be the result.
fn reports(
    index: &Arc<Index>,
    size: (usize, usize),
    nodes: u64,
    kernel: Kernel,
    threads: usize,
) -> Result<Vec<Discovery>, TooManySteps> {
    let goal = Goal { size: Size::new(size.0, size.1).unwrap(), rules: Rules::default(), seed: 6 };
    let budget = goal.start(Limits { nodes: Some(nodes), ..Limits::default() }, Timekeeper::default());
    let mut solvers: Vec<_> = (0..threads).map(|_| Solver::with_kernel(Arc::clone(index), kernel)).collect();
    let mut reports = Vec::new();
    let best = optimize(goal, budget, &mut solvers, &Workers::new(threads).unwrap(), &mut reports)?;
    assert_eq!(reports.last(), Some(&best));
    Ok(reports)
}

fn index_of(words: &[&str]) -> Arc<Index> {
    Arc::new(Index::new(Arc::new(Lexicon::from_words(&TileSet::english(), words.iter().copied()))).unwrap())
}

#[test]
fn a_node_limit_gives_the_same_reports_on_any_kernel_and_any_number_of_threads() {
    let index = Arc::new(Index::new(Arc::new(Lexicon::english())).unwrap());
    let alone = reports(&index, (3, 4), 25_000, Kernel::Portable, 1).unwrap();
    assert!(alone.is_sorted_by(|a, b| a.nodes < b.nodes && a.score.points < b.score.points));
    assert!(alone.last().unwrap().nodes > 7_000, "a later climb should have a say");
    for (kernel, threads) in Kernel::available().zip([3, 8, 2]) {
        assert_eq!(reports(&index, (3, 4), 25_000, kernel, threads).unwrap(), alone, "{kernel}");
    }
}

#[test]
fn it_finds_what_trying_every_tray_finds() {
    let index = index_of(&["stone", "notes", "onset", "tones", "quote", "toque"]);
    let best = reports(&index, (2, 3), 20_000, Kernel::fastest(), 1).unwrap().pop().unwrap();
    let mut solver = Solver::new(Arc::clone(&index));
    let every_tray = (0..6usize.pow(6)).map(|number| {
        let cell = |place| char::from(b"STONEQ"[number / 6usize.pow(place) % 6]);
        let text = String::from_iter([cell(0), cell(1), cell(2), '/', cell(3), cell(4), cell(5)]);
        Tray::parse(&text, index.lexicon().charset()).unwrap()
    });
    let most = every_tray.map(|tray| solver.score(&tray, Rules::default()).unwrap().points).max();
    assert_eq!((Some(best.score.points), most), (Some(10), Some(10)));
}

#[test]
fn no_nodes_and_no_words_still_give_a_tray() {
    for (size, nodes) in [((4, 4), 0), ((1, 1), 500)] {
        let reports = reports(&index_of(&["unattainableness"]), size, nodes, Kernel::fastest(), 2).unwrap();
        assert_eq!((reports.len(), reports[0].score, reports[0].nodes), (1, Score::default(), 1));
    }
}
