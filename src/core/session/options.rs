//! The table of options. These rows are every game's, and each game adds its own.

use std::time::Duration;

use std::collections::HashSet;

use strum::VariantArray;

use crate::game::{Context, Error, ErrorCode, OptionInfo, OptionRow, Output, Setter, WordGame};
use crate::games;
use crate::lexicon::{DEFAULT_NAME, TileSet, WordList};
use crate::search::{Level, MAX_THREADS, Opponent, Searcher};
use crate::syntax::{Keyword, nearest};
use crate::text::Quoted;
use crate::tile_play::search::endgame::BoundsTable;
use crate::wgi::{Done, GAMES, Listed};

const OPTIONS: &[OptionRow<Done>] = &[
    OptionRow {
        name: "Lexicon",
        meaning: "The word list: a built-in name, or a file",
        setter: Setter::File {
            default: DEFAULT_NAME,
            is_built_in: WordList::is_built_in,
            open: |context, name, output| {
                context.clear_caches();
                let lexicon = context.words.load_list(name, &*context.host.files, output)?;
                Ok(Done::Loaded { words: lexicon.len(), skipped: lexicon.skipped() })
            },
        },
    },
    OptionRow {
        name: "Tiles",
        meaning: "The tile set: a built-in name, or a file",
        setter: Setter::File {
            default: DEFAULT_NAME,
            is_built_in: |name| TileSet::built_in(name).is_some(),
            open: |context, name, output| {
                context.clear_caches();
                Ok(Done::Tiles(context.words.load_tiles(name, &*context.host.files, output)?.total()))
            },
        },
    },
    OptionRow {
        name: "Level",
        meaning: "How well to play",
        setter: Setter::Combo(Level::names, |searcher, place| searcher.set_level(Level::VARIANTS[place])),
    },
    OptionRow {
        name: "Threads",
        meaning: "How many threads search, and score piped trays",
        setter: Setter::Resource(1, 1..=MAX_THREADS as u64, |searcher, threads| {
            searcher.set_threads(threads).map_err(|refusal| ErrorCode::Limit.because(refusal))
        }),
    },
    OptionRow {
        name: "MultiPV",
        meaning: "How many moves go reports",
        setter: Setter::Spin(1, 1..=100, |searcher, lines| searcher.set_lines(lines as usize)),
    },
    OptionRow {
        name: "MoveOverhead",
        meaning: "Milliseconds kept back from each time limit",
        setter: Setter::Spin(10, 0..=60_000, |searcher, time| {
            searcher.set_move_overhead(Duration::from_millis(time))
        }),
    },
    OptionRow {
        name: "SearchSeed",
        meaning: "Varies the samples of best and the oversights of the easy levels",
        setter: Setter::Spin(0, 0..=u64::MAX, Searcher::set_seed),
    },
    OptionRow {
        name: "Hash",
        meaning: "MiB for the table that solves endgames",
        setter: Setter::Resource(
            BoundsTable::DEFAULT_MIB as u64,
            1..=BoundsTable::MAX_MIB as u64,
            |searcher, mib| searcher.set_hash(mib).map_err(|refusal| ErrorCode::Limit.because(refusal)),
        ),
    },
    OptionRow {
        name: "Opponent",
        meaning: "How best expects the other player to move",
        setter: Setter::Combo(Opponent::names, |searcher, place| {
            searcher.set_opponent(Opponent::VARIANTS[place])
        }),
    },
];

/// Every option once: the shared ones, and then each game's.
pub fn options() -> impl Iterator<Item = OptionInfo> {
    let mut names = HashSet::new();
    let all = OPTIONS.iter().map(OptionRow::info).chain(GAMES.iter().flat_map(|game| game.options()));
    all.filter(move |option| names.insert(option.name))
}

/// Several games may have an option of one name. It is set if any of them takes the value. One that refuses it with
/// `wrong-game` leaves the answer to the others.
pub(super) fn set(
    name: &str,
    value: &str,
    context: &mut Context,
    output: &mut dyn Output,
) -> Result<Done, Error> {
    let mut answers = Vec::new();
    macro_rules! set_in_games {
        ($($name:ident $folder:ident $new:ident;)*) => {
            $(if let Some(option) = find(games::$folder::Game::OPTIONS, name) {
                answers.push(option.set(value, context, output).map(games::$folder::Game::done));
            })*
        };
    }
    crate::with_games!(set_in_games);
    let relevance = |answer: &Result<_, Error>| {
        answer.as_ref().map_or_else(|fault| u8::from(fault.code != ErrorCode::WrongGame), |_| 2)
    };
    if let Some(answer) = answers.into_iter().max_by_key(relevance) {
        return answer;
    }
    let unknown = || {
        let meant = nearest(name, options().map(|option| option.name));
        let cure = meant.map_or("wgi lists them".into(), |name| format!("did you mean {name}?"));
        ErrorCode::BadValue.because(format!("{} is not an option; {cure}", Quoted(name)))
    };
    find(OPTIONS, name).ok_or_else(unknown)?.set(value, context, output)
}

fn find<'a, D>(rows: &'a [OptionRow<D>], name: &str) -> Option<&'a OptionRow<D>> {
    rows.iter().find(|option| option.name.eq_ignore_ascii_case(name))
}
