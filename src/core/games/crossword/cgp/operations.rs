//! The operations that bear on the rules and the tiles.

use super::{Cgp, SetupError};
use crate::games::crossword::tile_sets::tile_set_named;
use crate::games::crossword::{ChallengeRule, Layout, Rules};
use crate::lexicon::TileSet;
use crate::text::Quoted;

/// Opcodes that are one of our rule keys under another name.
const RULE_KEYS: [(&str, &str); 4] =
    [("bb", "bingo"), ("cr", "challenge"), ("etl", "exchangemin"), ("mcnz", "maxzeros")];

impl Cgp {
    /// The rules as the operations change them, and a warning for each operation that is not acted on. One that would
    /// make this another game is refused.
    pub(super) fn apply_operations(
        &self,
        mut rules: Rules,
        set: &TileSet,
    ) -> Result<(Rules, Vec<String>), SetupError> {
        let mut warnings = Vec::new();
        for (opcode, operand) in &self.operations {
            let refusal = |why: &str| SetupError::Operation { opcode: opcode.clone(), why: why.into() };
            let mut warn = |why| {
                warnings.push(format!("{} is ignored: {why}", Quoted(format!("{opcode} {operand}").trim())))
            };
            let key = RULE_KEYS.iter().find(|(code, _)| code == opcode).map(|(_, key)| key);
            let is_known =
                key.is_some() || ["bdn", "ld", "lex", "var", "gid", "lm", "lmt"].contains(&opcode.as_str());
            if operand.split_whitespace().count() != usize::from(is_known) && (is_known || opcode == "oru") {
                return Err(refusal(
                    "it has the wrong number of operands; each operation ends with a semicolon",
                ));
            }
            match (opcode.as_str(), key) {
                (_, Some(key)) => {
                    rules = rules
                        .with_keys(&format!("{key} {operand}"))
                        .map_err(|error| refusal(&error.to_string()))?;
                }
                ("bdn", _) => match Layout::named(operand) {
                    Some(layout) => rules = rules.with_layout(layout),
                    None => warn("no layout has that name, so the game's own is used"),
                },
                ("ld", _) => match tile_set_named(operand) {
                    Some((_, named)) if named == *set || TileSet::built_in(operand).as_ref() == Some(set) => {
                    }
                    Some((name, _)) => {
                        return Err(refusal(&format!("the game has other tiles; set Tiles to {name}")));
                    }
                    None => warn("no tile set has that name, so the game's own is used"),
                },
                ("var", _)
                    if ["classic", "classic_super"].iter().any(|name| operand.eq_ignore_ascii_case(name)) => {
                }
                ("var", _) => return Err(refusal("only the classic game is played")),
                ("lex", _) => warn("the game's own word list is used"),
                ("ti" | "tmr" | "to", _) => warn("a position has no clock here"),
                ("gid" | "lm" | "lmt" | "oru", _) => {}
                _ => warn("it is no operation of CGP"),
            }
        }
        Ok((rules, warnings))
    }
}

/// The operations that say how `rules` differ from the usual ones, as far as CGP can.
pub(super) fn rule_operations(rules: &Rules) -> impl Iterator<Item = (&'static str, String)> {
    let usual = Rules::default();
    let operations = [
        rules.layout().foreign_name().map(|name| ("bdn", name.into())),
        (rules.bingo() != usual.bingo()).then(|| ("bb", rules.bingo().to_string())),
        (rules.challenge() != ChallengeRule::Void).then(|| ("cr", rules.challenge().to_string())),
        (rules.exchange_minimum() != usual.exchange_minimum())
            .then(|| ("etl", rules.exchange_minimum().to_string())),
        // With more players, our default is not CGP's.
        (rules.max_zeros() != usual.max_zeros() || rules.players() != usual.players())
            .then(|| ("mcnz", rules.max_zeros().to_string())),
    ];
    operations.into_iter().flatten()
}
