//! A CGP line as text, before any game has checked it.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{self as character, char};
use nom::multi::separated_list1;

use crate::syntax::{Arguments, OneWord, ParseError, is_space};
use crate::text::{is_disruptive, unquoted, untypeset};

/// A position in CGP: the board, the racks and scores from the mover's on, the scoreless turns, and operations.
///
/// [`Game::set_position`](crate::games::crossword::Game::set_position) checks it against the rules and tiles.
///
/// ```
/// use tilewright::crossword::{Cgp, Game, Player, Rules};
///
/// let cgp: Cgp = "15/15/15/15/15/15/15/3ZONeD7/15/15/15/15/15/15/15 RDNSNEN/ 0/48 0 bb 35;".parse()?;
/// assert_eq!(cgp.operation("bb"), Some("35"));
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::default(), 0);
/// game.set_position(&cgp)?;
/// assert_eq!((game.bag_count(), game.rules().bingo()), (81, 35));
/// assert_eq!(game.cgp(Some(Player::ONE)), cgp);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cgp {
    /// From the top. A number stands for so many empty squares, and a lower-case letter for a blank.
    pub rows: Vec<String>,
    /// The tiles that are known of each rack, with `?` for a blank.
    pub racks: Vec<String>,
    /// Without the last racks, even if the game is over.
    pub scores: Vec<i64>,
    /// How many turns in a row have scored nothing.
    pub zeros: usize,
    /// Each opcode, in lower case, and its operands.
    pub operations: Vec<(String, String)>,
}

/// Leaves room for any game's points on top.
const LARGEST_SCORE: u64 = 1 << 53;
const MOST_OPERATIONS: usize = 64;

impl Cgp {
    /// The operands of an opcode, if the line has it.
    pub fn operation(&self, opcode: &str) -> Option<&str> {
        self.operations.iter().find(|(code, _)| code == opcode).map(|(_, operands)| operands.as_str())
    }

    #[doc(hidden)]
    pub fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError> {
        let line = untypeset(arguments.take_rest());
        // A spreadsheet's empty cells may follow.
        let line = unquoted(&line).trim_end_matches(|it: char| it.is_whitespace() || ",;".contains(it));
        // A record repeats the line.
        if line.contains(|it| it != '\t' && is_disruptive(it)) {
            return Err(ParseError::Unusable("a CGP position has no control characters".into()));
        }
        let arguments = &mut arguments.with_rest(line);
        let parts = |text: &str| text.split('/').map(String::from).collect();
        let rows = parts(arguments.word("the board's rows")?);
        let racks = parts(arguments.word("the racks, as in AEINRST/")?);
        let score = character::i64.map_opt(|score| (score.unsigned_abs() < LARGEST_SCORE).then_some(score));
        let scores = arguments.value("the scores, as in 120/95", separated_list1(char('/'), score))?;
        let zeros = arguments.value("the number of scoreless turns", character::u16)?.into();
        let mut cgp = Self { rows, racks, scores, zeros, operations: Vec::new() };
        for operation in arguments.take_rest().split(';').map(str::trim).filter(|text| !text.is_empty()) {
            let (opcode, operands) = operation.split_once(is_space).unwrap_or((operation, ""));
            let opcode = opcode.to_ascii_lowercase();
            if cgp.operation(&opcode).is_some() {
                return Err(ParseError::RepeatedKey(opcode));
            } else if cgp.operations.len() == MOST_OPERATIONS {
                return Err(ParseError::TooLarge(format!(
                    "a CGP line has at most {MOST_OPERATIONS} operations"
                )));
            }
            cgp.operations.push((opcode, operands.trim().into()));
        }
        Ok(cgp)
    }
}

impl fmt::Display for Cgp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = Vec::from_iter(self.scores.iter().map(i64::to_string)).join("/");
        let (rows, racks) = (self.rows.join("/"), self.racks.join("/"));
        write!(f, "{} {} {scores} {}", OneWord(&rows), OneWord(&racks), self.zeros)?;
        for (opcode, operands) in &self.operations {
            write!(f, " {}", OneWord(opcode))?;
            operands.split_whitespace().try_for_each(|operand| write!(f, " {operand}"))?;
            f.write_str(";")?;
        }
        Ok(())
    }
}

impl FromStr for Cgp {
    type Err = ParseError;

    /// A file's text will do: a byte order mark and line breaks around the line are skipped.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let line = text.trim_start_matches('\u{feff}').trim();
        if line.contains(['\n', '\r']) {
            return Err(ParseError::Unusable("a CGP position is one line, and this has several".into()));
        }
        Arguments::whole("cgp", line, Self::read)
    }
}
