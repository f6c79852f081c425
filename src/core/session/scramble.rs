//! The commands of a Scramble game.

use super::client::{Client, Relay};
use crate::games::scramble::search::{MoveReview, Report};
use crate::games::scramble::{Game, Move, Player, ScoredMove};
use crate::lexicon::unbracketed;
use crate::search::{Limits, Searcher};
use crate::syntax::Keyword;
use crate::wgi::{BestMove, Command, Done, Error, ErrorCode, Reply, SearchRequest, Timing, go_to};

pub(super) fn run(
    command: &Command,
    game: &mut Game,
    searcher: &mut Searcher,
    client: &mut dyn Client,
) -> Result<Reply, Error> {
    let done = match command {
        Command::Position(setup) => {
            game.set_position(setup)?;
            announce_end(game, client);
            Done::Plain
        }
        Command::Play(attempt) => points(&play(game, attempt.scramble_move()?, client)?),
        Command::Pass => points(&play(game, &Move::Pass, client)?),
        Command::Try(attempt) => {
            let legal = game.judge(attempt.scramble_move()?)?;
            game.outcome_after(legal).into_iter().for_each(|outcome| client.reply(Reply::GameOver(outcome)));
            points(&game.scored(legal))
        }
        Command::Undo if game.undo().is_some() => Done::Plain,
        Command::Undo => return Err(ErrorCode::NothingToUndo.because("no move has been played")),
        Command::GoTo(ply) => {
            go_to(game, *ply)?;
            announce_end(game, client);
            Done::Ply { ply: game.ply(), plies: game.history().len() }
        }
        Command::Go(request) => return search(game, request, searcher, info, client).map(best_move),
        Command::GenMove(request) => {
            let chosen = search(game, request, searcher, |_| Vec::new(), client)?;
            return play(game, &chosen.mv, client).map(best_move);
        }
        Command::Review(limits) => review(game, *limits, searcher, client),
        Command::Moves(most) => {
            let words = game.placements();
            words
                .iter()
                .zip(0..most.unwrap_or(u64::MAX))
                .for_each(|(&word, _)| client.reply(Reply::Move(game.scored(Some(word)))));
            Done::Count(words.len())
        }
        Command::Perft(depth) => {
            client.flush();
            Done::Nodes(
                game.perft_until(*depth, &mut || client.interrupts(false)).ok_or_else(|| stopped(command))?,
            )
        }
        Command::Divide(depth) => divide(game, *depth, client).ok_or_else(|| stopped(command))?,
        Command::PassBy(_) => return Err(Error::player_in_scramble()),
        Command::State(viewer) => {
            let absent = || ErrorCode::BadValue.because("player takes 1 or 2 in Scramble");
            let viewer =
                viewer.map(|number| Player::BOTH.get(number - 1).copied().ok_or_else(absent)).transpose()?;
            client.reply(Reply::ScrambleRules(game.rules()));
            client.reply(Reply::Position(game.setup(viewer)));
            client.reply(Reply::Bag(game.bag_count()));
            announce_end(game, client);
            Done::Plain
        }
        Command::Tiles(viewer) => list_tiles(game, viewer.unwrap_or(game.turn()), client),
        Command::Show => {
            game.to_string().lines().for_each(|line| client.reply(Reply::Text(line.into())));
            Done::Plain
        }
        other => {
            return Err(ErrorCode::WrongGame.because(format!("{} is not for Scramble", other.verb().name())));
        }
    };
    Ok(Reply::Ok(done))
}

fn play(game: &mut Game, mv: &Move, client: &mut dyn Client) -> Result<ScoredMove, Error> {
    Ok(game.play(mv).inspect(|_| announce_end(game, client))?)
}

fn announce_end(game: &Game, client: &mut dyn Client) {
    if let Some(outcome) = game.outcome() {
        client.reply(Reply::GameOver(outcome));
    }
}

fn points(played: &ScoredMove) -> Done {
    if played.mv == Move::Pass { Done::Plain } else { Done::Points(played.points) }
}

fn best_move(chosen: ScoredMove) -> Reply {
    Reply::BestMove(BestMove::Scramble(chosen))
}

fn stopped(command: &Command) -> Error {
    ErrorCode::Stopped.because(format!("{} was stopped before its count was whole", command.verb().name()))
}

fn search(
    game: &Game,
    SearchRequest { limits, level, moves, player }: &SearchRequest,
    searcher: &mut Searcher,
    describe: fn(Report) -> Vec<Reply>,
    client: &mut dyn Client,
) -> Result<ScoredMove, Error> {
    if player.is_some() {
        return Err(Error::player_in_scramble());
    }
    let usual = searcher.settings.level;
    searcher.set_level(level.unwrap_or(usual));
    let chosen = Relay::run(client, limits.is_infinite(), describe, |relay| {
        searcher.search(game, moves, *limits, relay)
    });
    searcher.set_level(usual);
    Ok(chosen?)
}

fn info(Report { lines, nodes, elapsed }: Report) -> Vec<Reply> {
    let timing = elapsed.map(|elapsed| Timing::new(elapsed, nodes));
    (1..).zip(lines).map(|(rank, line)| Reply::Info { rank, line, nodes, timing }).collect()
}

fn review(game: &Game, limits: Limits, searcher: &mut Searcher, client: &mut dyn Client) -> Done {
    let describe = |judged: MoveReview| vec![Reply::Review(Box::new(judged))];
    let Ok(review) = Relay::run(client, false, describe, |relay| {
        Ok::<_, std::convert::Infallible>(searcher.review(game, limits, relay))
    });
    Player::BOTH.into_iter().for_each(|player| client.reply(Reply::Summary(review.summary(player))));
    Done::Count(review.moves.len())
}

/// `None` if it was stopped.
fn divide(game: &Game, depth: u32, client: &mut dyn Client) -> Option<Done> {
    client.flush();
    let branches: Vec<_> = game.divide_until(depth, || client.interrupts(false)).collect::<Option<_>>()?;
    let nodes = branches.iter().map(|(_, nodes)| nodes).sum::<u64>() + u64::from(depth == 0);
    branches.into_iter().for_each(|(scored, nodes)| client.reply(Reply::Branch { scored, nodes }));
    Some(Done::Nodes(nodes))
}

fn list_tiles(game: &Game, viewer: Player, client: &mut dyn Client) -> Done {
    let (tiles, unseen) = (game.lexicon().tiles(), game.unseen(viewer));
    for letter in tiles.alphabet().letters() {
        let written = tiles.alphabet().tile(letter);
        client.reply(Reply::Tile {
            letter: written.into(),
            count: tiles.count(letter),
            value: tiles.value(letter),
            unseen: unseen.iter().filter(|&&tile| tile == unbracketed(written)).count(),
        });
    }
    Done::Plain
}
