//! Writing what cannot be made again, such as a saved game or weights. No earlier file is lost to it.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tilewright_core::text::Quoted;

use super::output::{self, Kind, Output, OutputError, Problem};

/// What was done so that nothing is lost. The user must be told.
#[derive(Debug)]
pub enum Notice {
    /// An earlier file has a numbered name now.
    Kept { from: PathBuf, to: PathBuf },
    /// Something else has written the file since we did, so our work has a new one.
    Moved { from: PathBuf, to: PathBuf },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kept { from, to } => write!(f, "what was in {} is now in {}", name(from), name(to)),
            Self::Moved { from, to } => {
                write!(f, "something else has changed {}, so this goes on in {}", name(from), name(to))
            }
        }
    }
}

/// A place for a user's work, which can be written once or many times.
#[derive(Debug)]
pub struct Work {
    output: Output,
    /// What the file holds, unless something else has changed it. `None` until the file is ours.
    ours: Option<Vec<u8>>,
}

impl Work {
    /// Checks the place, and changes nothing. Call it before the work starts.
    pub fn prepare(path: &Path, kind: Kind) -> Result<Self, OutputError> {
        Ok(Self { output: Output::prepare(path, kind)?, ours: None })
    }

    /// Takes the file that is there for an earlier state of this work, which need not be kept, if it passes `test`.
    pub fn go_on_from(&mut self, test: impl FnOnce(&[u8]) -> bool) {
        self.ours = fs::read(self.output.path()).ok().filter(|old| test(old));
    }

    /// Replaces only what this work itself has written. A failure changes no file, and leaves none.
    pub fn write(&mut self, contents: &[u8]) -> Result<Option<Notice>, OutputError> {
        let notice = self.place(contents).map_err(|problem| self.output.error(problem))?;
        self.ours = Some(contents.to_vec());
        Ok(notice)
    }

    /// For work that took long and is then forgotten: if the place fails, it goes to a recovery file.
    pub fn write_or_recover(&mut self, contents: &[u8]) -> anyhow::Result<Option<Notice>> {
        self.write(contents).map_err(|failure| match recover(self.output.path(), contents) {
            Ok(path) => anyhow::anyhow!("{failure}; the result is in {} instead", name(&path)),
            Err(_) => anyhow::anyhow!("{failure}; nothing was written"),
        })
    }

    fn place(&mut self, contents: &[u8]) -> Result<Option<Notice>, Problem> {
        // The slow step comes first, which leaves another writer the least time between the look and the commit.
        let draft = self.output.draft(|file| file.write_all(contents))?;
        let from = self.output.path().to_owned();
        let found = match fs::read(&from) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            found => found?,
        };
        let is_other_work = !found.is_empty() && found != contents && self.ours.as_ref() != Some(&found);
        if is_other_work && self.ours.is_some() {
            let to = recover(&from, contents)?;
            self.output.move_to(&to);
            return Ok(Some(Notice::Moved { from, to }));
        }
        self.output.check()?;
        let notice = is_other_work.then(|| keep(&from)).transpose()?;
        draft.commit()?;
        Ok(notice)
    }
}

/// Copies a file that is about to be overwritten to `NAME.1.EXT`, or the next free number.
pub fn keep(path: &Path) -> io::Result<Notice> {
    let mut old = File::open(path)?;
    let to = fill(output::create_numbered(path, "")?, |copy| {
        let metadata = old.metadata()?;
        copy.set_permissions(metadata.permissions())?;
        io::copy(&mut old, copy)?;
        // The date helps to tell the numbered files apart, but not every file system lets it be set.
        let _ = metadata.modified().and_then(|time| copy.set_modified(time));
        Ok(())
    })?;
    Ok(Notice::Kept { from: path.into(), to })
}

fn recover(path: &Path, contents: &[u8]) -> io::Result<PathBuf> {
    fill(output::create_recovery_file(path)?, |file| file.write_all(contents))
}

/// Fills a file that was just created, or else removes it.
fn fill(
    (mut file, path): (File, PathBuf),
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<PathBuf> {
    if let Err(error) = write(&mut file).and_then(|()| file.sync_all()) {
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    Ok(path)
}

fn name(path: &Path) -> String {
    format!("{:.4096}", Quoted(&path.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const POEM: Kind = Kind { name: "a poem", recognise: |start| start.starts_with(b"O ") };

    #[test]
    fn only_its_own_earlier_state_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("poem.txt"), "O old").unwrap();
        let mut work = Work::prepare(&at("poem.txt"), POEM).unwrap();
        assert!(matches!(work.write(b"O one"), Ok(Some(Notice::Kept { .. }))));
        assert!(matches!(work.write(b"O two"), Ok(None)));
        fs::remove_file(at("poem.txt")).unwrap();
        assert!(matches!(work.write(b"O three"), Ok(None)));
        fs::write(at("poem.txt"), "milk").unwrap();
        assert!(matches!(work.write(b"O four"), Ok(Some(Notice::Moved { .. }))));
        assert!(matches!(work.write(b"O five"), Ok(None)));

        let read = |name| fs::read_to_string(at(name)).unwrap();
        assert_eq!(["poem.1.txt", "poem.txt", "poem.recovered-1.txt"].map(read), ["O old", "milk", "O five"]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }

    #[test]
    fn work_whose_place_was_taken_meanwhile_goes_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut work = Work::prepare(&folder.path().join("poem"), POEM).unwrap();
        fs::write(folder.path().join("poem"), "milk").unwrap();
        let message = work.write_or_recover(b"O new").unwrap_err().to_string();
        assert!(message.contains("other than a poem") && message.contains("poem.recovered-1"), "{message}");
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(["poem", "poem.recovered-1"].map(read), ["milk", "O new"]);
    }
}
