//! A program and its arguments, as one text that a user typed.

use std::borrow::Cow;
use std::path::{self, Path, PathBuf};

use tilewright_core::text::Quoted;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} will not do: {why}", Quoted(.line))]
pub struct QuotingError {
    line: String,
    why: String,
}

/// The words of `line`, or all of it as one word if it names a program.
pub fn program_and_arguments(line: &str, dir: Option<&str>) -> Result<Vec<String>, QuotingError> {
    if find(line, dir).is_some() { Ok(vec![line.into()]) } else { split(line) }
}

/// The program's absolute path. One in `dir` comes before one on `PATH`, and one in the current folder after.
pub fn find(name: &str, dir: Option<&str>) -> Option<PathBuf> {
    let here = path::absolute(Path::new(dir.unwrap_or(".")).join(name)).ok()?;
    // A file that cannot be run is found too, so that starting it says why.
    let in_folder = || which::which(&here).ok().or_else(|| here.is_file().then(|| here.clone()));
    let on_path = || which::which(name).ok().and_then(|found| path::absolute(found).ok());
    match dir {
        _ if name.contains(path::is_separator) => in_folder(),
        Some(_) => in_folder().or_else(on_path),
        None => on_path().or_else(in_folder),
    }
}

/// As a POSIX shell would, but on Windows a backslash parts folders and escapes nothing.
pub fn split(line: &str) -> Result<Vec<String>, QuotingError> {
    let words = if cfg!(windows) { split_keeping_backslashes(line) } else { shell_words::split(line) };
    words.map_err(|error| QuotingError { line: line.into(), why: error.to_string() })
}

/// No argument can hold a NUL, so that stands in for them, inside quotes and out.
fn split_keeping_backslashes(line: &str) -> Result<Vec<String>, shell_words::ParseError> {
    Ok(shell_words::split(&line.replace('\\', "\0"))?.iter().map(|word| word.replace('\0', r"\")).collect())
}

/// As one word for [`split`] on any system, and for a POSIX shell.
pub fn quote(word: &str) -> String {
    format!("'{}'", word.replace('\'', r#"'"'"'"#))
}

/// A command for the user to paste: into a POSIX shell, or on Windows into `cmd.exe`.
pub fn for_pasting(words: &[String]) -> String {
    // PowerShell reads a bare comma as a list.
    let (plain_signs, quote): (_, fn(&str) -> String) =
        if cfg!(windows) { (r"=+-_./:\", quote_for_cmd) } else { ("=+-_./:,", quote) };
    let is_plain = |word: &str| {
        !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || plain_signs.contains(it))
    };
    Vec::from_iter(words.iter().map(|word| if is_plain(word) { Cow::from(word) } else { quote(word).into() }))
        .join(" ")
}

fn quote_for_cmd(word: &str) -> String {
    // The program halves the backslashes that come before a quotation mark.
    let quoted = |part: &str| format!("\"{part}{}\"", &part[part.trim_end_matches('\\').len()..]);
    // Quotes do not keep `%NAME%` from being replaced, so each `%` is escaped outside them.
    Vec::from_iter(word.split('%').map(|part| String::from_iter(part.split('"').map(quoted)))).join("^%")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_in_any_quotes() {
        let line = r#"C:\a\b.exe 'C:\my bots\' "\\host\O'Brien\" .\x"#;
        let words = [r"C:\a\b.exe", r"C:\my bots\", r"\\host\O'Brien\", r".\x"];
        assert_eq!(split_keeping_backslashes(line).unwrap(), words);
        let again = words.map(quote).join(" ");
        assert_eq!(split_keeping_backslashes(&again).unwrap(), words);
        assert_eq!(shell_words::split(&again).unwrap(), words);
    }

    #[test]
    fn a_word_stays_text_in_cmd() {
        for (word, quoted) in [
            ("size 8x8 & more", r#""size 8x8 & more""#),
            (r"dir=C:\my bots\", r#""dir=C:\my bots\\""#),
            (r#"cmd=py "a b.py""#, r#""cmd=py ""a b.py""""#),
            ("a%PATH%b", r#""a"^%"PATH"^%"b""#),
        ] {
            assert_eq!(quote_for_cmd(word), quoted);
        }
    }
}
