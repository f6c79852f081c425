//! Everything that decides a match's games. Games under two configurations are never mixed.

use std::collections::HashSet;
use std::num::NonZero;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tilewright_core::text::{Quoted, is_disruptive};

use super::checksums::{Checksums, sha256};
use super::deals::Deals;
use super::difference::Difference;
use super::limits::MoveLimits;
use super::program::Program;
use super::schedule::Tournament;
use crate::referee::game_type::GameType;
use crate::referee::stats::Sprt;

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
    #[serde(default, skip_serializing_if = "Checksums::is_empty")]
    pub sha256: Checksums,
    pub options: Vec<(String, String)>,
    pub limits: MoveLimits,
    /// The command line gave it no name, so it is called after its program.
    #[serde(skip)]
    pub is_unnamed: bool,
}

impl EngineConfig {
    /// The first of the settings that differs. `path` names the engine.
    pub fn difference(&self, other: &Self, path: &str) -> Option<Difference> {
        let by_key = |engine: &Self| {
            let options = engine.options.iter().map(|(name, value)| (name.clone(), json!(value)));
            let (name, sha256, no_options) = Default::default();
            let mut settings = json!(Self { name, sha256, options: no_options, ..engine.clone() });
            // The built-in engine is upgraded with the referee, and an upgrade must not end a match.
            if engine.program.cmd.is_none() {
                settings["id"].take();
            }
            settings["option"] = Value::Object(options.collect());
            settings
        };
        let in_order =
            || Difference::between(&format!("{path}.options"), &json!(self.options), &json!(other.options));
        Difference::between(path, &by_key(self), &by_key(other))
            .or_else(in_order)
            .or_else(|| self.sha256.difference(&other.sha256))
    }
}

/// Which word list, tile set or openings a match has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fingerprint {
    /// A built-in name or a path, for replays. Machines may differ in it.
    pub source: String,
    pub count: usize,
    /// Of the plain form, which for words and tiles is the file that the engines are given.
    pub sha256: String,
}

impl Fingerprint {
    pub fn new(source: &str, count: usize, plain: &[u8]) -> Self {
        let sha256 = sha256(plain).expect("memory can be read");
        Self { source: source.replace(is_disruptive, "?"), count, sha256 }
    }
}

/// The number of pairs, the shard and the concurrency are left out, so that a match can be extended or split.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Config {
    pub engines: Vec<EngineConfig>,
    pub tournament: Tournament,
    #[serde(default, skip_serializing_if = "GameType::is_default")]
    pub game_type: GameType,
    /// The keys that follow `newgame` and the game's name.
    pub rules: String,
    #[serde(flatten)]
    pub deals: Deals,
    pub lexicon: Fingerprint,
    pub tiles: Fingerprint,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub openings: Option<Fingerprint>,
    pub sprt: Option<Sprt>,
    /// In a Swiss, the pairs that each meeting plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round_pairs: Option<NonZero<u32>>,
}

impl Config {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.engines.iter().map(|engine| &engine.name)
    }

    /// The rules, after the game's name unless that is the default.
    pub fn rules_in_full(&self) -> String {
        if self.game_type.is_default() {
            self.rules.clone()
        } else {
            format!("{} {}", self.game_type.name(), self.rules)
        }
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.names().position(|known| known == name)
    }

    /// The first way in which `other` is another match. Either may have engines that the other lacks.
    pub fn difference(&self, other: &Self) -> Option<Difference> {
        let changed_engine = || {
            self.engines.iter().enumerate().find_map(|(index, ours)| {
                let theirs = &other.engines[other.index_of(&ours.name)?];
                let difference = ours.difference(theirs, &format!("engines[{index}]"))?;
                Some(Difference {
                    key: format!("engine {} differs: {}", Quoted(&ours.name), difference.key),
                    ..difference
                })
            })
        };
        let [our_seed, their_seed] = [self, other].map(|config| json!(config.deals.seed()));
        let other_deals = Difference::between("seed", &our_seed, &their_seed)
            .filter(|_| !self.deals.agree_with(other.deals));
        Difference::between("", &self.terms(), &other.terms()).or(other_deals).or_else(changed_engine)
    }

    /// The first way in which `other` has other rules, words or tiles.
    pub fn game_difference(&self, other: &Self) -> Option<Difference> {
        let (ours, theirs) = (self.terms(), other.terms());
        ["game_type", "rules", "lexicon", "tiles"]
            .iter()
            .find_map(|key| Difference::between(key, &ours[key], &theirs[key]))
    }

    /// The two lists of engines, for a message.
    pub fn field_difference(&self, other: &Self) -> Option<Difference> {
        let [ours, theirs] = [self, other].map(|config| json!(Vec::from_iter(config.names())));
        Difference::between("list of engines", &ours, &theirs)
    }

    /// All that stays the same while engines come and go.
    fn terms(&self) -> Value {
        let mut terms = json!(Self { engines: Vec::new(), deals: Deals::Fresh, ..self.clone() });
        terms["game_type"] = json!(self.game_type);
        for file in ["lexicon", "tiles", "openings"] {
            terms[file].as_object_mut().map(|fingerprint| fingerprint.remove("source"));
        }
        if self.sprt.is_some() {
            terms["sprt"]["engines"] = json!(Vec::from_iter(self.names()));
        }
        if self.tournament == Tournament::Gauntlet {
            terms["first engine"] = json!(self.names().next());
        }
        terms
    }

    /// An unnamed engine's number depends on the others in the command. It keeps the name that it has in `known`.
    pub fn adopt_names(&mut self, known: &Self) {
        let is_same = |ours: &EngineConfig, theirs| ours.difference(theirs, "").is_none();
        let is_settled = |ours: &EngineConfig| {
            !ours.is_unnamed || known.index_of(&ours.name).is_some_and(|at| is_same(ours, &known.engines[at]))
        };
        let mut taken: HashSet<_> =
            self.engines.iter().filter(|ours| is_settled(ours)).map(|ours| ours.name.clone()).collect();
        for ours in self.engines.iter_mut().filter(|ours| !is_settled(ours)) {
            let stem = ours.program.stem();
            let is_free = |name: &String| name.starts_with(&stem) && !taken.contains(name);
            if let Some(theirs) = known.engines.iter().find(|it| is_free(&it.name) && is_same(ours, it)) {
                ours.name.clone_from(&theirs.name);
                taken.insert(ours.name.clone());
            }
        }
    }
}
