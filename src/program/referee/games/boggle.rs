//! Refereeing Boggle. Each engine has the tray to itself for a round, and learns nothing of the other's words.

use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tilewright_core::games::boggle::{
    DiceKind, DiceSource, Player, Round, RuleKeys, SetupError, Solver, TrayKeys,
};
use tilewright_core::lexicon::{Lexicon, TileSet};
use tilewright_core::search::Limits;
use tilewright_core::syntax::{Arguments, Keys, ParseError};
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{Command, NewBoggle, Record, RecordError, SearchRequest};

use crate::referee::client::{Answer, Client, Deadline, Failure, wrong_answer};
use crate::referee::match_file::{ForfeitReason, GameRecord, Play};
use crate::referee::setup::MoveLimits;

const SEATS: [Player; 2] = [Player::ONE, Player::TWO];
/// A tray that is made to order may not be found from one seed, so the next few are tried.
const SEEDS_TO_TRY: u64 = 8;

#[derive(Debug, thiserror::Error)]
pub enum RulesError {
    #[error(transparent)]
    Syntax(#[from] ParseError),
    #[error("a match's rounds have two players; leave out players")]
    Players,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Displays as the keys of `newgame boggle` that roll its trays.
pub struct BoggleGames {
    tray: TrayKeys,
    rules: RuleKeys,
    solver: Mutex<Solver>,
    /// Starts a round under these rules.
    sample: Command,
}

impl BoggleGames {
    pub fn new(keys: &str, lexicon: &Lexicon) -> Result<Self, RulesError> {
        let (mut tray, rules) = read_keys(keys)?;
        if rules.over(Default::default()).players() > 2 {
            return Err(RulesError::Players);
        }
        // English dice give poor trays in other languages.
        if tray.tray.is_none() && lexicon.tiles().to_string() != TileSet::english().to_string() {
            tray.dice = tray.dice.or(Some(DiceKind::Derived));
        }
        let mut solver = Solver::new(lexicon).map_err(SetupError::from)?;
        let round = roll(&tray, &rules, 0, &mut solver)?;
        // What the dice imply is spelled out, since engines are sent only the tray.
        let rules = round.rules().clone().with_players(SEATS.len()).map_err(|_| RulesError::Players)?;
        let sample = Command::NewBoggle(NewBoggle::new(round.tray(), &rules));
        Ok(Self { tray, rules: (&rules).into(), solver: Mutex::new(solver), sample })
    }

    pub fn warm_up(&self, client: &mut Client) -> Result<(), Failure> {
        client.prepare(&self.sample, &Answer::Ok)
    }

    pub fn roll(&self, deal: u64) -> Result<Round, RulesError> {
        let mut solver = self.solver.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(roll(&self.tray, &self.rules, deal, &mut solver)?)
    }
}

impl fmt::Display for BoggleGames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.tray.pairs().chain(self.rules.pairs())).join(" "))
    }
}

fn read_keys(text: &str) -> Result<(TrayKeys, RuleKeys), ParseError> {
    Arguments::whole("a list of Boggle's rules", text, |arguments| {
        let (mut tray, mut rules) = (TrayKeys::default(), RuleKeys::default());
        arguments.each_key(|key, it| Ok(tray.read_key(key, it)? || rules.read_key(key, it)?))?;
        Ok((tray, rules))
    })
}

fn roll(tray: &TrayKeys, rules: &RuleKeys, deal: u64, solver: &mut Solver) -> Result<Round, SetupError> {
    let mut start = |seed| tray.start(rules, seed, &DiceSource::Fitting, solver);
    (1..SEEDS_TO_TRY).fold(start(deal), |last, next| last.or_else(|_| start(deal + next)))
}

/// Plays to the round's end, or to a failure of the engine in some seat. Returns the scores too.
pub(super) fn play(
    mut round: Round,
    clients: &mut [Client; 2],
    limits: [MoveLimits; 2],
) -> (Play, [u32; 2], Result<(), (usize, Failure)>) {
    let mut times_us = Vec::new();
    let outcome = (0..SEATS.len()).try_for_each(|seat| {
        let time = find_words(&mut clients[seat], &mut round, SEATS[seat], limits[seat]);
        time.map(|time| times_us.push(time.as_micros() as u64)).map_err(|failure| (seat, failure))
    });
    let play = Play {
        tray: Some(round.tray().to_string()),
        words: Some(SEATS.map(|player| round.found(player).map(|found| found.word.clone()).collect())),
        points: SEATS.iter().flat_map(|&player| round.found(player)).map(|found| found.points).collect(),
        times_us,
        ..Play::default()
    };
    (play, SEATS.map(|player| round.score(player).points), outcome)
}

/// Asks an engine for words until it passes or its time is up. Returns the time that it took.
pub fn find_words(
    client: &mut Client,
    round: &mut Round,
    player: Player,
    limits: MoveLimits,
) -> Result<Duration, Failure> {
    let (start, time) = (Instant::now(), limits.round_time());
    let margin = Duration::from_millis(limits.timemargin.unwrap_or(0).into());
    let timed = time.map(|time| Deadline::overrun_after(time + margin));
    let untimed = client.untimed_wait(limits);
    let mut ask = |command: &str| {
        let wait = timed.unwrap_or_else(|| Deadline::hang_after(untimed));
        client.send(command, wait).and_then(|()| client.answer(command, wait, |_| {}))
    };
    // The engine can think as soon as it sees the tray, so its time runs from here.
    let new_game = Command::NewBoggle(NewBoggle::new(round.tray(), round.rules())).to_string();
    if let (Answer::Error { .. } | Answer::BestMove(_) | Answer::WgiOk | Answer::ReadyOk, line) =
        ask(&new_game)?
    {
        return Err(wrong_answer(&new_game, &line, "ok"));
    }
    let genmove = genmove_command(player, limits);
    while time.is_none_or(|time| start.elapsed() < time) {
        let (answer, line) = ask(&genmove)?;
        let Some(word) = line.split_whitespace().nth(1).filter(|_| matches!(answer, Answer::BestMove(_)))
        else {
            return Err(wrong_answer(&genmove, &line, "a word such as \"bestmove TEAR\""));
        };
        match (word != "pass").then(|| round.play(player, word)) {
            Some(Ok(_)) => {}
            Some(Err(refusal)) if !word.eq_ignore_ascii_case("pass") => {
                let detail = format!("its word {} is illegal: {refusal}", Quoted(word));
                return Err(Failure::Fault(ForfeitReason::Illegal, detail));
            }
            _ => break,
        }
    }
    round.pass(player).expect("a player passes once");
    Ok(start.elapsed())
}

fn genmove_command(player: Player, limits: MoveLimits) -> String {
    let nodes = limits.nodes.map_or(Limits::default(), |nodes| Limits::default().with_nodes(nodes.into()));
    let limits = limits.round_time().map_or(nodes, |time| nodes.with_movetime(time));
    let mut request = SearchRequest::default();
    (request.limits, request.player) = (limits, Some(player));
    Command::GenMove(request).to_string()
}

/// The commands that play a recorded round again.
pub fn boggle_record(rules: &str, game: &GameRecord) -> Result<Record, RecordError> {
    let (_, rules) = read_keys(rules).map_err(|_| RecordError::NoGame)?;
    let tray = TrayKeys { tray: game.play.tray.clone(), ..TrayKeys::default() };
    let mut lines = vec![Command::NewBoggle(NewBoggle { tray, rules, seed: None }).to_string()];
    for (words, player) in game.play.words.iter().flatten().zip(SEATS) {
        lines.extend(words.iter().map(|word| format!("play {word} player {player}")));
        lines.extend((player.number() <= game.play.times_us.len()).then(|| format!("pass player {player}")));
    }
    lines.join("\n").parse()
}
