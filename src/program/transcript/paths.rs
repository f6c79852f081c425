//! Naming files in a recording, so that it holds wherever its project is checked out.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, io};

use super::request::Request;

/// An engine's paths start at its own folder, and a transcript's at the transcript's.
pub struct Folders {
    engine: PathBuf,
    recording: PathBuf,
}

impl Folders {
    pub fn of_recording(path: &Path) -> io::Result<Self> {
        let engine = fs::canonicalize(".")?;
        Ok(Self { recording: fs::canonicalize(engine.join(path).with_file_name(""))?, engine })
    }

    /// The command, with any file named from the recording's folder.
    pub fn portable(&self, command: &str) -> String {
        let renamed = Request(command)
            .split_at_path()
            .and_then(|(head, name)| Some(head.to_owned() + &self.rename(name)?));
        renamed.unwrap_or_else(|| command.into())
    }

    fn rename(&self, name: &str) -> Option<String> {
        // A name may end with a way to read the file, as in `hu.dic#stems`.
        let unmarked = name.rsplit_once('#').map_or(name, |(file, _)| file);
        let path = Path::new(name);
        if !path.is_file() && !Path::new(unmarked).is_file() {
            return None;
        }
        let whole = if path.is_absolute() {
            // A file outside both folders, as in /usr/share/dict, does not move with the project.
            let whole = fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?);
            let is_inside = |folder: &PathBuf| folder.parent().is_some() && whole.starts_with(folder);
            (is_inside(&self.engine) || is_inside(&self.recording)).then_some(whole)?
        } else {
            (self.engine != self.recording).then(|| self.engine.join(path))?
        };
        let relative = pathdiff::diff_paths(whole, &self.recording)?.to_str()?.replace(MAIN_SEPARATOR, "/");
        // A bare word could be a built-in name.
        Some(if relative.contains(['.', '/']) { relative } else { format!("./{relative}") })
    }
}
