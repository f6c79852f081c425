//! Positions from which pairs start, read from a file.

use std::iter;

use tilewright_core::games::scramble::{Game, Move, Player, Rules, Setup};
use tilewright_core::host::Disk;
use tilewright_core::host::random::Random;
use tilewright_core::lexicon::{Lexicon, LoadError, Loaded, TileSet, read_text, split_tiles};
use tilewright_core::search::Notation;
use tilewright_core::syntax::{Arguments, ParseError};
use tilewright_core::text::Quoted;
use tilewright_core::wgi::MAX_LINE_BYTES;

use crate::referee::setup::Fingerprint;

pub(super) const MOST_OPENINGS: usize = 100_000;
const MOST_BYTES: u64 = 64 << 20;
const UNKNOWN: &str = "?";
/// The bag is shuffled by the seed's stream 0.
const RACK_STREAM: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum OpeningsError {
    #[error(transparent)]
    File(#[from] LoadError),
    #[error("openings {}, line {line}: {why}", Quoted(.file))]
    Line { file: String, line: usize, why: String },
    #[error("{} must hold 1 to {MOST_OPENINGS} openings, a line each", Quoted(.0))]
    Count(String),
}

/// Positions that are sound under some rules, whatever is drawn for their unknown tiles.
pub struct Openings {
    setups: Vec<Setup>,
    pub(super) fingerprint: Fingerprint,
}

impl Openings {
    /// Each line is a `position` command, or first moves with commas between them.
    pub fn load(file: &str, lexicon: &Lexicon, rules: Rules) -> Result<Loaded<Self>, OpeningsError> {
        let Loaded { value: text, warnings, .. } = read_text(file, &Disk, MOST_BYTES)?;
        let lines =
            (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| !it.is_empty() && !it.starts_with('#'));
        if !(1..=MOST_OPENINGS).contains(&lines.clone().count()) {
            return Err(OpeningsError::Count(file.into()));
        }
        let empty = Game::new(lexicon, rules, 0);
        let read = |(line, text)| {
            read_opening(text, empty.clone()).map_err(|why| OpeningsError::Line {
                file: file.into(),
                line,
                why,
            })
        };
        let setups: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
        let plain = String::from_iter(setups.iter().map(|setup| format!("position {setup}\n")));
        let fingerprint = Fingerprint::new(file, setups.len(), plain.as_bytes());
        Ok(Loaded::new(Self { setups, fingerprint }, warnings))
    }

    /// Pairs take the openings in order, round and round.
    pub(super) fn set_up(&self, game: &mut Game, pair: u32) {
        let setup = &self.setups[(pair as usize - 1) % self.setups.len()];
        set_up(game, setup).expect("the opening was checked when it was read");
    }
}

/// Returns the position as the engine writes it, so that the fingerprint does not depend on how it was typed.
fn read_opening(line: &str, mut game: Game) -> Result<Setup, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("it is longer than {MAX_LINE_BYTES} bytes"));
    }
    let mut arguments = Arguments::new("an opening", line);
    let keys = if arguments.skip("position") { arguments.take_rest() } else { line };
    let has_key = |key: &str| keys.split_whitespace().any(|word| word.eq_ignore_ascii_case(key));
    let explain = |error: ParseError| error.to_string();
    let racks = if has_key("board") && keys.contains('/') {
        let racks = if has_key("racks") { "" } else { " racks -/-" };
        let mut setup: Setup = format!("{keys}{racks}").parse().map_err(explain)?;
        if !has_key("racks") {
            setup.racks = unknown_racks(&game);
        }
        set_up(&mut game, &setup)?;
        let tiles = game.lexicon().tiles();
        setup.racks.map(|rack| split_tiles(&rack).map(|tile| spelled(tile, tiles)).collect())
    } else {
        for mv in
            Arguments::whole("an opening", line, |arguments| arguments.list(Move::read)).map_err(explain)?
        {
            play_with_any_tiles(&mut game, &mv)
                .map_err(|why| format!("{}: {why}", Quoted(&mv.to_string())))?;
        }
        unknown_racks(&game)
    };
    match game.outcome() {
        Some(_) => Err("the game is over".into()),
        None => {
            let mut setup = game.setup(None);
            setup.racks = racks;
            Ok(setup)
        }
    }
}

fn unknown_racks(game: &Game) -> [String; 2] {
    Player::BOTH.map(|_| UNKNOWN.repeat(game.rules().rack_size()))
}

/// A tile as the set writes it. Anything else is left as it is.
fn spelled(tile: &str, tiles: &TileSet) -> String {
    tiles.spell(tile).map_or_else(|_| tile.into(), |tiles| tiles.concat())
}

/// Gives the mover the tiles that the move needs.
fn play_with_any_tiles(game: &mut Game, mv: &Move) -> Result<(), String> {
    let mut setup = game.setup(None);
    setup.racks = unknown_racks(game);
    if let Move::Place { word, .. } = mv {
        let tiles = game.lexicon().tiles().spell(word).map_err(|error| error.to_string())?;
        let is_first = setup.rows.concat().chars().all(|square| square == '.');
        let needed = tiles.into_iter().skip(usize::from(!is_first)).chain(iter::repeat(UNKNOWN));
        setup.racks[setup.turn.index()] = needed.take(game.rules().rack_size()).collect();
    }
    set_up(game, &setup)?;
    game.play(mv).map(drop).map_err(|illegal| illegal.to_string())
}

/// Draws the unknown tiles by the game's seed, the mover's first, as far as there are any.
fn set_up(game: &mut Game, setup: &Setup) -> Result<(), String> {
    let (set, mut setup) = (game.lexicon().tiles(), setup.clone());
    let mut bag = Vec::from_iter(set.tiles().map(|letter| set.alphabet().tile(letter)));
    for tile in
        setup.rows.iter().chain(&setup.racks).flat_map(|text| split_tiles(text)).filter(|&it| it != ".")
    {
        let tile = spelled(tile, set);
        bag.iter().position(|&it| it == tile).map(|at| bag.remove(at));
    }
    Random::stream(game.seed(), RACK_STREAM).shuffle(&mut bag);
    for seat in [setup.turn, setup.turn.other()].map(Player::index) {
        let drawn = split_tiles(&setup.racks[seat])
            .filter_map(|tile| if tile == UNKNOWN { bag.pop() } else { Some(tile) });
        setup.racks[seat] = drawn.collect();
    }
    game.set_position(&setup).map_err(|error| error.to_string())
}
