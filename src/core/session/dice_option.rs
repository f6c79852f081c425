//! The `Dice` option.

use super::Client;
use crate::games::boggle::{DiceKind, DiceSource};
use crate::host::Files;
use crate::lexicon::{Loaded, TileSet, read_text};
use crate::syntax::Keyword;
use crate::text::Quoted;
use crate::wgi::{Done, Error, Reply};

/// The value that leaves the dice to the size and the alphabet.
pub(super) const FITTING_DICE: &str = "default";
const MOST_BYTES: u64 = 1 << 20;

pub(super) fn open(
    name: &str,
    tiles: &TileSet,
    files: &dyn Files,
    client: &mut dyn Client,
) -> Result<(DiceSource, Done), Error> {
    if name.eq_ignore_ascii_case(FITTING_DICE) {
        return Ok((DiceSource::Fitting, Done::Plain));
    } else if let Some(kind) = DiceKind::named(name) {
        return Ok((DiceSource::Kind(kind), Done::Plain));
    }
    client.flush();
    let Loaded { value: text, warnings } = read_text(name, files, MOST_BYTES)?;
    let named = |fault: Error| fault.code.because(format!("{}: {fault}", Quoted(name)));
    let checked = DiceSource::check_file(&text, tiles).map_err(|fault| named(fault.into()))?;
    warnings.into_iter().chain(checked.warnings).for_each(|warning| client.reply(Reply::Warning(warning)));
    Ok((DiceSource::File(text), Done::Dice(checked.value)))
}
