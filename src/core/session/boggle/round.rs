//! The commands of a Boggle round.

use crate::games::boggle::people::choose_word;
use crate::games::boggle::{Drawing, Found, Player, Refusal, Round};
use crate::games::scramble::ScoredMove;
use crate::search::{Level, Searcher};
use crate::session::Client;
use crate::syntax::Keyword;
use crate::wgi::{BestMove, Command, Done, Error, ErrorCode, Reply, SearchRequest};
use crate::wgi::{check_word, go_to_word, mover, play_word};

pub(in crate::session) fn run(
    command: &Command,
    round: &mut Round,
    searcher: &Searcher,
    client: &mut dyn Client,
) -> Result<Reply, Error> {
    let scored = |Found { points, path, .. }| Done::Found { points, path };
    let done = match command {
        Command::Play(attempt) => scored(play_word(round, attempt)?),
        Command::Try(attempt) => scored(check_word(round, attempt)?.1),
        Command::Pass => pass(round, mover(round, None)?, client)?,
        Command::PassBy(player) => pass(round, *player, client)?,
        Command::Undo if round.undo() => Done::Plain,
        Command::Undo => return Err(ErrorCode::NothingToUndo.because("no word has been played")),
        Command::GoTo(ply) => {
            go_to_word(round, *ply)?;
            Done::Ply { ply: round.ply(), plies: round.plies() }
        }
        Command::Go(request) => {
            let (_, choice) = choose(round, request, searcher)?;
            if request.limits.is_infinite() {
                client.await_interruption();
            }
            return Ok(best_move(choice));
        }
        Command::GenMove(request) => {
            let (player, choice) = choose(round, request, searcher)?;
            match &choice {
                Some(found) => drop(round.play_along(player, &found.word, &found.path)?),
                None => drop(pass(round, player, client)?),
            }
            return Ok(best_move(choice));
        }
        Command::State(viewer) => describe(round, viewer.and_then(Player::new), client)?,
        Command::Review(_) => review(round, client),
        Command::Show => draw(&Drawing::boxed(round.tray()).with_bonus(round.rules().bonus()), client),
        other => return Err(for_scramble(other.verb().name())),
    };
    Ok(Reply::Ok(done))
}

fn for_scramble(name: &str) -> Error {
    ErrorCode::WrongGame.because(format!("{name} is for Scramble, and this game is Boggle"))
}

fn choose(
    round: &Round,
    request: &SearchRequest,
    searcher: &Searcher,
) -> Result<(Player, Option<Found>), Error> {
    if !request.moves.is_empty() {
        return Err(for_scramble("searchmoves"));
    }
    // A client that sets the option for Scramble still gets the best word as its one player's hint.
    let usual = if round.rules().players() > 1 { searcher.settings.level } else { Level::Best };
    let (player, level) = (mover(round, request.player)?, request.level.unwrap_or(usual));
    Ok((player, choose_word(round, player, level, searcher.settings.seed, request.limits)?))
}

fn best_move(choice: Option<Found>) -> Reply {
    let word = |Found { word, points, .. }| BestMove::Boggle { word, points };
    Reply::BestMove(choice.map_or(BestMove::Scramble(ScoredMove::PASS), word))
}

fn pass(round: &mut Round, player: Player, client: &mut dyn Client) -> Result<Done, Refusal> {
    round.pass(player)?;
    announce_end(round, client);
    Ok(Done::Plain)
}

fn announce_end(round: &Round, client: &mut dyn Client) {
    let Some(outcome) = round.outcome() else { return };
    client.reply(match *outcome.scores() {
        [points] => Reply::RoundOver { points, maximum: round.maximum().points },
        _ => Reply::RoundOutcome(outcome),
    });
}

fn describe(round: &Round, viewer: Option<Player>, client: &mut dyn Client) -> Result<Done, Refusal> {
    let is_alone = round.rules().players() == 1;
    // As in Scramble, `state player 2` is always answered.
    if let Some(absent) = viewer.filter(|viewer| viewer.number() > round.rules().players().max(2)) {
        return Err(Refusal::NoSuchPlayer(absent));
    }
    let is_seen = |player| is_alone || round.is_over() || viewer.is_none_or(|viewer| viewer == player);
    let named = |player| (!is_alone).then_some(player);

    client.reply(Reply::BoggleRules { tray: round.tray().to_string(), rules: round.rules().clone() });
    for player in round.players().filter(|&player| is_seen(player)) {
        for found @ Found { word, points, .. } in round.found(player) {
            let (word, is_shared) = (word.clone(), round.is_shared(found));
            client.reply(Reply::Found { word, points: *points, player: named(player), is_shared });
        }
        client.reply(Reply::Score { points: round.score(player).points, player: named(player) });
    }
    let passed = round.players().filter(|&player| round.has_passed(player));
    passed.filter_map(named).for_each(|player| client.reply(Reply::Passed(player)));
    announce_end(round, client);
    Ok(Done::Plain)
}

fn review(round: &Round, client: &mut dyn Client) -> Done {
    let missed = Vec::from_iter(round.players().map(|player| (player, round.missed(player))));
    for &(player, ref words) in &missed {
        for Found { word, points, path, is_common, .. } in words.iter().copied().cloned() {
            client.reply(Reply::Missed { word, points, path, is_common, player });
        }
    }
    for &(player, ref words) in &missed {
        let (score, maximum) = (round.score(player), round.maximum().points);
        client.reply(Reply::RoundSummary { player, score, missed: words.len(), maximum });
    }
    Done::Count(missed.iter().map(|(_, words)| words.len()).sum())
}

pub(super) fn draw(drawing: &Drawing, client: &mut dyn Client) -> Done {
    drawing.lines().for_each(|line| client.reply(Reply::Text(line)));
    Done::Plain
}
