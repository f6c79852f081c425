//! Reading a reply. Its pairs come in the order that the protocol gives, and any after those are skipped.

use std::str::FromStr;

use nom::character::complete as character;
use strum::VariantArray;

use super::dialect::first_answer;
use super::{Attempt, Clocks, Done, GAMES, Reply};
use crate::game::{Error, GameOver, OptionKind, Score, Timing};
use crate::search::{Line, MoveReview, Notation, Player, PlayerSummary, ScoredMove, Verdict};
use crate::syntax::{Arguments, Keyword, ParseError, token};

type Read<T> = Result<T, ParseError>;

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Read<Self> {
        let line = line.trim_end_matches(['\r', '\n']);
        if let Some(own) = first_answer(GAMES.iter().filter_map(|game| game.read_reply(line))) {
            return own;
        }
        let (rest, first) = token(line).unwrap_or_default();
        let words = &mut Arguments::new("a reply", rest);
        Ok(match first.to_ascii_lowercase().as_str() {
            "id" => Self::Id { key: text(words)?, value: words.take_rest().into() },
            "option" => Self::Option { name: named(words, "name")?, kind: option_kind(words)? },
            "warning" => Self::Warning(words.take_rest().into()),
            "text" => Self::Text(rest.get(1..).unwrap_or_default().into()),
            "record" => Self::Record(Box::new(
                rest.parse().map_err(|fault: Error| ParseError::Unusable(fault.message))?,
            )),
            _ if first.starts_with('@') && words.peek().is_some_and(|next| !next.starts_with('@')) => {
                Self::At { prefix: first.into(), reply: Box::new(rest.parse()?) }
            }
            "table" => Self::Table(text(words)?),
            "clock" => Self::Clock(Clocks::read(words)?),
            "bag" => Self::Bag(words.number()?),
            "tile" => Self::Tile {
                letter: text(words)?,
                count: words.field("count")?,
                value: words.field("value")?,
                unseen: words.field("unseen")?,
            },
            "move" => match (ScoredMove::read(words)?, words.optional_field("nodes")?) {
                (scored, Some(nodes)) => Self::Branch { scored, nodes },
                (scored, None) => Self::Move(scored),
            },
            "info" => info(words)?,
            "review" => Self::Review(Box::new(review(words)?)),
            "summary" => Self::Summary(summary(words)?),
            "gameover" => Self::GameOver(GameOver::read(words)?),
            "word" => Self::Match(text(words)?),
            "definition" => Self::Definition(words.take_rest().into()),
            "ok" => Self::Ok(done(rest)?),
            "error" => Self::Error(Error { code: words.keyword()?, message: words.take_rest().into() }),
            "bestmove" => Self::BestMove(ScoredMove::<Attempt>::read(words)?.into()),
            "wgiok" => Self::WgiOk,
            "readyok" => Self::ReadyOk,
            _ => return Err(Arguments::new("a reply", line).expected("a reply")),
        })
    }
}

fn text(words: &mut Arguments<'_>) -> Read<String> {
    words.word("a word").map(String::from)
}

fn named(words: &mut Arguments<'_>, key: &str) -> Read<String> {
    words.literal(key).and_then(|()| text(words))
}

fn keyword<K: Keyword>(words: &mut Arguments<'_>, key: &str) -> Read<K> {
    words.literal(key).and_then(|()| words.keyword())
}

fn signed(words: &mut Arguments<'_>, key: &str) -> Read<i32> {
    words.literal(key).and_then(|()| words.value("a whole number", character::i32))
}

fn is_exact(words: &mut Arguments<'_>) -> Read<bool> {
    Ok(words.skip("exact") && words.yes_or_no()?)
}

fn option_kind(words: &mut Arguments<'_>) -> Read<OptionKind> {
    let kind = named(words, "type")?;
    words.literal("default")?;
    Ok(match kind.as_str() {
        "string" => OptionKind::String { default: words.take_rest().into() },
        "check" => OptionKind::Check { default: text(words)?.eq_ignore_ascii_case("true") },
        "spin" => {
            OptionKind::Spin { default: words.number()?, min: words.field("min")?, max: words.field("max")? }
        }
        "combo" => OptionKind::Combo {
            default: text(words)?,
            choices: std::iter::from_fn(|| words.skip("var").then(|| text(words))).collect::<Read<_>>()?,
        },
        _ => {
            return Err(ParseError::Expected {
                wanted: "string, check, spin or combo".into(),
                found: Some(kind),
            });
        }
    })
}

fn player(words: &mut Arguments<'_>) -> Read<Player> {
    words.literal("player").and_then(|()| Player::read(words))
}

/// `move MOVE points N spread X win P`.
fn line(words: &mut Arguments<'_>) -> Read<Line<Attempt>> {
    let scored = words.literal("move").and_then(|()| ScoredMove::read(words))?;
    Ok(Line {
        scored,
        spread: signed(words, "spread")?,
        win: words.field("win")?,
        is_exact: false,
        variation: Vec::new(),
    })
}

fn info(words: &mut Arguments<'_>) -> Read<Reply> {
    let (rank, line, nodes) = (words.field("multipv")?, line(words)?, words.field("nodes")?);
    let (is_exact, timing) = (is_exact(words)?, Timing::read(words)?);
    let variation = if words.skip("pv") { words.list(Attempt::read)? } else { Vec::new() };
    Ok(Reply::Info { rank, line: Line { is_exact, variation, ..line }, nodes, timing })
}

fn review(words: &mut Arguments<'_>) -> Read<MoveReview<Attempt>> {
    let (ply, player, played) = (words.field("ply")?, player(words)?, line(words)?);
    let mv = words.literal("best").and_then(|()| Attempt::read(words))?;
    let scored = ScoredMove { mv, points: words.optional_field("bestpoints")?.unwrap_or(0) };
    let (spread, win, verdict) =
        (signed(words, "bestspread")?, words.field("bestwin")?, keyword(words, "verdict")?);
    let is_exact = is_exact(words)?;
    let best = Line { scored, spread, win, is_exact, variation: Vec::new() };
    Ok(MoveReview { ply, player, played: Line { is_exact, ..played }, best, verdict })
}

fn summary(words: &mut Arguments<'_>) -> Read<PlayerSummary> {
    let (player, moves, mean_loss) = (player(words)?, words.field("moves")?, words.field("loss")?);
    let mut summary = PlayerSummary { player, moves, mean_loss, counts: Default::default() };
    for (count, verdict) in summary.counts.iter_mut().zip(Verdict::VARIANTS) {
        *count = words.field(verdict.name())?;
    }
    Ok(summary)
}

fn done(rest: &str) -> Read<Done> {
    if let Some(own) = first_answer(GAMES.iter().filter_map(|game| game.read_done(rest))) {
        return own;
    }
    let words = &mut Arguments::new("a reply", rest);
    Ok(match words.optional(token).unwrap_or_default().to_ascii_lowercase().as_str() {
        "words" => match (words.number::<u32>()?, words.optional_field("skipped")?) {
            (count, Some(skipped)) if words.skip("commonness") => {
                Done::Lexicon { words: count as usize, skipped, knows_commonness: words.skip("known") }
            }
            (count, Some(skipped)) => Done::Loaded { words: count as usize, skipped },
            (count, None) => Done::Score(Score { words: count, points: words.field("points")? }),
        },
        "tiles" => Done::Tiles(words.number()?),
        "seed" => Done::Dealt { seed: words.number()? },
        "points" => Done::Points(words.number()?),
        "ply" => Done::Ply { ply: words.number()?, plies: words.field("plies")? },
        "count" => Done::Count(words.number()?),
        "nodes" => Done::Nodes(words.number()?),
        "valid" => Done::Valid(words.yes_or_no()?),
        _ => Done::Plain,
    })
}
