//! Everything that decides a match's games. Games under two configurations are never mixed.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::limits::MoveLimits;
use super::program::Program;
use super::schedule::{Schedule, Tournament};
use crate::referee::stats::Sprt;
use crate::text::Quoted;

/// A report has a row and a column for each engine, so their number and their names are bounded.
const MOST_ENGINES: usize = 256;
const LONGEST_NAME: usize = 256;

/// Why these engines cannot make a match.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FieldError {
    #[error("a match has 2 to {MOST_ENGINES} engines, not {0}")]
    Size(usize),
    #[error("two engines are named {}, and each needs a name of its own", Quoted(.0))]
    SameName(String),
    #[error("the name {} is too long: an engine's has at most {LONGEST_NAME} characters", Quoted(.0))]
    LongName(String),
}

/// Checks the engines of a command line or of a match file.
pub fn check_field(field: &[EngineConfig]) -> Result<(), FieldError> {
    if !(2..=MOST_ENGINES).contains(&field.len()) {
        return Err(FieldError::Size(field.len()));
    }
    let mut taken = HashSet::new();
    field.iter().try_for_each(|EngineConfig { name, .. }| match name.chars().count() {
        length if length > LONGEST_NAME => Err(FieldError::LongName(name.clone())),
        _ if !taken.insert(name) => Err(FieldError::SameName(name.clone())),
        _ => Ok(()),
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EngineConfig {
    pub name: String,
    /// The engine's own `id name`, once it has given one.
    pub id: Option<String>,
    #[serde(flatten)]
    pub program: Program,
    pub options: Vec<(String, String)>,
    pub limits: MoveLimits,
}

/// Which word list or tile set a match has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fingerprint {
    /// A built-in name or a path, for replays. Machines may differ in it.
    pub source: String,
    pub count: usize,
    /// Of the plain file that the engines are given.
    pub sha256: String,
}

/// The number of pairs, the shard and the concurrency are left out, so that a match can be extended or split.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Config {
    pub engines: Vec<EngineConfig>,
    pub tournament: Tournament,
    /// The keys that follow `newgame scramble`.
    pub rules: String,
    pub seed: u64,
    pub lexicon: Fingerprint,
    pub tiles: Fingerprint,
    pub sprt: Option<Sprt>,
}

impl Config {
    pub fn schedule(&self) -> Schedule {
        Schedule::new(self.tournament, self.engines.len(), self.seed)
    }

    /// The first way in which `other` is another match, in words.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(|config| {
            let mut identity = json!(config);
            identity["lexicon"]["source"].take();
            identity["tiles"]["source"].take();
            identity
        });
        first_difference("", &ours, &theirs)
    }
}

fn first_difference(path: &str, ours: &Value, theirs: &Value) -> Option<String> {
    match (ours, theirs) {
        _ if ours == theirs => None,
        (Value::Object(left), Value::Object(right)) => (left.keys().chain(right.keys()))
            .find_map(|key| first_difference(&format!("{path}.{key}"), &ours[key], &theirs[key])),
        (Value::Array(left), Value::Array(right)) if left.len() == right.len() => {
            (0..left.len()).find_map(|at| first_difference(&format!("{path}[{at}]"), &ours[at], &theirs[at]))
        }
        _ => {
            Some(format!("{} is {}, not {}", path.trim_start_matches('.'), describe(theirs), describe(ours)))
        }
    }
}

fn describe(value: &Value) -> String {
    match value {
        Value::Null => "unset".into(),
        Value::String(text) => Quoted(text).to_string(),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(_) => "set".into(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}
