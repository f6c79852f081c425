//! A game's review, as a table for people or as JSON.

use std::fmt;

use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;
use tilewright_core::search::Limits;
use tilewright_core::session::{Client, Session};
use tilewright_core::wgi::{Command, Reply};

/// What a game makes of the engine's `review`.
pub struct GameReview {
    pub columns: &'static [Column],
    pub rows: Vec<Vec<String>>,
    /// The lines under the table.
    pub summary: Vec<String>,
    /// An object, to which `review --json` adds the game's name.
    pub json: Value,
}

/// A column, by its heading.
#[derive(Clone, Copy)]
pub enum Column {
    Words(&'static str),
    Figures(&'static str),
}

impl fmt::Display for GameReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = self.columns.iter().map(|(Column::Words(heading) | Column::Figures(heading))| heading);
        let mut table = Table::new();
        table.load_style(presets::NOTHING).add_row(headings).add_rows(&self.rows);
        for (index, (column, kind)) in table.column_iter_mut().zip(self.columns).enumerate() {
            column.set_padding((if index == 0 { 0 } else { 2 }, 0));
            column.set_cell_alignment(match kind {
                Column::Words(_) => CellAlignment::Left,
                Column::Figures(_) => CellAlignment::Right,
            });
        }
        writeln!(f, "{}\n", table.trim_fmt())?;
        self.summary.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// The data lines of the session's `review`. If stderr is a terminal, a bar there counts so many `moves`.
pub fn review_lines(session: &mut Session, limits: Limits, moves: usize) -> anyhow::Result<Vec<Reply>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} moves, {eta} left")?;
    let bar = ProgressBar::new(moves as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut progress = Progress { lines: Vec::new(), bar };
    session.respond(Command::Review(limits).to_string(), &mut progress);
    match progress.lines.pop() {
        Some(Reply::Error(refusal)) => Err(refusal.into()),
        _ => Ok(progress.lines),
    }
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
