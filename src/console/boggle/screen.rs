//! The found words, a word's path, and the round's summary.

use std::io;

use anstyle::{AnsiColor, Style};

use super::sheet::Sheet;
use crate::boggle::{Cell, Path};
use crate::console::{Terminal, counted};

const PATH: Style = AnsiColor::Green.on_default().bold();
const FIRST_CELL: Style = PATH.underline();

pub(super) fn list_found(sheet: &Sheet, terminal: &Terminal) -> io::Result<()> {
    terminal.say("\n--- Word(s) Found ---")?;
    (1..)
        .zip(&sheet.found)
        .try_for_each(|(number, word)| terminal.say(format_args!("{number}\t{}", word.to_lowercase())))?;
    terminal.say("---------------------\n")
}

/// Shows the path's cells, then the engine's drawing of it with its faces and strokes in colour.
pub(super) fn draw_path(path: &Path, drawing: &[String], terminal: &Terminal) -> io::Result<()> {
    terminal.say(format_args!("{path}\n"))?;
    for (y, line) in drawing.iter().enumerate() {
        let (mut faces, mut previous) = (0, ' ');
        let painted = line.char_indices().map(|(x, character)| {
            let is_frame = x == 0 || x + 1 == line.len() || y == 0 || y + 1 == drawing.len();
            let is_face = y % 2 == 1 && !matches!(character, ' ' | '-' | '|');
            faces += usize::from(is_face && previous == ' ');
            previous = character;
            let style = if is_face {
                let step = path.0.iter().position(|&cell| cell == Cell { row: y / 2, column: faces - 1 });
                step.map(|step| if step == 0 { FIRST_CELL } else { PATH })
            } else {
                (!is_frame && character != ' ').then_some(PATH)
            };
            terminal.paint(character, style)
        });
        terminal.say(painted.collect::<String>())?;
    }
    terminal.say("")
}

pub(super) fn sum_up(sheet: &Sheet, terminal: &Terminal) -> io::Result<()> {
    terminal.say(format_args!(
        "\nScore: {} of a possible {}, with {} of {}.",
        counted(sheet.score, "point"),
        sheet.words.iter().map(|word| word.points).sum::<u32>(),
        counted(sheet.found.len(), "word"),
        sheet.words.len(),
    ))?;
    for group in sheet.missed().chunk_by(|word, next| word.is_common == next.is_common) {
        let kind = if group[0].is_common { "Common" } else { "Rarer" };
        terminal.say(format_args!("\n{kind} words missed ({}), best first:", group.len()))?;
        terminal
            .say_wrapped(&group.iter().map(|word| word.text.to_lowercase()).collect::<Vec<_>>().join(" "))?;
    }
    Ok(())
}
