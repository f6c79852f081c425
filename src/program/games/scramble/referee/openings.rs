//! Scramble's openings.

use std::iter;

use tilewright_core::games::scramble::{Game, Move, Player, Setup};
use tilewright_core::host::random::Random;
use tilewright_core::lexicon::{TileSet, split_tiles};
use tilewright_core::search::Notation;
use tilewright_core::syntax::{Arguments, ParseError};
use tilewright_core::text::Quoted;

const UNKNOWN: &str = "?";
/// The bag is shuffled by the seed's stream 0.
const RACK_STREAM: u64 = 1;

/// A line is a `position` command, or first moves with commas between them.
pub fn read(line: &str, mut game: Game) -> Result<Setup, String> {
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

/// With open racks, or an empty bag, each player knows the other's tiles in any case.
pub fn without_racks(game: &Game, setup: &Setup) -> Option<Setup> {
    let count =
        |texts: &[String]| texts.iter().flat_map(|it| split_tiles(it)).filter(|&it| it != ".").count();
    let has_bag = count(&setup.rows) + count(&setup.racks) < game.lexicon().tiles().total();
    let mut hidden = setup.clone();
    hidden.racks = setup.racks.each_ref().map(|rack| UNKNOWN.repeat(split_tiles(rack).count()));
    (has_bag && !game.rules().open_racks() && hidden != *setup).then_some(hidden)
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
pub fn set_up(game: &mut Game, setup: &Setup) -> Result<(), String> {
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
