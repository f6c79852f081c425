//! Writing the files that users name, so that no command destroys one.
//!
//! An [`Output`] replaces an earlier file of its kind, so it is for what can be made again, such as a report. What
//! cannot, such as a saved game or weights, is written as [`Work`](super::work::Work).

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use tilewright_core::text::Quoted;

use super::sharing;

/// How much of an old file a recogniser is shown.
const RECOGNISED_BYTES: u64 = 16 << 20;
/// As in Linux.
const MOST_LINKS: usize = 40;

/// What a command writes, and so the only thing that it may replace.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// As in "it holds something other than a saved game".
    pub name: &'static str,
    /// Whether a file that is not empty is of this kind, by its first 16 MiB.
    pub recognise: fn(&[u8]) -> bool,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {problem}", Quoted(&.path.to_string_lossy()))]
pub struct OutputError {
    path: PathBuf,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("there is no such folder")]
    NoFolder,
    #[error("it is a folder; name a file")]
    Folder,
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its symbolic links go round in a circle")]
    LinkLoop,
    #[error("it is in use, as a log or by a match; name another file")]
    InUse,
    #[error("another run is writing it; give each running command or shard a file of its own")]
    Busy,
    #[error("another program has it open; close it there, or name another file")]
    OpenElsewhere,
    #[error("it holds something other than {0}; name another file")]
    Foreign(&'static str),
    #[error("{0}")]
    Io(io::Error),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NoFolder,
            _ if sharing::is_violation(&error) => Self::OpenElsewhere,
            _ => Self::Io(error),
        }
    }
}

/// A place where a file of one kind can be written, once or many times.
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    kind: Kind,
}

impl Output {
    /// Checks the place, and changes nothing. Call it before the work starts.
    pub fn prepare(path: &Path, kind: Kind) -> Result<Self, OutputError> {
        let output = Self { path: path.into(), kind };
        let trial = output.check().and_then(|target| Ok(AtomicWriteFile::open(target)?.discard()?));
        trial.map_err(|problem| output.error(problem))?;
        Ok(output)
    }

    /// At every moment the file holds either all of its old contents or all of the new.
    pub fn write(&self, contents: &[u8]) -> Result<(), OutputError> {
        self.write_with(|file| file.write_all(contents))
    }

    /// As [`Output::write`], for contents that come a piece at a time.
    pub fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), OutputError> {
        let replace = || {
            let draft = self.draft(fill)?;
            // Something else may have taken the place since it was last checked.
            self.check()?;
            Ok(draft.commit()?)
        };
        replace().map_err(|problem| self.error(problem))
    }

    /// The new contents, safe on disk. Unless it is committed, it leaves no trace.
    pub(super) fn draft(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<AtomicWriteFile, Problem> {
        let mut buffer = BufWriter::new(AtomicWriteFile::open(locate(&self.path)?)?);
        fill(&mut buffer)?;
        let draft = buffer.into_inner().map_err(io::Error::from)?;
        draft.sync_all()?;
        Ok(draft)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn move_to(&mut self, path: &Path) {
        self.path = path.into();
    }

    /// Returns the file that writing would replace or create.
    pub(super) fn check(&self) -> Result<PathBuf, Problem> {
        let target = locate(&self.path)?;
        if !target.exists() {
            return Ok(target);
        }
        // Renaming asks only the folder's permission, so the file's is asked here.
        if fs::metadata(&target)?.permissions().readonly() {
            return Err(Problem::ReadOnly);
        }
        let mut start = Vec::new();
        File::options()
            .read(true)
            .write(true)
            .open(&target)?
            .take(RECOGNISED_BYTES)
            .read_to_end(&mut start)?;
        if !start.is_empty() && !(self.kind.recognise)(&start) {
            return Err(Problem::Foreign(self.kind.name));
        }
        if start.is_empty() && sharing::is_in_use(&target) {
            return Err(Problem::InUse);
        }
        Ok(target)
    }

    pub(super) fn error(&self, problem: Problem) -> OutputError {
        OutputError { path: self.path.clone(), problem }
    }
}

/// Checks the place of a file that is appended to, and not replaced.
pub fn check_place(path: &Path) -> Result<(), OutputError> {
    locate(path).map(drop).map_err(|problem| OutputError { path: path.into(), problem })
}

/// Where the regular file that `path` names is, or would be, past any symbolic links.
pub fn locate(path: &Path) -> Result<PathBuf, Problem> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(Problem::Folder),
        Ok(found) if !found.is_file() => return Err(Problem::NotAFile),
        _ => {}
    }
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        // `file_name` overlooks a final `/` or `/.`.
        let text = path.as_os_str().as_encoded_bytes();
        if !path.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes())) {
            return Err(Problem::Folder);
        }
        path = path::absolute(path)?;
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) if folder_of(&path).is_dir() => return Ok(path),
            Err(_) => return Err(Problem::NoFolder),
        }
    }
    Err(Problem::LinkLoop)
}

/// A new file for work that cannot go to `path`: `NAME.recovered-1.EXT` or the next free number, beside it or
/// else in the temporary folder.
pub fn create_recovery_file(path: &Path) -> io::Result<(File, PathBuf)> {
    let in_temp_dir = std::env::temp_dir().join(path.file_name().unwrap_or_default());
    create_numbered(path, "recovered-").or_else(|_| create_numbered(&in_temp_dir, "recovered-"))
}

/// Creates `NAME.{label}1.EXT` beside `path`, or the first such name that is free.
pub(super) fn create_numbered(path: &Path, label: &str) -> io::Result<(File, PathBuf)> {
    for number in 1.. {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(".{label}{number}"));
        name.extend(path.extension().into_iter().flat_map(|extension| [".".as_ref(), extension]));
        let numbered = folder_of(path).join(name);
        match File::create_new(&numbered) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((created?, numbered)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Makes a write past `ulimit -f` fail like any other. The signal would kill the process in the middle of a file.
pub fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    const POEM: Kind = Kind { name: "a poem", recognise: |start| start.starts_with(b"O ") };

    #[test]
    fn a_wrong_place_is_refused_by_its_cause_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("notes"), "milk").unwrap();
        fs::write(at("locked"), "O no").unwrap();
        fs::set_permissions(at("locked"), fs::Permissions::from_mode(0o444)).unwrap();
        for (link, target) in [("to-notes", "notes"), ("circle", "circle"), ("astray", "absent/poem")] {
            symlink(target, at(link)).unwrap();
        }
        for (name, cause) in [
            ("absent/poem", "no such folder"),
            ("notes/poem", "no such folder"),
            ("astray", "no such folder"),
            ("new/", "it is a folder"),
            ("new/.", "it is a folder"),
            (".", "it is a folder"),
            ("/dev/null", "not a regular file"),
            ("locked", "read-only"),
            ("circle", "in a circle"),
            ("notes", "something other than a poem"),
            ("to-notes", "something other than a poem"),
        ] {
            let message = Output::prepare(&at(name), POEM).unwrap_err().to_string();
            assert!(message.contains(cause), "{name}: {message}");
        }
        assert_eq!(fs::read_to_string(at("notes")).unwrap(), "milk");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 5);
    }

    #[test]
    fn links_and_permissions_outlast_a_write() {
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        symlink("file", &link).unwrap();
        let output = Output::prepare(&link, POEM).unwrap();
        assert!(!file.exists());
        output.write(b"O one").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        output.write(b"O two").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"O two");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_failed_write_keeps_the_old_file_and_so_does_a_newcomer() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("poem.txt");
        fs::write(&file, "O old").unwrap();
        let output = Output::prepare(&file, POEM).unwrap();
        let full = output.write_with(|draft| draft.write_all(b"O n").and(Err(ErrorKind::StorageFull.into())));
        assert!(full.unwrap_err().to_string().ends_with("no storage space"));
        assert_eq!(fs::read(&file).unwrap(), b"O old");

        fs::write(&file, "milk").unwrap();
        assert!(matches!(output.write(b"O new").unwrap_err().problem, Problem::Foreign(_)));
        assert_eq!(fs::read(&file).unwrap(), b"milk");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        for name in ["poem.recovered-1.txt", "poem.recovered-2.txt"] {
            assert_eq!(create_recovery_file(&file).unwrap().1, folder.path().join(name));
        }
    }
}
