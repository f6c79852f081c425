//! Positions from which pairs start, read from a file.

use tilewright_core::host::Disk;
use tilewright_core::lexicon::{LoadError, Loaded, read_text};
use tilewright_core::text::{Quoted, unquoted};
use tilewright_core::wgi::MAX_LINE_BYTES;

use super::game::TurnGame;
use crate::referee::setup::{Deal, Fingerprint};

pub const MOST_OPENINGS: usize = 100_000;
const MOST_BYTES: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub enum OpeningsError {
    #[error(transparent)]
    File(#[from] LoadError),
    #[error("openings {}, line {line}: {why}", Quoted(.file))]
    Line { file: String, line: usize, why: String },
    #[error("{} must hold 1 to {MOST_OPENINGS} openings, a line each", Quoted(.0))]
    Count(String),
    #[error(
        "after {0} openings, too many candidates in a row were unbalanced, over or repeated; change --plies or --rules"
    )]
    NoneFound(usize),
}

/// Positions that are sound under some rules, whatever is drawn for their unknown tiles.
pub(super) struct Openings<G: TurnGame> {
    positions: Vec<G::Opening>,
    pub fingerprint: Fingerprint,
    pub name_hidden_tiles: bool,
}

impl<G: TurnGame> Openings<G> {
    /// `game` has the match's rules, and is not begun.
    pub fn load(file: &str, game: &G) -> Result<Loaded<Self>, OpeningsError> {
        let Loaded { value: text, warnings, .. } = read_text(file, &Disk, MOST_BYTES)?;
        let is_opening = |line: &str| !line.is_empty() && !line.starts_with('#') && !line.starts_with("sep=");
        let lines =
            (1..).zip(text.lines().map(|line| unquoted(line).trim())).filter(|(_, it)| is_opening(it));
        if !(1..=MOST_OPENINGS).contains(&lines.clone().count()) {
            return Err(OpeningsError::Count(file.into()));
        }
        let read = |(line, text): (usize, &str)| {
            let opening = match text.len() {
                ..=MAX_LINE_BYTES => game.clone().read_opening(text),
                _ => Err(format!("it is longer than {MAX_LINE_BYTES} bytes")),
            };
            opening.map_err(|why| OpeningsError::Line { file: file.into(), line, why })
        };
        let positions: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
        let plain = String::from_iter(positions.iter().map(|position| format!("position {position}\n")));
        let fingerprint = Fingerprint::new(file, positions.len(), plain.as_bytes());
        let name_hidden_tiles = positions.iter().any(|position| game.without_racks(position).is_some());
        Ok(Loaded::new(Self { positions, fingerprint, name_hidden_tiles }, warnings))
    }

    /// Pairs take the openings in order, round and round.
    pub fn set_up(&self, game: &mut G, deal: Deal) -> Result<(), String> {
        let opening = &self.positions[(deal.pair as usize - 1) % self.positions.len()];
        // An engine could read its rival's rack in the file, or remember it from the pair's other game.
        let redrawn = deal.is_fresh.then(|| game.without_racks(opening)).flatten();
        game.set_up(redrawn.as_ref().unwrap_or(opening))
    }
}
