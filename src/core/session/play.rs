//! The commands that need a game, whichever it is.

use super::sink::Sink;
use crate::game::{Choice, Context, Error, ErrorCode, Output, Relay, TileCount, Timing};
use crate::search::{Notation, Player, Report, ScoredMove, Searcher};
use crate::wgi::{Command, Done, Listed, Reply, SearchRequest};

/// `seat` is the player who sent the command, if one did. It has been admitted.
pub(super) fn run_in_game<G: Listed>(
    command: &Command,
    seat: Option<Player>,
    game: &mut G,
    context: &mut Context,
    sink: &mut Sink<'_>,
) -> Result<Reply, Error> {
    let stopped =
        || ErrorCode::Stopped.because(format!("{} was stopped before its count was whole", command.name()));
    // Where players take turns, the game needs no word of whose move it is.
    let player = seat.filter(|_| game.mover().is_none());
    let done = match command {
        Command::Play(attempt) => G::done(game.play(&G::own_move(attempt)?, player, sink)?),
        Command::Try(attempt) => G::done(game.check(&G::own_move(attempt)?, player, sink)?),
        Command::Pass(_) if seat.is_some() => G::done(game.play(&G::Move::PASS, player, sink)?),
        Command::Pass(named) => G::done(game.play(&G::Move::PASS, *named, sink)?),
        Command::Undo if game.undo() => Done::Plain,
        Command::Undo => return Err(ErrorCode::NothingToUndo.because("no move has been played")),
        Command::GoTo(ply) => go_to(game, *ply, sink)?,
        Command::Go(request) => {
            return choose(game, request, &mut context.searcher, report::<G>, sink).map(best_move::<G>);
        }
        Command::GenMove(request) => {
            let chosen = choose(game, request, &mut context.searcher, |_, _| {}, sink)?;
            return game.play(&chosen.mv, request.player, sink).map(|_| best_move::<G>(chosen));
        }
        Command::Review(limits) => Done::Count(game.review(*limits, &mut context.searcher, sink)?),
        Command::Moves(most) => {
            let (first, count) =
                game.first_moves(most.and_then(|it| it.try_into().ok()).unwrap_or(usize::MAX))?;
            first.into_iter().for_each(|scored| sink.reply(Reply::Move(scored.map(G::attempt))));
            Done::Count(count)
        }
        Command::Perft(depth) => {
            sink.flush();
            Done::Nodes(game.perft(*depth, &mut || sink.interrupts(false))?.ok_or_else(stopped)?)
        }
        Command::Divide(depth) => {
            sink.flush();
            let branches = game.divide(*depth, &mut || sink.interrupts(false))?.ok_or_else(stopped)?;
            let total = branches.iter().map(|(_, nodes)| nodes).sum::<u64>() + u64::from(*depth == 0);
            for (scored, nodes) in branches {
                sink.reply(Reply::Branch { scored: scored.map(G::attempt), nodes });
            }
            Done::Nodes(total)
        }
        Command::State(viewer) => {
            game.describe(seated(game, seat.or(*viewer))?, sink);
            Done::Plain
        }
        Command::Tiles(viewer) => {
            for TileCount { letter, count, value, unseen } in game.tiles(seated(game, seat.or(*viewer))?)? {
                sink.reply(Reply::Tile { letter, count, value, unseen });
            }
            Done::Plain
        }
        Command::Show => {
            game.picture().into_iter().for_each(|line| sink.text(line));
            Done::Plain
        }
        _ => {
            let own = G::own_command(command).ok_or_else(|| G::lacks(command.name()))?;
            G::done(G::run(own, Ok(game), context, sink)?)
        }
    };
    Ok(Reply::Ok(done))
}

pub(super) fn seated<G: Listed>(game: &G, viewer: Option<Player>) -> Result<Option<Player>, Error> {
    match viewer {
        Some(absent) if absent.number() > game.player_count() => {
            Err(ErrorCode::BadValue.because(format!("this game has no player {absent}")))
        }
        _ => Ok(viewer),
    }
}

fn go_to<G: Listed>(game: &mut G, ply: Option<usize>, sink: &mut Sink<'_>) -> Result<Done, Error> {
    let (_, plies) = game.plies();
    let ply = ply.unwrap_or(plies);
    if ply > plies {
        return Err(ErrorCode::BadValue.because(format!("goto takes end, or 0 to {plies} in this game")));
    }
    game.go_to(ply, sink);
    Ok(Done::Ply { ply, plies })
}

fn choose<G: Listed>(
    game: &G,
    SearchRequest { limits, level, moves, player }: &SearchRequest,
    searcher: &mut Searcher,
    describe: fn(Report<G::Move>, &mut Sink<'_>),
    sink: &mut Sink<'_>,
) -> Result<ScoredMove<G::Move>, Error> {
    let among = moves.iter().map(G::own_move).collect::<Result<Vec<_>, _>>()?;
    let (choice, usual) =
        (Choice { limits: *limits, among: &among, player: *player }, searcher.settings.level);
    searcher.set_level(level.unwrap_or(usual));
    let chosen =
        Relay::run(sink, limits.is_infinite(), describe, |relay| game.choose(choice, searcher, relay));
    searcher.set_level(usual);
    chosen
}

fn report<G: Listed>(Report { lines, nodes, elapsed }: Report<G::Move>, sink: &mut Sink<'_>) {
    let timing = elapsed.map(|elapsed| Timing::new(elapsed, nodes));
    for (rank, line) in (1..).zip(lines) {
        sink.reply(Reply::Info { rank, line: line.map(G::attempt), nodes, timing });
    }
}

fn best_move<G: Listed>(chosen: ScoredMove<G::Move>) -> Reply {
    Reply::BestMove(chosen.map(G::attempt).into())
}
