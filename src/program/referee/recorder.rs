//! A match file and its history, kept in step.

use super::history::History;
use super::match_file::{GameRecord, MatchFileError, Writer};
use super::progress::ProgressMode;
use super::setup::Stage;
use crate::files::append_only::Recovery;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error("{0}")]
    Moved(Recovery),
}

pub struct Recorder {
    history: History,
    /// A dry run has none.
    writer: Option<Writer>,
    progress_mode: ProgressMode,
    /// Set once the games are no longer in the file that the user named.
    moved: Option<Recovery>,
}

impl Recorder {
    pub fn new(mut history: History, writer: Option<Writer>, progress_mode: ProgressMode) -> Self {
        // The writer has dropped any line that was cut off.
        history.torn = 0;
        Self { history, writer, progress_mode, moved: None }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn begin(&mut self, stage: Stage) -> Result<(), MatchFileError> {
        self.write(|writer| writer.begin(&stage))?;
        self.history.enter(stage);
        Ok(())
    }

    pub fn record(&mut self, game: &GameRecord) -> Result<(), MatchFileError> {
        self.write(|writer| writer.append(game))?;
        self.history.add(game);
        Ok(())
    }

    /// The history, and what is wrong if the file that the user named does not hold all of it.
    pub fn finish(mut self) -> (History, Option<RecordError>) {
        let unsaved = self.write(Writer::finish).err().map(RecordError::from);
        (self.history, unsaved.or(self.moved.map(RecordError::Moved)))
    }

    /// Leaves the file as it was found.
    pub fn roll_back(self) {
        self.writer.into_iter().for_each(Writer::roll_back);
    }

    fn write(
        &mut self,
        write: impl FnOnce(&mut Writer) -> Result<Option<Recovery>, MatchFileError>,
    ) -> Result<(), MatchFileError> {
        // Once a write has failed, no file has every game.
        let written = self.writer.as_mut().map(write).transpose().inspect_err(|_| self.moved = None);
        if let Some(recovery) = written?.flatten() {
            self.progress_mode.print(&format!("warning: {recovery}"));
            if matches!(recovery, Recovery::Moved { .. }) {
                self.moved = Some(recovery);
            }
        }
        Ok(())
    }
}
