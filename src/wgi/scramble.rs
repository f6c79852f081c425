//! Scramble's moves, rules and positions as text.

use std::fmt;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_till1};
use nom::character::complete::{self as character, digit1, satisfy, space0, space1};
use nom::combinator::{all_consuming, eof, peek, recognize, value};
use nom::sequence::{preceded, separated_pair, terminated};
use unicode_normalization::UnicodeNormalization;

use super::arguments::{Arguments, Parsed, dimensions, write_key};
use super::{Error, ErrorCode, Keyword, Seed, Verb};
use crate::scramble::{Deal, Direction, Notation, Player, Rules, RulesDraft, Setup, Size, Square};
use crate::text::Quoted;

const EMPTY_RACK: &str = "-";

/// Displays [`Rules`] or a [`Setup`] as the protocol's keys.
#[derive(Clone, Copy, Debug)]
pub struct Wire<'a, T>(pub &'a T);

/// What follows `newgame scramble`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewScramble {
    pub rules: Rules,
    pub deal: Deal,
    pub seed: Option<Seed>,
}

impl NewScramble {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, Error> {
        arguments.skip("scramble");
        let (mut rules, mut deal, mut stacked, mut seed) = (RulesDraft::default(), Deal::Shuffle, None, None);
        arguments.each_key(|key, arguments| {
            match key {
                "seed" => seed = Some(Seed::read(arguments)?),
                "bag" => stacked = Some(Deal::Stacked(composed(arguments.word("the first tiles")?))),
                "deal" => {
                    let kinds = value(Deal::Shuffle, tag_no_case("shuffle"))
                        .or(value(Deal::Classic, tag_no_case("classic")));
                    deal = arguments.value("shuffle or classic", kinds)?;
                }
                _ => return read_rule(&mut rules, key, arguments),
            }
            Ok(true)
        })?;
        if stacked.is_some() && deal == Deal::Classic {
            return Err(
                ErrorCode::BadValue.because("bag and deal classic each set the tiles' order; give one")
            );
        }
        Ok(Self { rules: rules.check()?, deal: stacked.unwrap_or(deal), seed })
    }
}

impl fmt::Display for NewScramble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Wire(&self.rules).fmt(f)?;
        match &self.deal {
            Deal::Shuffle => {}
            Deal::Classic => f.write_str(" deal classic")?,
            Deal::Stacked(tiles) => write!(f, " bag {tiles}")?,
        }
        write_key(f, "seed", self.seed)
    }
}

/// Reads rule keys alone, such as `size 8x8 wrap on`, over those of `base`.
pub fn parse_rules(text: &str, base: Rules) -> Result<Rules, Error> {
    let mut rules = *base;
    let mut arguments = Arguments::new(Verb::NewGame, text);
    arguments.skip("scramble");
    arguments.each_key(|key, arguments| match read_rule(&mut rules, key, arguments)? {
        true => Ok(true),
        false => Err(ErrorCode::Syntax.because(format!(
            "{} is not a rule; the rules are size, racksize, start, wrap, scoring and openracks",
            Quoted(key)
        ))),
    })?;
    Ok(rules.check()?)
}

fn read_rule(rules: &mut RulesDraft, key: &str, arguments: &mut Arguments<'_>) -> Result<bool, Error> {
    match key {
        "size" => rules.size = arguments.value("rows and columns from 2 to 15, as in 10x10", size)?,
        "racksize" => rules.rack_size = arguments.number()?,
        "start" => {
            let start = value(None, tag_no_case("any")).or(square.map(Some));
            rules.start = arguments.value("any, or a square such as A1", start)?;
        }
        "wrap" => rules.wrap = arguments.keyword()?,
        "scoring" => rules.scoring = arguments.keyword()?,
        "openracks" => rules.open_racks = arguments.keyword()?,
        _ => return Ok(false),
    }
    Ok(true)
}

impl fmt::Display for Wire<'_, Rules> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RulesDraft { size, rack_size, start, wrap, scoring, open_racks } = **self.0;
        let start = start.map_or("any".into(), |square| square.to_string());
        write!(f, "size {size} racksize {rack_size} start {start} wrap {}", wrap.name())?;
        write!(f, " scoring {} openracks {}", scoring.name(), open_racks.name())
    }
}

fn size(input: &str) -> Parsed<'_, Size> {
    let narrow =
        |(rows, columns)| Some(Size { rows: u8::try_from(rows).ok()?, columns: u8::try_from(columns).ok()? });
    dimensions.map_opt(narrow).parse(input)
}

fn row(input: &str) -> Parsed<'_, u8> {
    satisfy(|letter| letter.is_ascii_alphabetic())
        .map(|letter| letter.to_ascii_uppercase() as u8 - b'A')
        .parse(input)
}

fn square(input: &str) -> Parsed<'_, Square> {
    let column = character::u8.map_opt(|number| number.checked_sub(1));
    separated_pair(row, space0, column).map(|(row, column)| Square { row, column }).parse(input)
}

fn direction(input: &str) -> Parsed<'_, Direction> {
    let across = value(Direction::Across, tag_no_case("across").or(tag_no_case("a")));
    let down = value(Direction::Down, tag_no_case("down").or(tag_no_case("d")));
    terminated(alt((across, down)), peek(space1.or(eof))).parse(input)
}

/// Reads `E3 d rap`, if something like a square comes next.
pub(super) fn read_placement(arguments: &mut Arguments<'_>) -> Result<Option<Notation>, Error> {
    let Some(typed) = arguments.optional(recognize((row, preceded(space0, digit1)))) else { return Ok(None) };
    let direction = arguments.expect("a (across) or d (down)", direction)?;
    let word = arguments.word("a word")?.to_owned();
    let (_, square) = all_consuming(square).parse(typed).map_err(|_| {
        ErrorCode::OffBoard
            .because(format!("{} is not on the board, whose columns count from 1", Quoted(typed)))
    })?;
    Ok(Some(Notation::Word { square, direction, word }))
}

pub(super) fn read_move(arguments: &mut Arguments<'_>) -> Result<Notation, Error> {
    if arguments.skip("pass") {
        return Ok(Notation::Pass);
    }
    read_placement(arguments)?.ok_or_else(|| arguments.expected("a square such as E3"))
}

/// Reads `E3 d rap` or `pass`, and nothing more.
pub fn parse_move(text: &str) -> Result<Notation, Error> {
    let mut arguments = Arguments::new(Verb::Play, text);
    let notation = read_move(&mut arguments)?;
    arguments.finish().map(|()| notation)
}

pub(super) fn read_setup(arguments: &mut Arguments<'_>) -> Result<Setup, Error> {
    let (mut rows, mut racks, mut scores, mut turn, mut passes) = (None, None, [0, 0], Player::One, 0);
    let rack = || {
        take_till1(|glyph| glyph == '/')
            .map(|rack| if rack == EMPTY_RACK { String::new() } else { composed(rack) })
    };
    arguments.each_key(|key, arguments| {
        match key {
            "board" => rows = Some(arguments.word("the board's rows")?.split('/').map(composed).collect()),
            "racks" => {
                let pair = separated_pair(rack(), tag("/"), rack());
                racks = Some(arguments.value("two racks, as in RETAINS/??????? or QZ/-", pair)?.into());
            }
            "scores" => {
                let pair = separated_pair(character::u32, tag("/"), character::u32);
                scores = arguments.value("two scores, as in 12/9", pair)?.into();
            }
            "turn" => turn = arguments.keyword()?,
            "passes" => passes = arguments.number()?,
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let rows = rows.ok_or_else(|| arguments.expected("board"))?;
    let racks = racks.ok_or_else(|| arguments.expected("racks"))?;
    Ok(Setup { rows, racks, scores, turn, passes })
}

impl fmt::Display for Wire<'_, Setup> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { rows, racks, scores: [first_score, second_score], turn, passes } = self.0;
        let [first, second] = racks.each_ref().map(|rack| if rack.is_empty() { EMPTY_RACK } else { rack });
        write!(f, "board {} racks {first}/{second} scores {first_score}/{second_score}", rows.join("/"))?;
        write!(f, " turn {} passes {passes}", turn.name())
    }
}

/// One character a tile, even where an accent came apart from its letter.
fn composed(tiles: &str) -> String {
    if tiles.is_ascii() { tiles.into() } else { tiles.nfc().collect() }
}
