//! `wgi` and `help`: the engine describes itself.

use strum::VariantArray;

use super::Client;
use super::options::OPTIONS;
use crate::syntax::Keyword;
use crate::wgi::{Done, Error, PROTOCOL_VERSION, Reply, Verb};

pub(super) fn introduce(client: &mut dyn Client) -> Reply {
    let identity = [
        ("name", format!("Tilewright {}", env!("CARGO_PKG_VERSION"))),
        ("author", "the Tilewright developers".into()),
        ("protocol", PROTOCOL_VERSION.to_string()),
    ];
    identity.into_iter().for_each(|(key, value)| client.reply(Reply::Id { key: key.into(), value }));
    OPTIONS
        .iter()
        .for_each(|option| client.reply(Reply::Option { name: option.name.into(), kind: option.kind() }));
    Reply::WgiOk
}

pub(super) fn help(topic: Option<&str>, client: &mut dyn Client) -> Result<Done, Error> {
    let rows = match topic.map(Verb::parse).transpose()? {
        None => Verb::VARIANTS.iter().map(|verb| (verb.name(), verb.purpose())).collect(),
        Some(verb) => {
            [verb.usage(), verb.purpose().into()]
                .into_iter()
                .for_each(|line| client.reply(Reply::Text(line)));
            let options = OPTIONS.iter().map(|option| (option.name, option.meaning));
            if verb == Verb::SetOption { options.collect() } else { verb.keys() }
        }
    };
    rows.into_iter().for_each(|(name, meaning)| client.reply(Reply::Text(format!("{name:<17}{meaning}"))));
    Ok(Done::Plain)
}
