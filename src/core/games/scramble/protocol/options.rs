//! The options that only Scramble has.

use std::convert::Infallible;

use crate::game::{ErrorCode, OptionRow, Setter, Success};
use crate::games::scramble::search::Weights;
use crate::search::Searcher;

pub(super) const OPTIONS: &[OptionRow<Success<Infallible>>] = &[
    OptionRow {
        name: "Weights",
        meaning: "The evaluation: default, or a file from tilewright train",
        setter: Setter::File {
            default: Weights::BUILT_IN,
            is_built_in: |name| name.eq_ignore_ascii_case(Weights::BUILT_IN),
            open: |context, name, output| {
                output.flush();
                let weights = Weights::open(name, &*context.host.files);
                context.searcher.set_weights(weights.map_err(|fault| ErrorCode::File.because(fault))?);
                Ok(Success::Plain)
            },
        },
    },
    OptionRow {
        name: "Shutout",
        meaning: "Lets best take the forced win under start any",
        setter: Setter::Check(false, Searcher::set_shutout),
    },
];
