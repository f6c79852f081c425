//! Files that a player opened in the page, in a temporary folder where one engine can read them.

use std::collections::HashSet;
use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempDir;
use tilewright_core::text::is_disruptive;

const MOST_FILES: usize = 8;
const LONGEST_NAME: usize = 255;
/// A name, a line feed, and the largest file that the engine reads.
pub const LONGEST_UPLOAD: usize = LONGEST_NAME + 1 + (256 << 20);

/// Dropping it removes the files.
#[derive(Debug, Default)]
pub struct Uploads {
    folder: Option<TempDir>,
    names: HashSet<String>,
}

impl Uploads {
    /// `message` is the file's name, a line feed, and its bytes.
    pub fn add(&mut self, message: &[u8]) -> anyhow::Result<()> {
        let (name, bytes) = split(message).context("the page sent a file without a plain name")?;
        let has_room = self.names.len() < MOST_FILES || self.names.contains(name);
        ensure!(has_room, "the page sent more than {MOST_FILES} files");
        let folder = match &self.folder {
            Some(folder) => folder,
            None => self.folder.insert(TempDir::new().context("cannot make a temporary folder")?),
        };
        fs::write(folder.path().join(name), bytes).context("cannot write a temporary file")?;
        self.names.insert(name.into());
        Ok(())
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.path().join(self.names.get(name)?))
    }

    /// Turns the uploads' paths back into their names, so that a `record` is good beyond this folder's life.
    pub fn hide_folder(&self, reply: String) -> String {
        match &self.folder {
            Some(folder) => reply.replace(&format!("{}{MAIN_SEPARATOR}", folder.path().display()), ""),
            None => reply,
        }
    }
}

fn split(message: &[u8]) -> Option<(&str, &[u8])> {
    let end = message.iter().take(LONGEST_NAME + 1).position(|&byte| byte == b'\n')?;
    let name = str::from_utf8(&message[..end]).ok()?;
    let leaves_folder = name.contains(['/', '\\', ':']) || name.trim_matches('.').is_empty();
    (!leaves_folder && !name.contains(is_disruptive)).then_some((name, &message[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_there_until_the_drop_and_replies_keep_its_name() {
        let mut uploads = Uploads::default();
        uploads.add(b"my words.txt\ncat\ndog").unwrap();
        let path = uploads.path("my words.txt").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"cat\ndog");
        assert_eq!(uploads.hide_folder(format!("value {}", path.display())), "value my words.txt");
        assert_eq!(uploads.path("other.txt"), None);
        drop(uploads);
        assert!(!path.exists());
    }

    #[test]
    fn names_are_plain_and_files_are_few() {
        for message in ["../a\n", "a/b\n", "a\\b\n", "c:a\n", "..\n", "\n", "a\r\n", "no line feed"] {
            assert_eq!(split(message.as_bytes()), None, "{message:?}");
        }
        let mut uploads = Uploads::default();
        let added = (0..=MOST_FILES).filter(|index| uploads.add(format!("{index}\n").as_bytes()).is_ok());
        assert_eq!(added.count(), MOST_FILES);
    }
}
