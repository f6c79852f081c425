//! A round's score sheet, as the engine tells it.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::boggle::Path;
use crate::engine::Session;
use crate::lexicon::Obscurity;
use crate::wgi::{BoggleCommand, Command, Error, Query, Reply, RuleKeys};

/// The words of a pocket dictionary.
const COMMON: Obscurity = Obscurity(35);

pub(super) struct Word {
    pub text: String,
    pub points: u32,
    pub path: Path,
    pub is_common: bool,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub min_length: usize,
    /// Every word on the tray, in alphabet order.
    pub words: Vec<Word>,
    /// In the order played.
    pub found: Vec<String>,
    pub score: u32,
    pub is_over: bool,
}

impl Sheet {
    pub fn of(session: &mut Session) -> Result<Self, Error> {
        let common: HashSet<_> = solve(session, Some(COMMON))?.map(|word| word.text).collect();
        let words = solve(session, None)?
            .map(|word| Word { is_common: common.contains(&word.text), ..word })
            .collect();
        let mut sheet = Self { words, ..Self::default() };
        sheet.update(session).map(|()| sheet)
    }

    pub fn update(&mut self, session: &mut Session) -> Result<(), Error> {
        self.found.clear();
        for reply in session.execute(&Command::State(None))? {
            match reply {
                Reply::BoggleRules { rules, .. } => self.min_length = rules.min_length,
                Reply::Found { word, .. } => self.found.push(word),
                Reply::Score(score) => self.score = score,
                Reply::RoundOver { .. } => self.is_over = true,
                _ => {}
            }
        }
        Ok(())
    }

    /// Common words first, then by points, then in alphabet order.
    pub fn missed(&self) -> Vec<&Word> {
        let found: HashSet<_> = self.found.iter().collect();
        let mut missed: Vec<_> = self.words.iter().filter(|word| !found.contains(&word.text)).collect();
        missed.sort_by_key(|word| Reverse((word.is_common, word.points)));
        missed
    }
}

fn solve(
    session: &mut Session,
    common: Option<Obscurity>,
) -> Result<impl Iterator<Item = Word> + use<>, Error> {
    let query = Query { tray: None, rules: RuleKeys { common, ..RuleKeys::default() } };
    Ok(session.execute(&Command::Boggle(BoggleCommand::Solve(query)))?.into_iter().filter_map(|reply| {
        match reply {
            Reply::Word { word, points, path } => Some(Word { text: word, points, path, is_common: false }),
            _ => None,
        }
    }))
}
