//! `--lexicon`, `--tiles`, and the other flags that set options.

use std::collections::BTreeMap;

use tilewright_core::lexicon::{DEFAULT_NAME, Lexicon, Loaded};
use tilewright_core::session::Session;
use tilewright_core::wgi::{Command, Reply};

use super::messages::complain;

/// Each option's name, and its flag's value.
pub type FlagOptions<'a> = Vec<(&'static str, &'a Option<String>)>;

#[derive(clap::Args, Clone, Debug)]
pub struct LexiconFlags {
    /// The word list: `english`, or a file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub lexicon: Option<String>,
    /// The tile set: a language, such as `english`, `german` or `spanish-double`, or a file
    #[arg(long, global = true, value_name = "NAME|FILE")]
    pub tiles: Option<String>,
    /// The games' own options.
    #[arg(skip)]
    pub others: BTreeMap<&'static str, Option<String>>,
}

impl LexiconFlags {
    /// The words and tiles, with any warnings sent to stderr.
    pub fn load(&self) -> anyhow::Result<Lexicon> {
        let [list, tiles] = [&self.lexicon, &self.tiles].map(|flag| flag.as_deref().unwrap_or(DEFAULT_NAME));
        let Loaded { value, warnings, .. } = Lexicon::load(list, tiles)?;
        warnings.iter().for_each(|warning| complain("warning", warning));
        Ok(value)
    }

    /// The options that the flags set, in the order to set them.
    pub fn options(&self) -> FlagOptions<'_> {
        let others = self.others.iter().map(|(&name, value)| (name, value));
        [("Tiles", &self.tiles), ("Lexicon", &self.lexicon)].into_iter().chain(others).collect()
    }

    /// Sets one of a game's own options.
    pub fn set_option(&mut self, name: &'static str, value: String) {
        self.others.insert(name, Some(value));
    }

    /// A session that uses the words and tiles, with any warnings sent to stderr.
    pub fn session(&self) -> anyhow::Result<Session> {
        let mut session = Session::new();
        for (name, flag) in self.options() {
            let Some(value) = flag else { continue };
            for reply in session.execute(&Command::set_option(name, value))? {
                if let Reply::Warning(warning) = reply {
                    complain("warning", warning);
                }
            }
        }
        Ok(session)
    }
}
