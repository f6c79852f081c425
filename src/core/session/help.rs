//! `wgi` and `help`: the engine describes itself.

use super::Client;
use super::options::options;
use crate::wgi::{Done, Error, GAMES, PROTOCOL_VERSION, Reply, rows_named, verbs};

pub(super) fn introduce(client: &mut dyn Client) -> Reply {
    let identity = [
        ("name", format!("Tilewright {}", env!("CARGO_PKG_VERSION"))),
        ("author", "the Tilewright developers".into()),
        ("protocol", PROTOCOL_VERSION.to_string()),
    ];
    identity.into_iter().for_each(|(key, value)| client.reply(Reply::Id { key: key.into(), value }));
    options().for_each(|option| client.reply(Reply::Option { name: option.name.into(), kind: option.kind }));
    Reply::WgiOk
}

pub(super) fn help(topic: Option<&str>, client: &mut dyn Client) -> Result<Done, Error> {
    let lines = topic.map_or_else(|| Ok(summary()), explanation)?;
    lines.into_iter().for_each(|line| client.reply(Reply::Text(line)));
    Ok(Done::Plain)
}

fn summary() -> Vec<String> {
    let is_first = |&(at, name): &(usize, &str)| verbs().position(|verb| verb.name == name) == Some(at);
    let firsts = verbs().enumerate().filter(|(at, verb)| is_first(&(*at, verb.name)));
    firsts.map(|(_, verb)| row(verb.name, verb.purpose)).collect()
}

fn explanation(name: &str) -> Result<Vec<String>, Error> {
    let rows = rows_named(name)?;
    let mut lines =
        Vec::from_iter(rows.iter().flat_map(|verb| verb.usages()).chain([rows[0].purpose.into()]));
    match rows[0].name {
        "setoption" => lines.extend(options().map(|option| row(option.name, option.meaning))),
        "newgame" => {
            for game in GAMES {
                lines.push(row(game.name(), &format!("Start {}, whose keys follow", game.title())));
                lines.extend(game.keys().iter().map(|key| row(key.name, key.meaning)));
            }
        }
        _ => lines.extend(rows.iter().flat_map(|verb| (verb.keys)()).map(|key| row(key.name, key.meaning))),
    }
    Ok(lines)
}

fn row(name: &str, meaning: &str) -> String {
    format!("{name:<17}{meaning}")
}
