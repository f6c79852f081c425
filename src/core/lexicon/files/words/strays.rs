//! Signs of Mac Roman and the DOS code pages, which the detector does not know. Their accented letters come out as
//! controls, symbols and capitals in the middle of words.

use encoding_rs::WINDOWS_1252;

use crate::lexicon::files::error::Fault;
use crate::lexicon::files::text::Text;

/// Refuses a detected encoding if more than a few of the characters beyond ASCII stand where none would be written.
pub(super) fn refuse(text: &Text, is_tile: impl Fn(char) -> bool) -> Result<(), Fault> {
    let Some(encoding) = text.detected else { return Ok(()) };
    let content = &*text.content;
    let beyond_ascii = || content.char_indices().filter(|(_, character)| !character.is_ascii());
    let mut strays = beyond_ascii().filter(|&(at, character)| {
        let (before, after) = (&content[..at], &content[at + character.len_utf8()..]);
        !is_tile(character) && is_stray(before, character, after, encoding == WINDOWS_1252)
    });
    match strays.next() {
        Some((at, first)) if (1 + strays.count()) * 50 > beyond_ascii().count() => {
            let line = 1 + content[..at].matches('\n').count();
            let shown = if first.is_control() { format!("U+{:04X}", u32::from(first)) } else { first.into() };
            Err(Fault::DoubtfulEncoding(line, encoding.name(), shown))
        }
        _ => Ok(()),
    }
}

fn is_stray(before: &str, character: char, after: &str, is_western: bool) -> bool {
    let [left, right] = [before.chars().next_back(), after.chars().next()].map(|it| it.unwrap_or('\n'));
    let is_inside = [left, right].iter().all(|&it| it.is_alphabetic() && it < '\u{250}');
    // Škoda and Tšekki have a vowel or an end beside the letter. Slavic words need not.
    let is_for_a_vowel = is_western
        && is_inside
        && ![left, right].iter().any(|&it| !it.is_ascii() || "aeiouyAEIOUY".contains(it));
    // Dashes and dots are at home in a definition, so they count only in a word that is a line's first cell.
    let is_in_first_cell = |most_letters_after: usize| {
        let is_letter = |it: char| it.is_ascii_alphabetic();
        let (head, tail) = (before.trim_end_matches(is_letter), after.trim_start_matches(is_letter));
        is_letter(left)
            && (head.is_empty() || head.ends_with('\n'))
            && (tail.is_empty() || tail.starts_with(['\n', '\t', ',', ';']))
            && after.len() - tail.len() <= most_letters_after
    };
    match character {
        '\u{80}'..='\u{9f}' => true,
        'ƒ' | 'ˆ' | '˜' => left.is_ascii_alphabetic() || right.is_ascii_alphabetic(),
        '‚' => left.is_ascii_alphabetic(),
        '„'
        | '“'
        | '”'
        | '‹'
        | '›'
        | '†'
        | '‡'
        | '‰'
        | '™'
        | '€'
        | '¡'..='¥'
        | '§'
        | '®'
        | '¯'
        | '¾'
        | '¿' => is_inside,
        'Š' | 'Ž' | 'Ÿ' => left.is_ascii_lowercase() || is_for_a_vowel,
        'Æ' | 'Ï' | 'Œ' | 'Ś' | 'Ť' | 'Ź' => left.is_ascii_lowercase(),
        'š' | 'ž' => right.is_ascii_uppercase() || is_for_a_vowel,
        // Mac Roman's Ò, as in PERÒ.
        'ñ' => left.is_ascii_uppercase() && !right.is_alphabetic(),
        '…' | '•' => is_in_first_cell(usize::MAX),
        '–' | '—' => is_in_first_cell(2),
        // A letter of another script.
        '\u{370}'..'\u{1e00}' | '\u{3000}'.. if character.is_alphabetic() => {
            left.is_ascii_lowercase()
                && (is_inside || before.chars().nth_back(1).is_some_and(|it| it.is_ascii_lowercase()))
        }
        _ => false,
    }
}
