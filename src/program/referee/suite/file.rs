//! A suite as a table, which people edit and spreadsheets save. Nothing here touches a file.

use clap::ValueEnum;
use strum::VariantArray;
use tilewright_core::text::{DecodeError, Hint, Quoted, decode, is_disruptive, is_formula_error};
use tilewright_core::wgi::MAX_LINE_BYTES;

use crate::files::output::Kind;
use crate::referee::game_type::GameType;
use crate::referee::report::as_text;

const DELIMITERS: [u8; 4] = *b",;\t|";
const LONGEST_LINE: usize = 1 << 20;

pub const SUITE: Kind = Kind {
    name: "a suite",
    recognise: |start| {
        decode(start, Hint::None).is_ok_and(|text| find_header(&with_newlines(&text)).is_some())
    },
};

/// In the order in which they are written. A stray comma among the moves pushes one into `game`, where it is noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Column {
    Id,
    Position,
    Best,
    Avoid,
    Game,
    Rules,
    Lexicon,
    Tiles,
    Comment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suite {
    pub game: GameType,
    pub lexicon: Option<String>,
    pub tiles: Option<String>,
    pub rows: Vec<Row>,
}

/// Its position and moves are as yet unchecked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Where it was read, from 1.
    pub line: usize,
    pub id: String,
    pub position: String,
    pub best: Vec<String>,
    pub avoid: Vec<String>,
    pub rules: String,
    pub comment: String,
}

/// Each message follows the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SuiteError {
    #[error("is too large: a suite has at most {} MiB", Suite::MOST_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Text(#[from] DecodeError),
    #[error("is not a suite: it needs a row of headings with \"position\", and \"best\" or \"avoid\"")]
    NoHeader,
    #[error("must hold 1 to {} positions", Suite::MOST_ROWS)]
    Count,
    #[error("line {0}: {1}")]
    Line(usize, RowError),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    #[error("two columns are headed \"{0}\"")]
    SameColumn(Column),
    #[error("it has more cells than there are headings; put \" / \" between moves, or the cell in quotes")]
    ExtraCells,
    #[error("it is longer than {} MiB", LONGEST_LINE >> 20)]
    TooLong,
    #[error("a quote is opened and not closed")]
    OpenQuote,
    #[error("its {0} holds a control character, or is longer than {MAX_LINE_BYTES} bytes")]
    Garbled(Column),
    #[error("it has no position")]
    NoPosition,
    #[error("it has no best move, and none to avoid")]
    NoMoves,
    #[error("its game is {}, and not one of {}; if that is a move, put \" / \" between moves", Quoted(.0), game_names())]
    NoSuchGame(String),
    #[error("its {0} is not that of the rows before it, and a suite has only one")]
    Mixed(Column),
}

fn game_names() -> String {
    Vec::from_iter(GameType::ALL.iter().map(|game| game.name())).join(", ")
}

impl Suite {
    pub const MOST_BYTES: u64 = 16 << 20;
    pub const MOST_ROWS: usize = 10_000;

    pub fn parse(bytes: &[u8]) -> Result<Self, SuiteError> {
        if bytes.len() as u64 > Self::MOST_BYTES {
            return Err(SuiteError::TooLarge);
        }
        let text = with_newlines(&decode(bytes, Hint::None)?);
        if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
            return Err(SuiteError::Line(index + 1, RowError::TooLong));
        }
        let (start, delimiter) = find_header(&text).ok_or(SuiteError::NoHeader)?;
        let mut records = records(&text, start, delimiter);
        let (line, headings) = records.next().ok_or(SuiteError::NoHeader)?;
        let mut table = Table::new(&headings, delimiter).map_err(|why| SuiteError::Line(line, why))?;
        for (line, cells) in records {
            table.add(line, &cells).map_err(|why| SuiteError::Line(line, why))?;
            if table.rows.len() > Self::MOST_ROWS {
                return Err(SuiteError::Count);
            }
        }
        let Table { game, lexicon, tiles, rows, .. } = table;
        if rows.is_empty() {
            Err(SuiteError::Count)
        } else {
            Ok(Self { game: game.unwrap_or_default(), lexicon, tiles, rows })
        }
    }

    /// UTF-8 with a byte order mark, without which Excel takes the machine's own code page.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let headings = Column::VARIANTS.iter().map(Column::to_string).collect();
        let cells =
            |row| Vec::from_iter(Column::VARIANTS.iter().map(|&it| as_text(&self.cell(row, it)).into()));
        let written = [headings].into_iter().chain(self.rows.iter().map(cells));
        written.for_each(|cells: Vec<String>| sheet.write_record(cells).expect("the rows have one length"));
        sheet.into_inner().expect("memory takes any bytes")
    }

    fn cell(&self, row: &Row, column: Column) -> String {
        match column {
            Column::Id => row.id.clone(),
            Column::Position => row.position.clone(),
            Column::Best => row.best.join(" / "),
            Column::Avoid => row.avoid.join(" / "),
            Column::Game => self.game.name().into(),
            Column::Rules => row.rules.clone(),
            Column::Lexicon => self.lexicon.clone().unwrap_or_default(),
            Column::Tiles => self.tiles.clone().unwrap_or_default(),
            Column::Comment => row.comment.clone(),
        }
    }
}

/// A suite that is being read.
#[derive(Default)]
struct Table {
    /// `None` is a column of the user's own.
    columns: Vec<Option<Column>>,
    delimiter: char,
    game: Option<GameType>,
    lexicon: Option<String>,
    tiles: Option<String>,
    rows: Vec<Row>,
}

impl Table {
    fn new(headings: &csv::StringRecord, delimiter: u8) -> Result<Self, RowError> {
        let columns = columns(headings);
        let is_repeated = |&column: &Column| columns.iter().filter(|&&it| it == Some(column)).count() > 1;
        match Column::VARIANTS.iter().copied().find(is_repeated) {
            Some(column) => Err(RowError::SameColumn(column)),
            None => Ok(Self { columns, delimiter: delimiter.into(), ..Self::default() }),
        }
    }

    fn add(&mut self, line: usize, cells: &csv::StringRecord) -> Result<(), RowError> {
        let has_rows = |cell: &str| {
            cell.contains('\n') && cell.matches(self.delimiter).count() + 1 >= self.columns.len()
        };
        if cells.iter().any(has_rows) {
            return Err(RowError::OpenQuote);
        }
        let raw = |column| {
            self.columns.iter().zip(cells).find(|it| *it.0 == Some(column)).map_or("", |it| bare(it.1))
        };
        let words = |column| Vec::from_iter(raw(column).split_whitespace()).join(" ");
        let moves = |column| {
            let moves =
                raw(column).split(['/', ',', '\n']).map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
            Vec::from_iter(moves.filter(|it| !it.is_empty()))
        };
        let (position, best, avoid) = (words(Column::Position), moves(Column::Best), moves(Column::Avoid));
        let has_moves = !best.is_empty() || !avoid.is_empty();
        // Every position has a slash, so a row with none is a note, even if its cells were parted wrongly.
        let is_note = position.is_empty() && !has_moves && !cells.as_slice().contains('/');
        if is_note
            || cells.get(0).is_some_and(|it| bare(it).starts_with('#') && !is_formula_error(bare(it)))
            || columns(cells) == self.columns
        {
            return Ok(());
        }
        let is_garbled = |&it: &Column| raw(it).len() > MAX_LINE_BYTES || words(it).contains(is_disruptive);
        if let Some(column) =
            Column::VARIANTS.iter().copied().filter(|&it| it != Column::Comment).find(is_garbled)
        {
            return Err(RowError::Garbled(column));
        }
        let has_extra = cells.iter().skip(self.columns.len()).any(|cell| !bare(cell).is_empty());
        if has_extra && self.columns.last() != Some(&Some(Column::Comment)) {
            return Err(RowError::ExtraCells);
        } else if position.is_empty() {
            return Err(RowError::NoPosition);
        } else if !has_moves {
            return Err(RowError::NoMoves);
        }
        let named = |column| Some(raw(column).to_owned()).filter(|it| !it.is_empty());
        let game =
            named(Column::Game).map(|it| GameType::from_str(&it, true).map_err(|_| RowError::NoSuchGame(it)));
        let (game, lexicon, tiles) = (game.transpose()?, named(Column::Lexicon), named(Column::Tiles));
        let id = named(Column::Id)
            .map_or_else(|| format!("position{}", self.rows.len() + 1), |_| words(Column::Id));
        let row = Row {
            line,
            id,
            position,
            best,
            avoid,
            rules: words(Column::Rules),
            comment: words(Column::Comment),
        };
        agree(&mut self.game, game, Column::Game)?;
        agree(&mut self.lexicon, lexicon, Column::Lexicon)?;
        agree(&mut self.tiles, tiles, Column::Tiles)?;
        self.rows.push(row);
        Ok(())
    }
}

/// Takes a value that the whole suite shares, and that a row may leave out.
fn agree<T: PartialEq>(known: &mut Option<T>, found: Option<T>, column: Column) -> Result<(), RowError> {
    match (&known, found) {
        (Some(known), Some(found)) if *known != found => return Err(RowError::Mixed(column)),
        (None, found) => *known = found,
        _ => {}
    }
    Ok(())
}

fn with_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A cell without its padding, any quotes inside that, or the apostrophe that kept it text.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\u{200b}".contains(it));
    let cell = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(cell);
    cell.strip_prefix('\'').unwrap_or(cell).trim()
}

/// Empty cells at the end are no columns.
fn columns(headings: &csv::StringRecord) -> Vec<Option<Column>> {
    let count = headings.len() - headings.iter().rev().take_while(|it| bare(it).is_empty()).count();
    headings.iter().take(count).map(column).collect()
}

/// A spreadsheet that took a row for one cell may add empty ones, with another separator.
fn column(heading: &str) -> Option<Column> {
    bare(heading.trim_end_matches([',', ';'])).parse().ok()
}

/// Where the row of headings starts, and what parts its cells. A title may come before it.
fn find_header(text: &str) -> Option<(usize, u8)> {
    let mut end = 0;
    text.split_inclusive('\n').find_map(|line| {
        end += line.len();
        let is_header = |&delimiter: &u8| {
            let headings = line.split(char::from(delimiter)).filter_map(column);
            let has = |wanted| headings.clone().any(|column: Column| column == wanted);
            has(Column::Position) && (has(Column::Best) || has(Column::Avoid))
        };
        DELIMITERS.into_iter().find(is_header).map(|delimiter| (end - line.len(), delimiter))
    })
}

/// The rows from byte `start` on, each after the number of its first line.
fn records(text: &str, start: usize, delimiter: u8) -> impl Iterator<Item = (usize, csv::StringRecord)> {
    let (earlier, bytes) = (text[..start].matches('\n').count(), &text.as_bytes()[start..]);
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes);
    // Rows of any length, in UTF-8 and in memory, cannot fail to be read.
    reader.into_records().flatten().map(move |record| {
        // A record's position is that of any empty lines before it.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        (earlier + line + bytes[byte..].iter().take_while(|&&it| it == b'\n').count(), record)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: &str = "id,position,best,avoid,game,lexicon\n\
        one,position cgp 3/3 É/ 0/0 0 lm pass;,1A ÉA / pass,2A AA,crossword,'=my list.txt\n";

    fn parse(bytes: impl AsRef<[u8]>) -> Result<Suite, String> {
        let mut suite = Suite::parse(bytes.as_ref()).map_err(|error| error.to_string())?;
        suite.rows.iter_mut().for_each(|row| row.line = 0);
        Ok(suite)
    }

    #[test]
    fn a_suite_is_the_same_however_it_was_saved() {
        let suite = parse(PLAIN).unwrap();
        assert_eq!((suite.game.name(), suite.lexicon.as_deref()), ("crossword", Some("=my list.txt")));
        assert_eq!(suite.rows[0].best, ["1A ÉA", "pass"]);
        assert!(String::from_utf8(suite.to_csv()).unwrap().contains(",'=my list.txt,"));
        let european = "sep=;\r\nMy best suite;;\r\n\r\n Lexicon ;Mine;ID;Avoid;Best;Position;Game;\r\n;;;;\r\n# a;b/c\r\n\
            =my list.txt;x;one;2A\u{a0}AA;1A  ÉA, pass;\"position cgp 3/3 É/ 0/0 0 lm pass;\";Crossword;\r\nEnd";
        for saved in [
            suite.to_csv(),
            european.into(),
            PLAIN.replace(',', "\t").replace('\n', "\r").into(),
            PLAIN.replace(',', " , ").into(),
            format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ] {
            assert_eq!(parse(&saved).as_ref(), Ok(&suite), "{}", String::from_utf8_lossy(&saved));
        }
        assert_eq!(parse(PLAIN.replace('\n', "\u{200b}\n")).as_ref(), Ok(&suite));
        assert_eq!(parse(PLAIN.replace("one", "#NAME?")).unwrap().rows[0].id, "#NAME?");
        assert_eq!(parse(PLAIN.repeat(2)).unwrap().rows.len(), 2);
    }

    #[test]
    fn a_doubtful_suite_is_refused_by_line_and_cause() {
        for (text, cause) in [
            ("a,b\n1,2".into(), "is not a suite"),
            ("position,best\n".into(), "1 to 10000 positions"),
            (format!("position,best\n{}", "a/b,c\n".repeat(10_001)), "1 to 10000 positions"),
            (" ".repeat((16 << 20) + 1), "at most 16 MiB"),
            ("title\nposition,best,Best".into(), "line 2: two columns"),
            ("position,best\n\n\na/b,c,d".into(), "line 4: it has more cells"),
            ("position,best,comment\na/b,c,\"d\na/b,c,d\n".into(), "line 2: a quote"),
            ("position,best\na/b,\u{1b}".into(), "control character"),
            ("id,position,best\none;a/b;c".into(), "no position"),
            ("position,best,game;;\na/b,c,boggle;;".into(), "its game is \"boggle;;\""),
            ("position,best\na/b,".into(), "no best move"),
            (PLAIN.replace(" / ", ",").replace(",'=my list.txt", ""), "its game is \"2A AA\""),
            (format!("{PLAIN},a/b,c,,boggle"), "line 3: its game is not"),
        ] {
            let message = parse(&text).unwrap_err();
            assert!(message.contains(cause), "{cause}: {message}");
        }
    }
}
