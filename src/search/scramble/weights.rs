//! A trained evaluation, and the choice between it and a stand-in.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::{Domain, Network, WeightsError};
use crate::lexicon::{Lexicon, TileSet};
use crate::scramble::Rules;

/// An evaluation that `tilewright train` has learnt. The default is the built-in one, and a clone is cheap.
///
/// ```
/// use tilewright::scramble::Rules;
/// use tilewright::search::Weights;
/// use tilewright::TileSet;
///
/// assert!(Weights::default().fits(&TileSet::english(), Rules::tournament()));
/// assert!(!Weights::default().fits(&TileSet::english(), Rules::tournament().with_wrap(true)));
/// ```
#[derive(Clone)]
pub struct Weights(Arc<Network>);

impl Weights {
    /// Reads a file that `tilewright train` wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Network::from_bytes(bytes).map(Arc::new).map(Self)
    }

    /// Whether they were trained for these tiles and rules. The start square, open racks and the words may vary.
    pub fn fits(&self, tiles: &TileSet, rules: Rules) -> bool {
        *self.0.domain() == Domain::new(tiles, &rules)
    }

    /// These weights if they fit, and otherwise ones derived from the words.
    pub(crate) fn network_for(&self, lexicon: &Lexicon, rules: &Rules) -> Arc<Network> {
        if self.fits(lexicon.tiles(), *rules) {
            Arc::clone(&self.0)
        } else {
            Arc::new(Network::derived(lexicon, rules))
        }
    }
}

impl Default for Weights {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("evaluation/default.weights"))
                .expect("tests play with these weights")
        });
        BUILT_IN.clone()
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
