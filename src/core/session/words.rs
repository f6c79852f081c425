//! `check`, `define`, `lexicon` and `words`: asking about the word list.

use super::Client;
use crate::lexicon::{Lexicon, SpellError};
use crate::wgi::{Done, Error, Reply, WordsRequest};

pub(super) fn check(word: &str, lexicon: &Lexicon) -> Result<Done, Error> {
    match lexicon.alphabet().spell(word) {
        Err(too_long @ SpellError::TooLong) => Err(too_long.into()),
        _ => Ok(Done::Valid(lexicon.contains(word))),
    }
}

pub(super) fn define(word: &str, lexicon: &Lexicon, client: &mut dyn Client) -> Result<Done, Error> {
    check(word, lexicon)?;
    let definitions = lexicon.definitions(word);
    definitions.iter().for_each(|&text| client.reply(Reply::Definition(text.into())));
    Ok(Done::Count(definitions.len()))
}

pub(super) fn describe(lexicon: &Lexicon) -> Done {
    Done::Lexicon {
        words: lexicon.len(),
        skipped: lexicon.skipped(),
        knows_commonness: lexicon.knows_commonness(),
    }
}

pub(super) fn list(
    request: &WordsRequest,
    lexicon: &Lexicon,
    client: &mut dyn Client,
) -> Result<Done, Error> {
    let mut count = 0;
    for id in lexicon.matching_ids(&request.query)? {
        if request.limit.is_none_or(|limit| (count as u64) < limit) {
            client.reply(Reply::Match(lexicon.text(id)));
        }
        count += 1;
    }
    Ok(Done::Count(count))
}
