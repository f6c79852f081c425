//! The `boggle-*` commands, which work on a given tray or on the game's.

mod bulk;
mod game;
mod optimizing;
mod solvers;

pub(super) use bulk::{Answered, ScoreRun};
pub(super) use game::BoggleGame;
use game::draw;
pub(super) use solvers::Solvers;

use super::client::Client;
use super::lexicon_loader::LexiconLoader;
use super::options::Options;
use crate::boggle::{Drawing, Path, Refusal, Rules, Score, Solver, Tray};
use crate::lexicon::{Charset, SpellError};
use crate::wgi::{BoggleCommand, Done, Error, ErrorCode, Query, Reply, Trace};

/// The round in play, or the code for why there is none.
pub(super) type CurrentGame<'a> = Result<&'a mut BoggleGame, ErrorCode>;

pub(super) fn run(
    command: &BoggleCommand,
    game: CurrentGame<'_>,
    options: &mut Options,
    solvers: &mut Solvers,
    client: &mut dyn Client,
) -> Result<Done, Error> {
    match command {
        BoggleCommand::Path(trace) => traced(trace, game, &options.words, |_, _, path| Done::Path(path)),
        BoggleCommand::Draw(trace) => traced(trace, game, &options.words, |tray, charset, path| {
            draw(&Drawing::of_path(tray, charset, &path), client)
        }),
        BoggleCommand::Score(query) => {
            solved(query, game, &mut options.words, solvers, client, |solver, tray, rules, _| {
                Ok(Done::Score(solver.score(tray, rules)?))
            })
        }
        BoggleCommand::Solve(query) => {
            solved(query, game, &mut options.words, solvers, client, |solver, tray, rules, client| {
                let words = solver.solve(tray, rules)?;
                let (score, lexicon) = (Score::of(&words), solver.index().lexicon());
                for found in words {
                    let word = lexicon.charset().text(lexicon.word(found.word));
                    client.reply(Reply::Word { word, points: found.points, path: found.path });
                }
                Ok(Done::Score(score))
            })
        }
        BoggleCommand::Optimize(keys) => optimizing::run(keys, options, solvers, client),
    }
}

fn required(game: CurrentGame<'_>) -> Result<&mut BoggleGame, Error> {
    game.map_err(|code| code.because("there is no Boggle game; give a tray, or send newgame boggle first"))
}

fn traced(
    Trace { word, tray }: &Trace,
    game: CurrentGame<'_>,
    words: &LexiconLoader,
    answer: impl FnOnce(&Tray, &Charset, Path) -> Done,
) -> Result<Done, Error> {
    let (tray, charset) = match tray {
        Some(text) => (&Tray::parse(text, words.tiles().charset())?, words.tiles().charset()),
        None => {
            let round = required(game)?.round();
            (round.tray(), round.lexicon().charset())
        }
    };
    let path = match charset.spell(word) {
        Ok(letters) => tray.trace(&letters)?,
        Err(SpellError::TooLong) => return Err(Refusal::TooLong.into()),
        Err(_) => None,
    };
    Ok(answer(tray, charset, path.ok_or_else(|| Refusal::NotOnTray(word.into()))?))
}

fn solved(
    query: &Query,
    game: CurrentGame<'_>,
    words: &mut LexiconLoader,
    solvers: &mut Solvers,
    client: &mut dyn Client,
    answer: impl FnOnce(&mut Solver, &Tray, Rules, &mut dyn Client) -> Result<Done, Error>,
) -> Result<Done, Error> {
    match &query.tray {
        Some(text) => {
            let tray = Tray::parse(text, words.tiles().charset())?;
            answer(solvers.one(words, client)?, &tray, query.rules.over(Rules::default()), client)
        }
        None => {
            let round = required(game)?.round();
            answer(
                &mut Solver::new(round.index().clone()),
                round.tray(),
                query.rules.over(round.rules()),
                client,
            )
        }
    }
}
