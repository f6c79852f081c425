//! The engine whose rating is fixed.

use serde::Serialize;
use tilewright_core::text::Quoted;

const HIGHEST_RATING: f64 = 1e6;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Anchor {
    pub name: String,
    pub rating: f64,
}

#[derive(Debug, thiserror::Error)]
pub enum AnchorError {
    #[error("no engine is named {}; --anchor takes NAME or NAME=RATING", Quoted(.0))]
    NoSuchEngine(String),
    #[error("the anchor's rating is a number within a million of zero, not {}", Quoted(.0))]
    Rating(String),
}

impl Anchor {
    /// Reads `NAME` or `NAME=RATING`. A name may itself hold a `=`.
    pub fn find(text: &str, names: &[&String]) -> Result<Self, AnchorError> {
        let is_known = |name: &str| names.iter().any(|&known| known == name);
        let (name, rating) = text.rsplit_once('=').filter(|_| !is_known(text)).unwrap_or((text, "0"));
        match rating.trim().parse::<f64>() {
            _ if !is_known(name) => Err(AnchorError::NoSuchEngine(name.into())),
            Ok(rating) if rating.abs() <= HIGHEST_RATING => Ok(Self { name: name.into(), rating }),
            _ => Err(AnchorError::Rating(rating.into())),
        }
    }
}
