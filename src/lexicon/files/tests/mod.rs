//! The readers, on small files of every kind that they should read or refuse.

mod tile_sets;
mod word_lists;

use tempfile::TempDir;

/// Writes a file, and gives its path with the guard that removes it.
fn file(name: &str, contents: impl AsRef<[u8]>) -> (String, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    (path.to_str().unwrap().to_owned(), folder)
}

/// Checks that there is a warning for each of these parts of one, in order, and no other.
#[track_caller]
fn assert_warns(warnings: &[String], parts: &[&str], about: &str) {
    let agree = warnings.iter().zip(parts).all(|(warning, part)| warning.contains(part));
    assert!(agree && warnings.len() == parts.len(), "{about:?} gave {warnings:?}, not {parts:?}");
}
