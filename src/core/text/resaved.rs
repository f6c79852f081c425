//! What word processors, web pages and spreadsheets do to notation.

use std::borrow::Cow;

/// Notation with plain spaces and hyphens, and nothing invisible. It is not for names and notes, which keep theirs.
pub fn untypeset(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
            '\u{2010}'..='\u{2013}' | '−' => plain.push('-'),
            '—' => plain.push_str("--"),
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            other => plain.push(other),
        }
    }
    plain.into()
}

/// A line that was a spreadsheet's only column, without the quotes round it and the empty cells after those.
pub fn unquoted(line: &str) -> &str {
    let cell = line.trim_end_matches([',', ';', '\t', ' ']).strip_suffix('"');
    cell.and_then(|cell| cell.trim_start().strip_prefix('"')).unwrap_or(line)
}

/// Whether a cell is like `#NAME?` or `#N/A`, in any language. A comment begins so too.
pub fn is_formula_error(cell: &str) -> bool {
    let is_code =
        |code: &str| !code.is_empty() && code.chars().all(|it| it.is_uppercase() || "¿¡/0".contains(it));
    ["#N/A", "#N/D", "#NV"].contains(&cell)
        || cell.strip_prefix('#').and_then(|rest| rest.strip_suffix(['!', '?'])).is_some_and(is_code)
}
