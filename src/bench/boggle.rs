//! The speed of scoring Boggle trays, on each kernel that runs here and on the plain solver.

use std::sync::Arc;

use super::Bench;
use crate::boggle::{Dice, DiceSet, Index, Kernel, Order, Rules, Score, Size, Solver, TooManySteps, Tray};
use crate::boggle::{face_of, roll};
use crate::lexicon::{Charset, Letter, Lexicon, WordId};
use crate::random::Random;
use crate::search::optimizer::{Discovery, Goal, optimize};
use crate::search::{Limits, Watcher, Workers};

const OPTIMIZER_NODES: u64 = 10_000;

pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let lexicon = Arc::new(bench.lexicon.clone());
    let (index, charset) = (Arc::new(Index::new(Arc::clone(&lexicon))?), lexicon.charset());
    let mut solver = Solver::new(Arc::clone(&index));
    bench.row("boggle-kernel", Kernel::fastest())?;
    for (side, random_count, rich_count) in [(4, 20_000, 2_000), (5, 10_000, 600)] {
        let size = Size::new(side, side).expect("a small square is a size");
        let mut random = Random::new(0);
        let mut faces = std::iter::repeat_with(|| any_face(charset, &mut random));
        let trays = (0..random_count).map(|_| Tray::new(size, faces.by_ref().take(size.cells())));
        compare(bench, &index, &format!("random-{size}"), &Vec::from_iter(trays), Rules::default())?;

        let best = optimized(bench, size, &mut solver)?;
        let trays = (0..rich_count).map(|_| edited(&best, charset, &mut random));
        compare(bench, &index, &format!("rich-{size}"), &Vec::from_iter(trays), Rules::default())?;
    }
    let (size, mut random) = (Size::default(), Random::new(0));
    let mut faces = std::iter::repeat_with(|| piece_of_a_word(&lexicon, &mut random));
    let trays = (0..4_000).map(|_| Tray::new(size, faces.by_ref().take(size.cells())));
    compare(bench, &index, "long-faces-4x4", &Vec::from_iter(trays), Rules::default())?;
    // These dice have long faces and blocked ones, but need the English letters.
    if let Ok(dice) = DiceSet::new(Some(Dice::SuperBig), None, lexicon.tiles()) {
        let rules = Dice::SuperBig.rules();
        let trays = (0..1_000).map(|seed| roll(&dice, seed, &Order::default(), rules, &mut solver));
        compare(bench, &index, "superbig", &trays.collect::<Result<Vec<_>, _>>()?, rules)?;
    }
    Ok(())
}

/// Only the plain solver adds to the signature, which must not depend on the processor.
fn compare(
    bench: &mut Bench<'_>,
    index: &Arc<Index>,
    name: &str,
    trays: &[Tray],
    rules: Rules,
) -> anyhow::Result<()> {
    let points = |scored: Result<Score, TooManySteps>| scored.map_or(0, |score| u64::from(score.points));
    let (mut solver, mut expected) = (Solver::new(Arc::clone(index)), 0);
    bench.rate(&format!("{name}-plain-trays-per-second"), trays.len() as u64, || {
        expected = trays.iter().map(|tray| points(solver.score_plainly(tray, rules))).sum();
        expected
    })?;
    // Trays of more than 32 cells run on the portable kernel whichever is asked for.
    for kernel in
        Kernel::available().filter(|&kernel| kernel == Kernel::Portable || trays[0].size().cells() <= 32)
    {
        let (mut solver, mut total) = (Solver::with_kernel(Arc::clone(index), kernel), 0);
        // The first pass pays for the solver's memory.
        solver.score_each(trays, rules, |_| ());
        bench.rate(&format!("{name}-{kernel}-trays-per-second"), trays.len() as u64, || {
            solver.score_each(trays, rules, |scored| total += points(scored));
            0
        })?;
        anyhow::ensure!(total == expected, "the {kernel} kernel scored {total} points, not {expected}");
    }
    Ok(())
}

fn optimized(bench: &mut Bench<'_>, size: Size, solver: &mut Solver) -> anyhow::Result<Tray> {
    let goal = Goal { size, rules: Rules::default(), seed: 0 };
    let budget = goal.start(Limits { nodes: Some(OPTIMIZER_NODES), ..Limits::default() }, Default::default());
    let mut best = Err(TooManySteps);
    bench.rate(&format!("optimize-{size}-nodes-per-second"), OPTIMIZER_NODES, || {
        best = optimize(goal, budget, std::slice::from_mut(solver), &Workers::default(), &mut Unwatched);
        best.as_ref().map_or(0, |best| best.score.points.into())
    })?;
    Ok(best?.tray)
}

struct Unwatched;

impl Watcher<Discovery> for Unwatched {
    fn should_stop(&mut self) -> bool {
        false
    }

    fn report(&mut self, _: Discovery) {}
}

fn any_face(charset: &Charset, random: &mut Random) -> Vec<Letter> {
    face_of(Letter::new(random.below(charset.len())), charset).to_vec()
}

/// One letter of a random word or, one time in four, two.
fn piece_of_a_word<'a>(lexicon: &'a Lexicon, random: &mut Random) -> &'a [Letter] {
    let word = lexicon.word(WordId::new(random.below(lexicon.len())));
    let rest = &word[random.below(word.len())..];
    &rest[..rest.len().min(1 + random.below(4) / 3)]
}

/// `tray` after two edits, each a new letter or, one time in four, a swap.
fn edited(tray: &Tray, charset: &Charset, random: &mut Random) -> Tray {
    let mut faces: Vec<_> = tray.faces().map(<[Letter]>::to_vec).collect();
    for _ in 0..2 {
        let (first, second) = (random.below(faces.len()), random.below(faces.len()));
        match random.below(4) {
            0 => faces.swap(first, second),
            _ => faces[first] = any_face(charset, random),
        }
    }
    Tray::new(tray.size(), faces)
}
