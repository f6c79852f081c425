//! The games' own commands and flags, gathered from the list of games.

use anyhow::Context;
use clap::{Arg, ArgMatches, Args, Error, FromArgMatches};

use crate::frontend::{Frontend, LexiconFlags, OptionFlag, wrong_call};
use crate::games;

macro_rules! gather {
    ($($variant:ident $folder:ident $new:ident;)*) => {
        pub(super) const ALL: &[&dyn Frontend] = &[$(&games::$folder::Frontend),*];

        #[derive(clap::Subcommand)]
        pub(super) enum Command {
            $(#[command(flatten)] $variant(games::$folder::Command),)*
        }

        impl Command {
            pub(super) fn run(self, words: LexiconFlags) -> anyhow::Result<()> {
                match self {
                    $(Self::$variant(command) => command.run(words),)*
                }
            }
        }
    };
}
tilewright_core::with_games!(gather);

pub(super) fn named(name: &str) -> anyhow::Result<&'static dyn Frontend> {
    ALL.iter().copied().find(|game| game.name() == name).with_context(|| format!("{name} is not a game"))
}

/// The flags for the games' options, as they were given before any subcommand.
pub(super) struct OptionFlags {
    /// Each with its game's name.
    given: Vec<(&'static str, &'static OptionFlag, String)>,
    subcommand: Option<String>,
}

fn option_flags() -> impl Iterator<Item = (&'static str, &'static OptionFlag)> {
    ALL.iter().flat_map(|game| game.option_flags().iter().map(|flag| (game.name(), flag)))
}

impl OptionFlags {
    /// Such a flag is for the engine, and for its game in the terminal.
    pub(super) fn add_to(self, words: &mut LexiconFlags) -> anyhow::Result<()> {
        for (game, OptionFlag { flag, option, .. }, value) in self.given {
            if self.subcommand.as_ref().is_some_and(|name| name != game) {
                return Err(wrong_call(format!("--{flag} here is for the engine itself, or for {game}")));
            }
            words.set_option(option, value);
        }
        Ok(())
    }
}

impl Args for OptionFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flag = |(_, it): (_, &OptionFlag)| {
            Arg::new(it.flag).long(it.flag).value_name(it.value_name).help(it.help)
        };
        command.args(option_flags().map(flag))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = option_flags()
            .filter_map(|(game, flag)| Some((game, flag, matches.get_one::<String>(flag.flag)?.clone())));
        Ok(Self { given: given.collect(), subcommand: matches.subcommand_name().map(String::from) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
