//! The `Dice` option.

use super::BoggleDone;
use crate::game::{Context, Error, OptionRow, Output, Setter, Success};
use crate::games::boggle::{DiceKind, DiceSource};
use crate::lexicon::{Loaded, read_text};
use crate::syntax::Keyword;
use crate::text::Quoted;

/// The value that leaves the dice to the size and the words.
const FITTING_DICE: &str = "default";
const MOST_BYTES: u64 = 1 << 20;

pub(super) const OPTIONS: &[OptionRow<Success<BoggleDone>>] = &[OptionRow {
    name: "Dice",
    meaning: "The dice of a Boggle round that names none: default, a value of dice, or a file",
    setter: Setter::File { default: FITTING_DICE, is_built_in: |name| built_in(name).is_some(), open },
}];

fn built_in(name: &str) -> Option<DiceSource> {
    let fitting = name.eq_ignore_ascii_case(FITTING_DICE).then_some(DiceSource::Fitting);
    fitting.or_else(|| DiceKind::named(name).map(DiceSource::Kind))
}

fn open(context: &mut Context, name: &str, output: &mut dyn Output) -> Result<Success<BoggleDone>, Error> {
    if let Some(dice) = built_in(name) {
        context.searcher.options.set(dice);
        return Ok(Success::Plain);
    }
    output.flush();
    let Loaded { value: text, warnings } = read_text(name, &*context.host.files, MOST_BYTES)?;
    let named = |fault: Error| fault.code.because(format!("{}: {fault}", Quoted(name)));
    let checked =
        DiceSource::check_file(&text, context.words.tiles()).map_err(|fault| named(fault.into()))?;
    warnings.into_iter().chain(checked.warnings).for_each(|warning| output.warning(warning));
    context.searcher.options.set(DiceSource::File(text));
    Ok(Success::Own(BoggleDone::Dice(checked.value)))
}
