//! Reading word lists and tile sets in the forms that people have them.

mod bytes;
mod decode;
mod error;
#[cfg(test)]
mod tests;
mod tile_columns;
mod tile_file;
mod tile_table;
mod word_fields;
mod word_file;
mod word_heading;

use crate::text::Quoted;

pub(super) use error::Fault;
pub use error::LoadError;
pub(super) use tile_file::read_tile_set;
pub(super) use word_file::WordFile;

/// What a file held, and whatever its reader had to assume, a line each.
#[derive(Debug)]
pub struct Loaded<T> {
    /// What was read.
    pub value: T,
    /// For a person to see.
    pub warnings: Vec<String>,
}

const QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '`'];

/// Part of a file, fit for a warning.
fn echo(text: &str) -> String {
    Quoted(&text.trim().replace('\t', " ")).to_string()
}

fn is_comment(line: &str) -> bool {
    let is_markdown_fence = line.starts_with("```");
    let line = line.trim_start().trim_start_matches(QUOTES);
    let is_excel_hint = line.starts_with("sep=") && line.len() <= 6;
    line.starts_with('#') || line.starts_with("//") || is_excel_hint || is_markdown_fence
}

/// Whether `word`, in any case, is one of `names`, which spaces part.
fn is_among(word: &str, names: &str) -> bool {
    let word = word.to_lowercase();
    names.split(' ').any(|name| name == word)
}
