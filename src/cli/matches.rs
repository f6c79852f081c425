//! The arguments of `match`, `report` and `compliance`.

use super::MaterialFlags;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self, _materials: &MaterialFlags) -> anyhow::Result<()> {
        match self {}
    }
}
