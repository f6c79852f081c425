//! Weights as bytes: a line of JSON, then little-endian 16-bit numbers.
//!
//! The numbers are each feature's row, and then for each phase the edge's weights and bias, and the gain's.

use serde::{Deserialize, Serialize};

use super::{Domain, HIDDEN, Head, Heads, Layout, Network, PHASES, Row};

const FORMAT: &str = "tilewright-weights";
const VERSION: u32 = 1;
const HEAD_NUMBERS: usize = HIDDEN + 1;

#[derive(Serialize, Deserialize)]
struct Header<Rest> {
    format: String,
    version: u32,
    domain: Rest,
}

/// Why bytes are not weights. Each message is meant to follow the file's name.
///
/// ```
/// use tilewright::search::{Weights, WeightsError};
///
/// let newer = br#"{"format":"tilewright-weights","version":99,"domain":null}"#;
/// assert_eq!(Weights::from_bytes(&[newer.as_slice(), b"\n"].concat()).err(), Some(WeightsError::Newer(99)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are another kind of file.
    #[error("is not a weights file; tilewright train writes one")]
    NotWeights,
    /// They are of this format, which a later release wrote.
    #[error("has weights of format {0}, which needs a newer Tilewright")]
    Newer(u32),
    /// They begin as weights do, but are cut short or changed.
    #[error("is a damaged weights file; copy or train it again")]
    Damaged,
}

impl Network {
    /// No network's file is larger.
    pub const MAX_FILE_BYTES: u64 = 4 << 20;

    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header { format: FORMAT.into(), version: VERSION, domain: &self.domain };
        let mut bytes = serde_json::to_vec(&header).expect("a header is plain data");
        bytes.push(b'\n');
        let heads = self.heads.iter().flat_map(|heads| [heads.edge, heads.gain]);
        let heads = heads.flat_map(|head| head.weights.0.into_iter().chain([head.bias]));
        bytes.extend(self.rows.iter().flat_map(|row| row.0).chain(heads).flat_map(i16::to_le_bytes));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (line, body) = bytes.split_at(memchr::memchr(b'\n', bytes).ok_or(WeightsError::NotWeights)? + 1);
        let header: Header<serde_json::Value> =
            serde_json::from_slice(line).map_err(|_| WeightsError::NotWeights)?;
        match (header.format == FORMAT, header.version) {
            (false, _) | (_, 0) => return Err(WeightsError::NotWeights),
            (true, VERSION) => {}
            (true, newer) => return Err(WeightsError::Newer(newer)),
        }
        let domain = Domain::deserialize(header.domain).map_err(|_| WeightsError::Damaged)?;

        let row_numbers = Layout::new(&domain).count() * HIDDEN;
        if body.len() != 2 * (row_numbers + 2 * PHASES * HEAD_NUMBERS) {
            return Err(WeightsError::Damaged);
        }
        let numbers: Vec<_> = body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (rows, heads) = numbers.split_at(row_numbers);
        let head = |nth: usize| {
            let numbers = &heads[nth * HEAD_NUMBERS..];
            Head { weights: Row(std::array::from_fn(|unit| numbers[unit])), bias: numbers[HIDDEN] }
        };
        let heads = std::array::from_fn(|phase| Heads { edge: head(2 * phase), gain: head(2 * phase + 1) });
        Ok(Self::new(domain, rows.as_chunks().0.iter().copied().map(Row).collect(), heads))
    }
}
