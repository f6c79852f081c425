//! The review of a game of turns: each move beside the best one.

use std::fmt::Display;

use serde_json::{Map, Value, json};
use strum::VariantArray;
use tilewright_core::search::{Limits, Line, MoveReview, PlayerSummary, Verdict};
use tilewright_core::session::Session;
use tilewright_core::wgi::Reply;

use super::review::Column::{self, Figures, Words};
use super::review::{GameReview, review_lines};
use super::terminal::counted;

const COLUMNS: &[Column] = &[
    Figures(""),
    Figures("Player"),
    Words("Move"),
    Figures("Win"),
    Figures("Spread"),
    Words("Verdict"),
    Words("Better"),
    Figures("Win"),
    Figures("Spread"),
];

/// Reviews the session's game, which has so many `plies`. In the JSON, chances are from 0 to 1, and spreads in points.
pub fn review_moves(session: &mut Session, limits: Limits, plies: usize) -> anyhow::Result<GameReview> {
    let (mut rows, mut summary, mut moves, mut players) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for line in review_lines(session, limits, plies)? {
        match line {
            Reply::Review(judged) => {
                rows.push(row(&judged));
                moves.push(json!({
                    "ply": judged.ply,
                    "player": judged.player.index() + 1,
                    "played": line_json(&judged.played),
                    "best": line_json(&judged.best),
                    "verdict": judged.verdict.to_string(),
                }));
            }
            Reply::Summary(total) => {
                summary.push(sentence(&total));
                let verdicts = Verdict::VARIANTS.iter().map(|&it| (it.to_string(), total.count(it).into()));
                players.push(json!({
                    "player": total.player.index() + 1,
                    "moves": total.moves,
                    "loss": f64::from(total.mean_loss) / 1000.0,
                    "verdicts": Map::from_iter(verdicts),
                }));
            }
            _ => {}
        }
    }
    Ok(GameReview { columns: COLUMNS, rows, summary, json: json!({ "moves": moves, "players": players }) })
}

fn line_json(line: &Line<impl Display>) -> Value {
    json!({
        "move": line.scored.mv.to_string(),
        "points": line.scored.points,
        "win": f64::from(line.win) / 1000.0,
        "spread": f64::from(line.spread) / 100.0,
        "exact": line.is_exact,
    })
}

fn row<M: Display>(judged: &MoveReview<M, impl Display>) -> Vec<String> {
    let figures = |line: &Line<M>| {
        [line.scored.mv.to_string(), percent(line.win), format!("{:+.1}", f64::from(line.spread) / 100.0)]
    };
    let MoveReview { ply, player, played, best, verdict, .. } = judged;
    let better = if *verdict == Verdict::Best { Default::default() } else { figures(best) };
    [&[ply.to_string(), player.to_string()][..], &figures(played), &[verdict.to_string()], &better].concat()
}

fn sentence(total: &PlayerSummary<impl Display>) -> String {
    let given = Verdict::VARIANTS.iter().filter(|&&verdict| total.count(verdict) > 0);
    let verdicts = String::from_iter(given.map(|&verdict| format!(", {verdict} {}", total.count(verdict))));
    let (moves, loss) = (counted(total.moves, "move"), percent(total.mean_loss));
    format!("Player {}: {moves}{verdicts}; {loss} lost a move", total.player)
}

fn percent(thousandths: u32) -> String {
    format!("{:.1}%", f64::from(thousandths) / 10.0)
}
