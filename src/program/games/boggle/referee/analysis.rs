//! Boggle in a match's review, and in a suite.

use std::cmp::Reverse;

use tilewright_core::games::boggle::{Cell, Found, Player, Round, Solver};
use tilewright_core::lexicon::{Lexicon, split_tiles};
use tilewright_core::syntax::Keys;
use tilewright_core::text::Quoted;

use super::dealer::{read_keys, roll};
use super::round::{RoundKeys, SEATS, find_words, new_game};
use crate::referee::analysis::{Analyst, Attempt, Diagram, Exhibit, Grade, Judge, Judgement};
use crate::referee::analysis::{Mistake, MistakeKind, Problem};
use crate::referee::client::{Client, Failure};
use crate::referee::{GameRecord, MoveLimits};

/// A long word has at least so many letters.
const LONG_WORD: usize = 6;
/// How many of the missed words of one kind are named.
const WORDS_NAMED: usize = 3;
/// A half point of a game's result, as a chance in thousandths.
const HALF: u64 = 500;

pub struct RoundAnalyst {
    lexicon: Lexicon,
    /// As keys, with none that makes a tray.
    rules: String,
}

impl RoundAnalyst {
    pub fn new(lexicon: &Lexicon, rules: &str) -> Result<Self, String> {
        let (_, rules) = read_keys(rules).map_err(|error| error.to_string())?;
        Ok(Self { lexicon: lexicon.clone(), rules: rules.keys_text() })
    }

    fn start(&self, tray: &str) -> Result<Round, String> {
        let (tray, rules) = read_keys(&format!("tray {tray} {}", self.rules)).map_err(|it| it.to_string())?;
        let mut solver = Solver::new(&self.lexicon).map_err(|error| error.to_string())?;
        let round = roll(&tray, &rules, 0, &mut solver).map_err(|error| error.to_string())?;
        let rules = round.rules().clone().with_players(SEATS.len()).map_err(|error| error.to_string())?;
        Round::new(round.tray().clone(), rules, &mut solver).map_err(|error| error.to_string())
    }

    /// The round with its words found, before anyone has passed.
    fn replay(&self, record: &GameRecord) -> Result<Round, String> {
        let RoundKeys { tray, words } = record.play.own_keys().ok_or("it has no tray")?;
        let mut round = self.start(&tray)?;
        for (player, words) in SEATS.into_iter().zip(words) {
            words.iter().try_for_each(|word| round.play(player, word).map(drop).map_err(refusal(word)))?;
        }
        Ok(round)
    }
}

impl Analyst for RoundAnalyst {
    fn judge(&self, record: &GameRecord, seat: usize, _: &mut Judge) -> Result<Judgement, String> {
        let (round, player) = (self.replay(record)?, SEATS[seat]);
        let earlier_words = SEATS[..seat].iter().map(|&it| round.found(it).count()).sum();
        let moves = round.found(player).count();
        let said = record.play.info.iter().skip(earlier_words).take(moves);
        let mistakes = match &record.forfeit {
            None => omissions(&round, seat),
            Some(forfeit) if forfeit.player != seat + 1 => Vec::new(),
            Some(_) => vec![Mistake { count: 1, win: 2 * HALF as u32, ..mistake(MistakeKind::Forfeit, &[]) }],
        };
        Ok(Judgement { moves, mistakes, forecasts: said.filter_map(|info| info.win).collect() })
    }

    fn exhibit(&self, record: &GameRecord, mistake: &Mistake, _: &mut Judge) -> Result<Exhibit, String> {
        let round = self.replay(record)?;
        let first = round.solution().iter().find(|found| Some(&found.word) == mistake.better.first());
        let path = first.into_iter().flat_map(|found| found.path.cells());
        let (tray, size) = (round.tray(), round.tray().size());
        let face = |row, column| tray.face(Cell { row, column }).unwrap_or_default();
        let diagram = Diagram {
            cells: (0..size.rows())
                .map(|row| (0..size.columns()).map(|it| face(row, it)).collect())
                .collect(),
            marked: path.map(|cell| (cell.row, cell.column)).collect(),
            ..Diagram::default()
        };
        let (commands, position) = (vec![new_game(tray, round.rules())], format!("tray {tray}"));
        Ok(Exhibit { commands, position, rack: None, best: mistake.better.clone(), diagram })
    }

    fn problem(&self, position: &str, best: &[String], avoid: &[String]) -> Result<Box<dyn Problem>, String> {
        if !avoid.is_empty() {
            return Err("no word of Boggle is to be avoided; leave the column avoid empty".into());
        }
        let keyed = position.split_once(' ').filter(|(key, _)| key.eq_ignore_ascii_case("tray"));
        let round = self.start(keyed.map_or(position, |(_, tray)| tray))?;
        let check = |word: &str| round.check(Player::ONE, word, None).map_err(refusal(word));
        let words = best.iter().flat_map(|it| it.split(' ')).map(check).collect::<Result<_, _>>()?;
        Ok(Box::new(TrayProblem { round, words }))
    }
}

fn refusal<Why: ToString>(word: &str) -> impl Fn(Why) -> String {
    move |why| format!("the word {} does not count: {}", Quoted(word), why.to_string())
}

/// A missed word costs its points, whether it would have scored or cancelled the rival's. The missed words share, by
/// their points, whatever better result they would have brought together.
fn omissions(round: &Round, seat: usize) -> Vec<Mistake> {
    let mut missed = round.missed(SEATS[seat]);
    missed.sort_by_key(|found| Reverse(found.points));
    // Shared words cancel for both alike, so the lead is the same before they do.
    let [ours, theirs] = [seat, 1 - seat].map(|seat| i64::from(round.score(SEATS[seat]).points));
    let total = points(&missed);
    let lost = HALF * (ours + total - theirs).signum().abs_diff((ours - theirs).signum());
    let of_kind = |kind| {
        let words = Vec::from_iter(missed.iter().copied().filter(|found| kind_of(found) == kind));
        let win = (lost as f64 * points(&words) as f64 / total.max(1) as f64).round() as u32;
        (!words.is_empty()).then(|| Mistake { win, ..mistake(kind, &words) })
    };
    [MistakeKind::LongWord, MistakeKind::CommonWord, MistakeKind::RareWord]
        .into_iter()
        .filter_map(of_kind)
        .collect()
}

fn kind_of(found: &Found) -> MistakeKind {
    match split_tiles(&found.word).count() {
        LONG_WORD.. => MistakeKind::LongWord,
        _ if found.is_common => MistakeKind::CommonWord,
        _ => MistakeKind::RareWord,
    }
}

fn points(words: &[&Found]) -> i64 {
    words.iter().map(|found| i64::from(found.points)).sum()
}

/// One that lost no chance of winning.
fn mistake(kind: MistakeKind, missed: &[&Found]) -> Mistake {
    let better = missed.iter().take(WORDS_NAMED).map(|found| found.word.clone()).collect();
    let (count, spread) = (missed.len(), 100 * points(missed));
    Mistake { ply: None, phase: None, kind, count, win: 0, spread, played: None, better }
}

/// It is solved by finding all the words.
struct TrayProblem {
    round: Round,
    words: Vec<Found>,
}

impl Problem for TrayProblem {
    fn pose(&self, client: &mut Client, limits: MoveLimits) -> Result<Attempt, Failure> {
        let mut round = self.round.clone();
        find_words(client, &mut round, Player::ONE, limits, |_, _| {})?;
        let missed = self.words.iter().filter(|found| !round.has_found(Player::ONE, found));
        let missed = Vec::from_iter(missed.map(|found| found.word.as_str()));
        Ok(match missed[..] {
            [] => Attempt { grade: Grade::Solved, answer: "it found every word".into() },
            _ => Attempt { grade: Grade::Missed, answer: format!("it did not find {}", missed.join(", ")) },
        })
    }
}
