//! A game's review, as a table for people or as JSON.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, Value, json};
use strum::VariantArray;
use tilewright_core::games::scramble::search::{Line, MoveReview, PlayerSummary};
use tilewright_core::search::{Limits, Verdict};
use tilewright_core::session::{Client, Session};
use tilewright_core::wgi::{Command, Reply};

use super::counted;

/// The data lines of a `review`.
pub struct GameReview {
    lines: Vec<Reply>,
}

struct Progress {
    lines: Vec<Reply>,
    bar: ProgressBar,
}

impl Client for Progress {
    fn reply(&mut self, reply: Reply) {
        self.bar.inc(matches!(reply, Reply::Review(_)).into());
        self.lines.push(reply);
    }

    fn interrupts(&mut self, _: bool) -> bool {
        false
    }
}

impl GameReview {
    /// Reviews the session's game, with a progress bar if stderr is a terminal.
    pub fn of(session: &mut Session, limits: Limits) -> anyhow::Result<Self> {
        let moves = session.scramble().map_or(0, |game| game.history().len());
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} moves, {eta} left")?;
        let bar = ProgressBar::new(moves as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        let mut progress = Progress { lines: Vec::new(), bar };
        session.respond(Command::Review(limits).to_string(), &mut progress);
        match progress.lines.pop() {
            Some(Reply::Error(refusal)) => Err(refusal.into()),
            _ => Ok(Self { lines: progress.lines }),
        }
    }

    /// Chances are from 0 to 1, and spreads in points.
    pub fn json(&self) -> Value {
        let (mut moves, mut missed, mut players) = (Vec::new(), Vec::new(), Vec::new());
        for line in &self.lines {
            match line {
                Reply::Review(judged) => moves.push(json!({
                    "ply": judged.ply,
                    "player": judged.player.index() + 1,
                    "played": line_json(&judged.played),
                    "best": line_json(&judged.best),
                    "verdict": judged.verdict.to_string(),
                })),
                Reply::Summary(summary) => players.push(json!({
                    "player": summary.player.index() + 1,
                    "moves": summary.moves,
                    "loss": f64::from(summary.mean_loss) / 1000.0,
                    "verdicts": Map::from_iter(Verdict::VARIANTS.iter().map(|&it| (it.to_string(), summary.count(it).into()))),
                })),
                Reply::Missed { word, points, path, is_common, player, .. } => missed.push(json!({
                    "player": player.index() + 1,
                    "word": word,
                    "points": points,
                    "path": path.to_string(),
                    "common": is_common,
                })),
                Reply::RoundSummary { player, score, missed, maximum, .. } => players.push(json!({
                    "player": player.index() + 1,
                    "words": score.words,
                    "points": score.points,
                    "missed": missed,
                    "maximum": maximum,
                })),
                _ => {}
            }
        }
        match self.is_scramble() {
            true => json!({ "game": "scramble", "moves": moves, "players": players }),
            false => json!({ "game": "boggle", "missed": missed, "players": players }),
        }
    }

    fn is_scramble(&self) -> bool {
        matches!(self.lines.last(), Some(Reply::Summary(_)))
    }
}

fn line_json(line: &Line) -> Value {
    json!({
        "move": line.scored.mv.to_string(),
        "points": line.scored.points,
        "win": f64::from(line.win) / 1000.0,
        "spread": f64::from(line.spread) / 100.0,
        "exact": line.is_exact,
    })
}

impl fmt::Display for GameReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (header, words_at): (&[&str], &[usize]) = match self.is_scramble() {
            true => {
                (&["", "Player", "Move", "Win", "Spread", "Verdict", "Better", "Win", "Spread"], &[2, 5, 6])
            }
            false => (&["Player", "Missed", "Points", "Common", "Path"], &[1, 3, 4]),
        };
        let mut table = Table::new();
        table.load_style(presets::NOTHING).add_row(header).add_rows(self.lines.iter().filter_map(row));
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((if index == 0 { 0 } else { 2 }, 0));
            column.set_cell_alignment(if words_at.contains(&index) {
                CellAlignment::Left
            } else {
                CellAlignment::Right
            });
        }
        writeln!(f, "{}\n", table.trim_fmt())?;
        self.lines.iter().filter_map(summary).try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn row(line: &Reply) -> Option<Vec<String>> {
    let figures = |line: &Line| {
        let spread = format!("{:+.1}", f64::from(line.spread) / 100.0);
        [line.scored.mv.to_string(), percent(line.win), spread]
    };
    match line {
        Reply::Review(judged) => {
            let MoveReview { ply, player, played, best, verdict, .. } = &**judged;
            let better = if *verdict == Verdict::Best { Default::default() } else { figures(best) };
            Some(
                [
                    &[ply.to_string(), player.to_string()][..],
                    &figures(played),
                    &[verdict.to_string()],
                    &better,
                ]
                .concat(),
            )
        }
        Reply::Missed { word, points, path, is_common, player, .. } => {
            let common = if *is_common { "yes" } else { "no" };
            Some(vec![player.to_string(), word.clone(), points.to_string(), common.into(), path.to_string()])
        }
        _ => None,
    }
}

fn summary(line: &Reply) -> Option<String> {
    match line {
        Reply::Summary(summary @ PlayerSummary { player, moves, mean_loss, .. }) => {
            let given = Verdict::VARIANTS.iter().filter(|&&verdict| summary.count(verdict) > 0);
            let verdicts =
                String::from_iter(given.map(|&verdict| format!(", {verdict} {}", summary.count(verdict))));
            Some(format!(
                "Player {player}: {}{verdicts}; {} lost a move",
                counted(moves, "move"),
                percent(*mean_loss)
            ))
        }
        Reply::RoundSummary { player, score, missed, maximum, .. } => Some(format!(
            "Player {player}: {} and {} of a possible {maximum}; {missed} missed",
            counted(score.words, "word"),
            counted(score.points, "point")
        )),
        _ => None,
    }
}

fn percent(thousandths: u32) -> String {
    format!("{:.1}%", f64::from(thousandths) / 10.0)
}
