//! The speed of scoring Boggle trays, on each kernel that runs here and on the plain solver.

use tilewright_core::games::boggle::optimizer::Goal;
use tilewright_core::games::boggle::{
    Dice, DiceKind, Faces, Kernel, Rules, Score, Size, SolveError, Solver, Tray, tile_face,
};
use tilewright_core::host::random::Random;
use tilewright_core::lexicon::{Alphabet, Letter, Lexicon, WordId};
use tilewright_core::search::{Limits, Searcher};

use crate::bench::Bench;

const OPTIMIZER_NODES: u64 = 10_000;

pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let (lexicon, rules) = (Lexicon::clone(&bench.lexicon), Rules::default());
    let tray = |size, faces: &[Vec<Letter>]| Tray::new(Faces::of_letters(size, faces), lexicon.tiles());
    bench.row("boggle-kernel", Kernel::fastest())?;
    for (side, random_count, rich_count) in [(4, 20_000, 2_000), (5, 10_000, 600)] {
        let size = Size::new(side, side).expect("a small square is a size");
        let mut random = Random::new(0);
        let faces = Vec::from_iter(
            (0..random_count * size.cells()).map(|_| any_face(lexicon.alphabet(), &mut random)),
        );
        let trays = Vec::from_iter(faces.chunks(size.cells()).map(|faces| tray(size, faces)));
        compare(bench, &format!("random-{size}"), &trays, &rules)?;
        through_the_api(bench, &format!("random-{size}"), &trays)?;

        let best = optimized(bench, size)?;
        let trays =
            (0..rich_count).map(|_| tray(size, &edited(best.faces(), lexicon.alphabet(), &mut random)));
        compare(bench, &format!("rich-{size}"), &Vec::from_iter(trays), &rules)?;
    }
    let (size, mut random) = (Size::default(), Random::new(0));
    let faces = Vec::from_iter((0..4_000 * size.cells()).map(|_| piece_of_a_word(&lexicon, &mut random)));
    let trays = Vec::from_iter(faces.chunks(size.cells()).map(|faces| tray(size, faces)));
    compare(bench, "long-faces-4x4", &trays, &rules)?;
    // These dice have long faces and blocked ones, but need the English letters.
    if let Ok(dice) = Dice::new(DiceKind::SuperBig, &lexicon) {
        compare(bench, "superbig", &Vec::from_iter((0..1_000).map(|seed| dice.roll(seed))), &dice.rules())?;
    }
    Ok(())
}

fn total(scores: impl IntoIterator<Item = Result<Score, SolveError>>) -> u64 {
    scores.into_iter().flatten().map(|score| u64::from(score.points)).sum()
}

/// Only the plain solver adds to the signature, which must not depend on the processor.
fn compare(bench: &mut Bench<'_>, name: &str, trays: &[Tray], rules: &Rules) -> anyhow::Result<()> {
    let (mut solver, mut expected) = (Solver::new(&bench.lexicon)?, 0);
    bench.rate(&format!("{name}-plain-trays-per-second"), trays.len() as u64, || {
        expected = total(trays.iter().map(|tray| solver.score_plainly(tray.faces(), rules)));
        expected
    })?;
    for kernel in Kernel::available() {
        let (mut solver, mut points) = (Solver::with_kernel(&bench.lexicon, kernel)?, 0);
        // The first pass pays for the solver's memory.
        solver.score_all(trays, rules);
        bench.rate(&format!("{name}-{kernel}-trays-per-second"), trays.len() as u64, || {
            points = total(solver.score_all(trays, rules));
            0
        })?;
        anyhow::ensure!(points == expected, "the {kernel} kernel scored {points} points, not {expected}");
    }
    Ok(())
}

/// From text to scores, as a user of the crate would do it.
fn through_the_api(bench: &mut Bench<'_>, name: &str, trays: &[Tray]) -> anyhow::Result<()> {
    let (texts, tiles) = (Vec::from_iter(trays.iter().map(Tray::to_string)), bench.lexicon.tiles().clone());
    let mut solver = Solver::new(&bench.lexicon)?;
    for scoring in ["standard", "values"] {
        let rules = Rules::default().with_scoring(scoring.parse()?);
        solver.score_all(trays, &rules);
        bench.rate(&format!("{name}-api-{scoring}-trays-per-second"), trays.len() as u64, || {
            for texts in texts.chunks(64) {
                let trays = Vec::from_iter(texts.iter().flat_map(|text| Tray::parse(text, &tiles)));
                std::hint::black_box(solver.score_all(&trays, &rules));
            }
            0
        })?;
    }
    Ok(())
}

fn optimized(bench: &mut Bench<'_>, size: Size) -> anyhow::Result<Tray> {
    let (goal, limits) = (Goal::new(size, Rules::default()), Limits::default().with_nodes(OPTIMIZER_NODES));
    let (lexicon, mut best) = (Lexicon::clone(&bench.lexicon), Err(SolveError::TooManySteps));
    bench.rate(&format!("optimize-{size}-nodes-per-second"), OPTIMIZER_NODES, || {
        best = Searcher::new().optimize(&lexicon, &goal, limits, &mut ());
        best.as_ref().map_or(0, |best| best.score.points.into())
    })?;
    Ok(best?.tray)
}

fn any_face(alphabet: &Alphabet, random: &mut Random) -> Vec<Letter> {
    tile_face(Letter::new(random.below(alphabet.len())), alphabet)
}

/// One tile of a random word or, one time in four, two.
fn piece_of_a_word(lexicon: &Lexicon, random: &mut Random) -> Vec<Letter> {
    let word = lexicon.word(WordId::new(random.below(lexicon.len())));
    let tiles = word[random.below(word.len())..].iter().take(1 + random.below(4) / 3);
    tiles.flat_map(|&tile| lexicon.alphabet().spelling(tile)).copied().collect()
}

/// The faces after two edits, each a new tile or, one time in four, a swap.
fn edited(tray: &Faces, alphabet: &Alphabet, random: &mut Random) -> Vec<Vec<Letter>> {
    let mut faces = Vec::from_iter((0..tray.size().cells()).map(|place| tray.letters(place).to_vec()));
    for _ in 0..2 {
        let (first, second) = (random.below(faces.len()), random.below(faces.len()));
        match random.below(4) {
            0 => faces.swap(first, second),
            _ => faces[first] = any_face(alphabet, random),
        }
    }
    faces
}
