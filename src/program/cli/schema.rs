//! `schema`: the tables of commands and options as JSON, for clients to check themselves against.

use serde_json::{Value, json};
use tilewright_core::game::{Sender, Stability, Verb};
use tilewright_core::session::options;
use tilewright_core::wgi::{GAMES, PROTOCOL_VERSION, verbs};

pub fn schema() -> Value {
    let options =
        options().map(|it| json!({ "name": it.name, "meaning": it.meaning, "type": it.kind.to_string() }));
    json!({
        "protocol": PROTOCOL_VERSION,
        "games": Vec::from_iter(GAMES.iter().map(|game| game.name())),
        "commands": Vec::from_iter(verbs().map(command)),
        "options": Vec::from_iter(options),
    })
}

fn command(verb: &'static Verb) -> Value {
    let keys = (verb.keys)()
        .into_iter()
        .map(|key| json!({ "name": key.name, "values": key.values, "meaning": key.meaning }));
    let owner = GAMES.iter().find(|game| game.verbs().iter().any(|own| own.usages() == verb.usages()));
    json!({
        "name": verb.name,
        "game": owner.map(|game| game.name()),
        "purpose": verb.purpose,
        "usage": verb.usages(),
        "keys": Vec::from_iter(keys),
        "replies": verb.replies,
        "changes": <&str>::from(verb.changes),
        "search": verb.is_search,
        "page": verb.sender <= Sender::Page,
        "stable": verb.stability == Stability::Stable,
    })
}
