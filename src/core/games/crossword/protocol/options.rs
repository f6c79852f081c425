//! The options that crossword reads.

use super::CrosswordDone;
use crate::game::{ErrorCode, OptionRow, Setter, Success};
use crate::games::crossword::{Leaves, LeavesError};
use crate::text::Quoted;

const BUILT_IN: &str = "default";

pub(super) const OPTIONS: &[OptionRow<Success<CrosswordDone>>] = &[OptionRow {
    name: "Weights",
    meaning: "The evaluation: default, or a file from tilewright train",
    setter: Setter::File {
        default: BUILT_IN,
        is_built_in,
        open: |context, name, _| {
            let leaves = if is_built_in(name) {
                Ok(Leaves::default())
            } else {
                let bytes = context.host.files.read(name, Leaves::MAX_FILE_BYTES);
                bytes.map_or(Err(LeavesError::NotLeaves), |bytes| Leaves::from_bytes(&bytes))
            };
            context.searcher.set_leaves(leaves.map_err(|fault| {
                let code =
                    if fault == LeavesError::NotLeaves { ErrorCode::WrongGame } else { ErrorCode::File };
                code.because(format!("{} {fault}", Quoted(name)))
            })?);
            Ok(Success::Plain)
        },
    },
}];

fn is_built_in(name: &str) -> bool {
    name.eq_ignore_ascii_case(BUILT_IN)
}
