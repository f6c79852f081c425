//! A trained evaluation, and the choice between it and a stand-in.

use std::sync::{Arc, LazyLock};
use std::{fmt, io};

use super::{Basis, Domain, General, Network, WeightsError};
use crate::games::scramble::Rules;
use crate::host::Files;
use crate::lexicon::{Lexicon, TileSet};
use crate::text::Quoted;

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
    pub(crate) const BUILT_IN: &str = "default";

    /// Reads a file that `tilewright train` wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        Network::from_bytes(bytes).map(Arc::new).map(Self)
    }

    /// The built-in weights or a file's, or else a message that names the file.
    #[doc(hidden)]
    pub fn open(name: &str, files: &dyn Files) -> Result<Self, String> {
        if name.eq_ignore_ascii_case(Self::BUILT_IN) {
            return Ok(Self::default());
        }
        let refusal = |fault: &dyn fmt::Display| format!("{} {fault}", Quoted(name));
        match files.read(name, Network::MAX_FILE_BYTES) {
            Ok(bytes) => Self::from_bytes(&bytes).map_err(|fault| refusal(&fault)),
            Err(cause) if cause.kind() == io::ErrorKind::FileTooLarge => {
                Err(refusal(&WeightsError::NotWeights))
            }
            Err(cause) => Err(refusal(&format_args!("cannot be read: {cause}"))),
        }
    }

    /// Whether they were trained for these tiles and rules. The start square, open racks and the words may vary.
    pub fn fits(&self, tiles: &TileSet, rules: Rules) -> bool {
        *self.0.domain() == Domain::new(tiles, &rules)
    }

    /// These weights if they fit, and otherwise the general ones.
    #[doc(hidden)]
    pub fn network_for(&self, lexicon: &Lexicon, rules: &Rules) -> Arc<Network> {
        if self.fits(lexicon.tiles(), *rules) {
            Arc::clone(&self.0)
        } else {
            Arc::new(General::built_in().network(&Basis::new(lexicon, rules)))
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
