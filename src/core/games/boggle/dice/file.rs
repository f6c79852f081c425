//! Dice as text: a die a line, as letters run together or as faces parted by commas or spaces.

use unicode_normalization::UnicodeNormalization;

use super::DiceError;
use super::error::{LONGEST_FACE, MOST_DICE, MOST_FACES};
use crate::games::boggle::TrayError;
use crate::games::boggle::notation::{OwnedFace, read_row};
use crate::lexicon::{Charset, SpellError, split_tiles};

pub(super) type Die = Vec<OwnedFace>;

/// Each die with its line, of which there is at least one.
pub(super) fn read_dice(text: &str, charset: &Charset) -> Result<Vec<(usize, Die)>, DiceError> {
    let mut dice = Vec::new();
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let die = read_die(text, line, charset)?;
        if die.is_empty() {
            continue;
        } else if dice.len() == MOST_DICE {
            return Err(DiceError::TooManyDice { line });
        }
        dice.push((line, die));
    }
    if dice.is_empty() { Err(DiceError::NoDice) } else { Ok(dice) }
}

/// No faces for an empty line or a comment, which Excel's `sep=` line is too.
fn read_die(text: &str, line: usize, charset: &Charset) -> Result<Die, DiceError> {
    let text: String = text.nfc().collect();
    let parts = |glyph: char| glyph.is_whitespace() || matches!(glyph, ',' | ';' | '"');
    let fields = Vec::from_iter(text.split(parts).filter(|field| !field.is_empty()));
    let faces = match fields[..] {
        [first, ..] if ["#", "//", "sep="].iter().any(|start| first.starts_with(start)) => Vec::new(),
        [only] => run_together(only),
        _ => fields,
    };
    if faces.len() > MOST_FACES {
        return Err(DiceError::TooManyFaces { line });
    }
    faces.into_iter().map(|face| read_face(face, line, charset)).collect()
}

/// A face is a character or a group in brackets, except that small letters after a capital join it, as in `Qu`.
fn run_together(mut text: &str) -> Vec<&str> {
    let mut faces = Vec::new();
    while let Some(first) = split_tiles(text).next() {
        let rest = &text[first.len()..];
        let rest = match first.starts_with(char::is_uppercase) {
            true => rest.trim_start_matches(|glyph: char| glyph.is_lowercase() || glyph == '·'),
            false => rest,
        };
        faces.push(&text[..text.len() - rest.len()]);
        text = rest;
    }
    faces
}

/// A face is written as in a tray, but needs no brackets.
fn read_face(text: &str, line: usize, charset: &Charset) -> Result<OwnedFace, DiceError> {
    let is_bare = text.chars().nth(1).is_some() && !text.starts_with('[');
    match read_row(&if is_bare { format!("[{text}]") } else { text.into() }, charset).as_deref() {
        Ok([face]) if face.as_ref().is_none_or(|letters| letters.len() <= LONGEST_FACE) => Ok(face.clone()),
        Err(&TrayError::Foreign(SpellError::Foreign(letter))) => Err(DiceError::ForeignFace { line, letter }),
        _ => Err(DiceError::NotAFace { line, text: text.into() }),
    }
}

#[cfg(test)]
mod tests {
    use crate::games::boggle::{Dice, DiceError, Size};
    use crate::lexicon::TileSet;

    fn read(text: &str) -> Result<String, DiceError> {
        let german = TileSet::built_in("german").unwrap();
        Dice::parse(text, Size::new(1, 2).unwrap(), &german).map(|dice| dice.to_string())
    }

    #[test]
    fn every_form_gives_the_same_dice() {
        for text in [
            "HIÄQu[TH]\nE.?[Q]",
            "hia\u{308}q[th]\r\ne.?[q]\r\n",
            "\u{feff}# Two dice\nH,I,Ä,Qu,Th\n\n,,,\nE, ., ?, [Q],\n",
            "H I Ä Q TH\nE\t.\t?\t[Q]",
            "sep=;\n\"H\";\"I\";\"Ä\";\"QU\";\"th\"\n\"E,.,?,[Q]\"",
            "HIÄQTh,,\n// Another\n  E.?[Q]  ",
        ] {
            assert_eq!(read(text).as_deref(), Ok("H,I,Ä,Q,[TH]\nE,.,?,[Q]\n"), "{text:?}");
        }
    }

    #[test]
    fn each_fault_names_its_line() {
        let size = Size::new(1, 2).unwrap();
        for (text, fault) in [
            ("# none\n\n", DiceError::NoDice),
            ("\nAAEEGN\n", DiceError::TooFewDice { line: 2, dice: 1, size }),
            ("AB\n\nA,É", DiceError::ForeignFace { line: 3, letter: 'É' }),
            ("1. AB", DiceError::ForeignFace { line: 1, letter: '1' }),
            ("AAEEGN ABBJOO", DiceError::NotAFace { line: 1, text: "AAEEGN".into() }),
            ("AB\nAaeegn", DiceError::NotAFace { line: 2, text: "Aaeegn".into() }),
            ("A[B", DiceError::NotAFace { line: 1, text: "[".into() }),
            (&"A".repeat(256), DiceError::TooManyFaces { line: 1 }),
            (&"A\n".repeat(4097), DiceError::TooManyDice { line: 4097 }),
        ] {
            assert_eq!(read(text), Err(fault), "{text:?}");
        }
        assert!(read(&format!("{}\n{}", "A".repeat(255), "A\n".repeat(4095))).is_ok());
    }
}
