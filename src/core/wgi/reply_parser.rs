//! Reading a reply. Its pairs come in the order that the protocol gives, and any after those are skipped.

use std::str::FromStr;
use std::time::Duration;

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete as character;
use nom::combinator::value;
use nom::multi::separated_list1;
use strum::VariantArray;

use super::{BestMove, Done, Error, OptionKind, Reply, Timing};
use crate::games::boggle::{self, Path, RuleKeys, Score};
use crate::games::scramble::search::{Line, MoveReview, PlayerSummary};
use crate::games::scramble::{Move, Outcome, Rules, ScoredMove, Setup, read_scores};
use crate::search::Verdict;
use crate::syntax::{Arguments, Keys, Keyword, ParseError, token};

type Read<T> = Result<T, ParseError>;

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Read<Self> {
        let line = line.trim_end_matches(['\r', '\n']);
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
            "rules" if words.skip("boggle") => boggle_rules(words)?,
            "rules" => Self::ScrambleRules(
                words.literal("scramble").and_then(|()| Rules::default().read_keys(words))?.checked()?,
            ),
            "position" => Self::Position(Setup::read(words)?),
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
            "info" if words.skip("tray") => Self::TrayInfo {
                tray: text(words)?,
                score: score(words)?,
                nodes: words.field("nodes")?,
                timing: timing(words)?,
            },
            "info" => info(words)?,
            "review" => Self::Review(Box::new(review(words)?)),
            "summary" if rest.split_whitespace().nth(2) == Some("words") => Self::RoundSummary {
                player: words.literal("player").and_then(|()| boggle::Player::read(words))?,
                score: score(words)?,
                missed: words.field("missed")?,
                maximum: words.field("maximum")?,
            },
            "summary" => Self::Summary(summary(words)?),
            "gameover" if words.skip("points") => {
                Self::RoundOver { points: words.number()?, maximum: words.field("maximum")? }
            }
            "gameover" if rest.split_whitespace().nth(4) != Some("reason") => {
                Self::RoundOutcome(round_outcome(words)?)
            }
            "gameover" => Self::GameOver(outcome(words)?),
            "found" => Self::Found {
                word: text(words)?,
                points: words.field("points")?,
                player: any_player(words)?,
                is_shared: words.skip("shared") && yes_or_no(words)?,
            },
            "score" => Self::Score { points: words.number()?, player: any_player(words)? },
            "passed" => Self::Passed(words.literal("player").and_then(|()| boggle::Player::read(words))?),
            "missed" => Self::Missed {
                word: text(words)?,
                points: words.field("points")?,
                path: words.literal("path").and_then(|()| Path::read(words))?,
                is_common: words.literal("common").and_then(|()| yes_or_no(words))?,
                player: words.literal("player").and_then(|()| boggle::Player::read(words))?,
            },
            "word" => match (text(words)?, words.optional_field("points")?) {
                (word, Some(points)) => {
                    Self::Word { word, points, path: words.literal("path").and_then(|()| Path::read(words))? }
                }
                (word, None) => Self::Match(word),
            },
            "ok" => Self::Ok(done(words)?),
            "error" => Self::Error(Error { code: words.keyword()?, message: words.take_rest().into() }),
            "bestmove" => Self::BestMove(best_move(words)?),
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

fn yes_or_no(words: &mut Arguments<'_>) -> Read<bool> {
    words.value("yes or no", value(true, tag_no_case("yes")).or(value(false, tag_no_case("no"))))
}

fn is_exact(words: &mut Arguments<'_>) -> Read<bool> {
    Ok(words.skip("exact") && yes_or_no(words)?)
}

fn score(words: &mut Arguments<'_>) -> Read<Score> {
    Ok(Score { words: words.field("words")?, points: words.field("points")? })
}

fn timing(words: &mut Arguments<'_>) -> Read<Option<Timing>> {
    let Some(time) = words.optional_field("time")? else { return Ok(None) };
    Ok(Some(Timing { elapsed: Duration::from_millis(time), nodes_per_second: words.field("nps")? }))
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

fn any_player(words: &mut Arguments<'_>) -> Read<Option<boggle::Player>> {
    words.skip("player").then(|| boggle::Player::read(words)).transpose()
}

fn round_outcome(words: &mut Arguments<'_>) -> Read<boggle::Outcome> {
    named(words, "winner").and_then(|_| words.literal("scores"))?;
    words
        .value("scores, as in 3/7", separated_list1(character::char('/'), character::u32))
        .map(boggle::Outcome)
}

fn boggle_rules(words: &mut Arguments<'_>) -> Read<Reply> {
    let (tray, mut keys) = (named(words, "tray")?, RuleKeys::default());
    words.each_key(|key, words| keys.read_key(key, words))?;
    Ok(Reply::BoggleRules { tray, rules: keys.over(boggle::Rules::default()) })
}

/// `move MOVE points N spread X win P`.
fn line(words: &mut Arguments<'_>) -> Read<Line> {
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
    let (is_exact, timing) = (is_exact(words)?, timing(words)?);
    let variation = if words.skip("pv") { Move::read_list(words)? } else { Vec::new() };
    Ok(Reply::Info { rank, line: Line { is_exact, variation, ..line }, nodes, timing })
}

fn review(words: &mut Arguments<'_>) -> Read<MoveReview> {
    let (ply, player, played) = (words.field("ply")?, keyword(words, "player")?, line(words)?);
    let mv = words.literal("best").and_then(|()| Move::read(words))?;
    let scored = ScoredMove { mv, points: words.optional_field("bestpoints")?.unwrap_or(0) };
    let (spread, win, verdict) =
        (signed(words, "bestspread")?, words.field("bestwin")?, keyword(words, "verdict")?);
    let is_exact = is_exact(words)?;
    let best = Line { scored, spread, win, is_exact, variation: Vec::new() };
    Ok(MoveReview { ply, player, played: Line { is_exact, ..played }, best, verdict })
}

fn summary(words: &mut Arguments<'_>) -> Read<PlayerSummary> {
    let (player, moves, mean_loss) = (keyword(words, "player")?, words.field("moves")?, words.field("loss")?);
    let mut summary = PlayerSummary { player, moves, mean_loss, counts: Default::default() };
    for (count, verdict) in summary.counts.iter_mut().zip(Verdict::VARIANTS) {
        *count = words.field(verdict.name())?;
    }
    Ok(summary)
}

fn outcome(words: &mut Arguments<'_>) -> Read<Outcome> {
    named(words, "winner")?;
    Ok(Outcome {
        scores: words.literal("scores").and_then(|()| read_scores(words))?,
        ending: keyword(words, "reason")?,
    })
}

fn best_move(words: &mut Arguments<'_>) -> Read<BestMove> {
    let placement = Move::read_placement(words)?;
    let word = placement.is_none().then(|| text(words)).transpose()?;
    Ok(match (placement, word, words.optional_field("points")?) {
        (Some(mv), _, points) => BestMove::Scramble(ScoredMove { mv, points: points.unwrap_or(0) }),
        // Only its points tell the Boggle word PASS from a pass.
        (_, Some(word), points) if points.is_some() || !word.eq_ignore_ascii_case("pass") => {
            BestMove::Boggle { word, points: points.unwrap_or(0) }
        }
        _ => BestMove::Scramble(ScoredMove::PASS),
    })
}

fn done(words: &mut Arguments<'_>) -> Read<Done> {
    Ok(match words.optional(token).unwrap_or_default().to_ascii_lowercase().as_str() {
        "words" => match (words.number::<u32>()?, words.optional_field("skipped")?) {
            (count, Some(skipped)) => {
                let knows_commonness = words.skip("commonness").then(|| words.skip("known"));
                Done::Lexicon { words: count as usize, skipped, knows_commonness }
            }
            (count, None) => Done::Score(Score { words: count, points: words.field("points")? }),
        },
        "tiles" => Done::Tiles(words.number()?),
        "dice" => Done::Dice(words.number()?),
        "seed" => match (words.number()?, words.skip("tray")) {
            (seed, true) => Done::Rolled { seed, tray: text(words)? },
            (seed, false) => Done::Dealt { seed },
        },
        "points" => match (words.number()?, words.skip("path")) {
            (points, true) => Done::Found { points, path: Path::read(words)? },
            (points, false) => Done::Points(points),
        },
        "ply" => Done::Ply { ply: words.number()?, plies: words.field("plies")? },
        "count" => Done::Count(words.number()?),
        "nodes" => Done::Nodes(words.number()?),
        "valid" => Done::Valid(yes_or_no(words)?),
        "path" => Done::Path(Path::read(words)?),
        "tray" => Done::BestTray { tray: text(words)?, score: score(words)? },
        _ => Done::Plain,
    })
}
