//! How two configurations differ, in words.

use std::fmt;

use serde_json::Value;
use tilewright_core::text::{Quoted, is_disruptive};

/// Displays as a clause that can follow "whose": `seed is 0, not 1`.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub(super) key: String,
    pub(super) values: [String; 2],
}

impl Difference {
    /// The first, if there is one. `path` names the two values.
    pub fn between(path: &str, ours: &Value, theirs: &Value) -> Option<Self> {
        match (ours, theirs) {
            _ if ours == theirs => None,
            (Value::Object(left), Value::Object(right)) => (left.keys().chain(right.keys()))
                .find_map(|key| Self::between(&format!("{path}.{key}"), &ours[key], &theirs[key])),
            _ => {
                Some(Self { key: path.trim_start_matches('.').into(), values: [ours, theirs].map(describe) })
            }
        }
    }

    /// The same difference from the other side.
    pub fn reversed(mut self) -> Self {
        self.values.reverse();
        self
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A key can be the name of an option or a file.
        let key = self.key.replace(is_disruptive, "?");
        write!(f, "{key:.200} is {}, not {}", self.values[0], self.values[1])
    }
}

fn describe(value: &Value) -> String {
    match value {
        Value::Null => "unset".into(),
        Value::String(text) => format!("{:.120}", Quoted(text)),
        Value::Array(items) => {
            let more = if items.len() > 8 { ", ..." } else { "" };
            format!("[{}{more}]", Vec::from_iter(items.iter().take(8).map(describe)).join(", "))
        }
        Value::Object(_) => "set".into(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_key_cannot_steer_a_terminal() {
        let difference = Difference::between("option", &json!({"\u{1b}[2J": 1}), &json!({})).unwrap();
        assert_eq!(difference.to_string(), "option.?[2J is 1, not unset");
    }
}
