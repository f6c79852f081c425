//! The tray, the found words, a word's path, and the round's summary.

use std::io;

use anstyle::{AnsiColor, Style};
use tilewright_core::games::boggle::{Drawing, Found, Mark, Path, Player, Round, Scoring};
use tilewright_core::search::Level;

use crate::console::{Terminal, counted, window};

const PATH: Style = AnsiColor::Green.on_default().bold();
const FIRST_CELL: Style = PATH.underline();

/// So many lines of the latest words stay in view.
const FOUND_LINES: usize = 3;

/// The tray, the last word's path beside it, the score, and the latest words.
pub(super) fn frame(round: &Round, player: Player, terminal: &Terminal) -> Vec<String> {
    let tray = Drawing::boxed(round.tray()).with_bonus(round.rules().bonus()).to_string();
    let mut lines = Vec::from_iter(tray.lines().map(String::from));
    if let Some(last) = round.found(player).last() {
        let both = window::beside(lines.clone(), path_lines(round, &last.path, terminal), terminal.width());
        lines = if both.len() < 2 * lines.len() { both } else { lines };
    }
    // Shared words would show in the round's own score.
    let (found, points) =
        (Vec::from_iter(round.found(player)), round.found(player).map(|it| it.points).sum::<u32>());
    lines.push(format!("Score: {}, with {}", counted(points, "point"), counted(found.len(), "word")));
    let latest = Vec::from_iter(found.iter().rev().map(|found| found.word.to_lowercase())).join(" ");
    let words = textwrap::wrap(&latest, terminal.width().saturating_sub(1).max(1));
    lines.extend(words.into_iter().filter(|line| !line.is_empty()).take(FOUND_LINES).map(String::from));
    lines
}

/// The rules: those of the boxed game for a rolled tray, and any others that apply.
pub(super) fn introduce(round: &Round, seed: Option<u64>, terminal: &Terminal) -> io::Result<()> {
    let rules = round.rules();
    let basics = seed.map(|seed| {
        format!(
            "This tray (--seed {seed}) hides {} of {} or more. A word goes from cell to touching cell, \
             diagonals too, and uses no cell twice. Q spells QU. Enter ? for a hint.",
            counted(round.solution().len(), "word"),
            counted(rules.min_length(), "letter"),
        )
    });
    let (has_bonus, has_values) = (rules.bonus().is_some(), *rules.scoring() == Scoring::Values);
    let others = [
        (round.tray().to_string().contains('?'), "A ? on the tray is any one letter."),
        (rules.wrap(), "Opposite edges touch."),
        (has_values, "A word scores its tiles' values."),
        (has_bonus && has_values, "A 2 or 3 above a cell multiplies its letter."),
        (has_bonus, "A D or T above a cell doubles or triples the word."),
        (rules.players() > 1 && rules.cancel(), "A word that two players find counts for neither."),
    ];
    let others = others.into_iter().filter_map(|(applies, rule)| applies.then_some(rule));
    let text = Vec::from_iter(basics.as_deref().into_iter().chain(others)).join(" ");
    if text.is_empty() { Ok(()) } else { terminal.say("").and_then(|()| terminal.say_wrapped(&text)) }
}

pub(super) fn draw_tray(round: &Round, terminal: &Terminal) -> io::Result<()> {
    terminal.say(Drawing::boxed(round.tray()).with_bonus(round.rules().bonus()))
}

pub(super) fn list_found(round: &Round, player: Player, terminal: &Terminal) -> io::Result<()> {
    terminal.say("\n--- Word(s) Found ---")?;
    for (number, found) in (1..).zip(round.found(player)) {
        terminal.say(format_args!("{number}\t{}", round.lexicon().charset().lower_case(&found.word)))?;
    }
    terminal.say("---------------------\n")
}

/// Shows the path's cells, then a drawing with its faces and strokes in colour.
pub(super) fn draw_path(round: &Round, path: &Path, terminal: &Terminal) -> io::Result<()> {
    terminal.say(format_args!("{path}\n\n{}\n", path_lines(round, path, terminal).join("\n")))
}

fn path_lines(round: &Round, path: &Path, terminal: &Terminal) -> Vec<String> {
    let paint = |&(character, mark): &(char, Mark)| match mark {
        Mark::Plain => character.to_string(),
        Mark::Start => terminal.paint(character, Some(FIRST_CELL)),
        Mark::Path => terminal.paint(character, Some(PATH)),
    };
    let drawing = Drawing::of_path(round.tray(), path);
    drawing.marked_lines().iter().map(|line| String::from_iter(line.iter().map(paint))).collect()
}

/// `level` is the computer's, if it played.
pub(super) fn sum_up(round: &Round, level: Option<Level>, terminal: &Terminal) -> io::Result<()> {
    let mut missed = round.missed(Player::ONE);
    if round.rules().players() == 1 {
        terminal.say(format_args!("\nScore: {}.", score(round, Player::ONE)))?;
    } else {
        compare(round, level, terminal)?;
        missed.retain(|word| !round.players().any(|player| round.has_found(player, word)));
    }
    for group in missed.chunk_by(|word, next| word.is_common == next.is_common) {
        let kind = if group[0].is_common { "Common" } else { "Rarer" };
        terminal.say(format_args!("\n{kind} words missed ({}), best first:", group.len()))?;
        list(round, group, terminal)?;
    }
    Ok(())
}

fn score(round: &Round, player: Player) -> String {
    let (score, maximum) = (round.score(player), round.maximum());
    let (points, words) = (counted(score.points, "point"), counted(score.words, "word"));
    format!("{points} of a possible {}, with {words} of {}", maximum.points, maximum.words)
}

/// Each player's own words, the shared ones, and who won.
fn compare(round: &Round, level: Option<Level>, terminal: &Terminal) -> io::Result<()> {
    let name = |player: Player| match level {
        Some(_) if player == Player::ONE => "You".into(),
        Some(level) if round.rules().players() == 2 => format!("The computer ({level})"),
        Some(level) => format!("Player {player} ({level})"),
        None => format!("Player {player}"),
    };
    for player in round.players() {
        terminal.say(format_args!("\n{}: {}.", name(player), score(round, player)))?;
        list(round, &Vec::from_iter(round.found(player).filter(|found| !round.is_shared(found))), terminal)?;
    }
    let shared = Vec::from_iter(round.solution().iter().filter(|found| round.is_shared(found)));
    if !shared.is_empty() {
        let effect = if round.rules().cancel() { ", which count for nobody" } else { "" };
        terminal.say(format_args!("\nShared words ({}){effect}:", shared.len()))?;
        list(round, &shared, terminal)?;
    }
    match round.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) => terminal.say(format_args!("\n{} won.", name(winner))),
        None => terminal.say("\nIt is a draw."),
    }
}

fn list(round: &Round, words: &[&Found], terminal: &Terminal) -> io::Result<()> {
    let text =
        Vec::from_iter(words.iter().map(|found| round.lexicon().charset().lower_case(&found.word))).join(" ");
    if words.is_empty() { Ok(()) } else { terminal.say_wrapped(&text) }
}
