//! GCG and CGP.

use tilewright_core::games::crossword::{Cgp, Game, Gcg};
use tilewright_core::lexicon::{Lexicon, TileSet};
use tilewright_core::text::is_disruptive;
use tilewright_core::wgi::Record;

use super::fixtures::{few_tiles, lexicon};
use super::text::{accepted, check_message, check_resaved};
use super::{Check, Depth};

/// What is written of a game is read as that game. Small boards have the few tiles, so that their games end.
pub fn gcg() -> Check {
    let lexicons = [TileSet::english(), few_tiles()].map(|tiles| lexicon(&tiles));
    Box::new(move |input, depth| {
        let lexicon = &lexicons[usize::from(input.starts_with(b"#rules"))];
        let read = |bytes: &[u8]| accepted(accepted(Gcg::from_bytes(bytes))?.replay(lexicon));
        let Some(loaded) = read(input) else { return false };
        loaded.warnings.iter().for_each(check_message);
        let (game, written) = (&loaded.value, loaded.value.to_gcg().unwrap());
        assert!(Gcg::recognises(written.as_bytes()));
        assert!(!written.contains(|it| !"\n\t".contains(it) && is_disruptive(it)), "{written:?}");
        let again = written.parse::<Gcg>().and_then(|gcg| gcg.replay(lexicon));
        let again = again.unwrap_or_else(|fault| panic!("{fault}, in\n{written}")).value;
        assert_eq!(plays(&again), plays(game), "{written}");
        // The others are a guess.
        if loaded.warnings.is_empty() {
            assert_eq!(again.scores(), game.scores(), "{written}");
        }
        if depth == Depth::Deep {
            check_record(game, lexicon);
            check_resaved(input, written, |bytes| read(bytes)?.value.to_gcg().ok());
        }
        true
    })
}

fn plays(game: &Game) -> Vec<String> {
    game.history().filter(|scored| scored.points > 0).map(|scored| scored.to_string()).collect()
}

/// A line is printed as it was read. A refused one changes nothing, and a game's own line gives its position.
pub fn cgp() -> Check {
    let lexicon = lexicon(&few_tiles());
    let games = ["", "players 3"].map(|keys| {
        Game::new(&lexicon, format!("layout T...2/..D../3...Q racksize 3 {keys}").parse().unwrap(), 0)
    });
    Box::new(move |input, depth| {
        let Some(cgp) = accepted(String::from_utf8_lossy(input).parse::<Cgp>()) else { return false };
        let start = &games[usize::from(cgp.racks.len() == 3)];
        let mut game = start.clone();
        let Some(warnings) = accepted(game.set_position(&cgp)) else {
            assert_eq!((game.cgp(None), game.rules()), (start.cgp(None), start.rules()));
            return false;
        };
        warnings.iter().for_each(check_message);
        for line in [cgp, game.cgp(None)] {
            let mut again = start.clone();
            again.set_position(&line.to_string().parse().unwrap()).unwrap();
            assert_eq!(again.cgp(None), game.cgp(None), "{line}");
        }
        if game.may_challenge() {
            game.challenge().unwrap();
        }
        if depth == Depth::Deep {
            game.legal_moves().iter().take(1).for_each(|best| _ = game.play(&best.mv).unwrap());
            check_record(&game, &lexicon);
        }
        true
    })
}

fn check_record(game: &Game, lexicon: &Lexicon) {
    let saved = Record::from(game).to_string();
    let again = saved.parse::<Record>().and_then(|record| record.crossword(lexicon));
    assert_eq!(again.map(|again| again.cgp(None)), Ok(game.cgp(None)), "{saved}");
}
