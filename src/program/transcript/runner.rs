//! Running the transcripts of one text.

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use super::compare::{Change, diff, update};
use super::conversation::converse;
use super::document::{Block, Document, Edits, Format};
use super::engine::{self, Engine};
use super::error::Error;
use super::file::TextFile;
use super::layout::{places, rewrite};
use super::mask::Mask;
use super::matcher::all_match;
use super::pattern::ELLIPSES;
use super::report::{Outcome, Problem, Report, draw_diff};
use super::request::Request;
use super::script::{Script, Step};
use super::stability::Masker;

/// Longer than any test, and short enough to add to a time.
const LONGEST_TIMEOUT: Duration = Duration::from_secs(365 * 24 * 3600);

const TYPO: &str = "this error is new, so no reply is written from here on; \
                    mend the command, or put \"error ...\" after it if the error is meant";

/// Gives a fresh engine.
type Start<'a> = &'a dyn Fn() -> Result<Box<dyn Engine>, Error>;

/// Runs transcripts, each on a fresh engine.
///
/// ```
/// use tilewright::transcript::Runner;
///
/// let commands = "newgame seed 1\nplay A1 a q\n";
/// let report = Runner::new().run(commands, ".")?;
/// assert_eq!(report.updated()?, "> newgame seed 1\nok seed 1\n> play A1 a q\nerror too-short …\n");
/// # Ok::<(), tilewright::transcript::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Runner {
    /// Empty for the built-in engine.
    command: Vec<OsString>,
    timeout: Duration,
    is_exact: bool,
    /// An update stops at the first error that looks like a typo.
    stops_at_typos: bool,
}

impl Default for Runner {
    fn default() -> Self {
        Self { command: Vec::new(), timeout: Duration::from_secs(30), is_exact: false, stops_at_typos: false }
    }
}

impl Runner {
    /// A runner for this crate's engine, which needs no program.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs any WGI engine instead, in each transcript's folder. Paths of files in its command are made absolute.
    #[must_use]
    pub fn engine<A: Into<OsString>>(
        self,
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = A>,
    ) -> Self {
        Self {
            command: std::iter::once(program.into()).chain(arguments.into_iter().map(A::into)).collect(),
            ..self
        }
    }

    /// How long a reply may take, beyond its command's own time limit. The default is 30 seconds.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: timeout.min(LONGEST_TIMEOUT), ..self }
    }

    /// Whether [`Report::updated`] has replies as they came. By default it masks all that the protocol lets change.
    #[must_use]
    pub fn exact(self, is_exact: bool) -> Self {
        Self { is_exact, ..self }
    }

    /// For an update that is written to its file, where nobody may read it.
    pub(super) fn stopping_at_typos(self) -> Self {
        Self { stops_at_typos: true, ..self }
    }

    /// Runs one transcript, whose paths start at `folder`.
    ///
    /// # Errors
    ///
    /// [`Error::Start`].
    pub fn run(&self, transcript: &str, folder: impl AsRef<Path>) -> Result<Report, Error> {
        self.run_text("transcript".into(), transcript, Format::Plain, &|| {
            engine::start(&self.command, folder.as_ref())
        })
    }

    /// Runs a transcript's file, or the `wgi` blocks of a `.md` file. The file is not changed.
    ///
    /// # Errors
    ///
    /// [`Error::Read`] and [`Error::Start`].
    pub fn run_file(&self, path: impl AsRef<Path>) -> Result<Report, Error> {
        self.run_loaded(path.as_ref(), &TextFile::read(path.as_ref())?)
    }

    pub(super) fn run_loaded(&self, path: &Path, file: &TextFile) -> Result<Report, Error> {
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        self.run_text(path.display().to_string(), &file.text, file.format, &|| {
            engine::start(&self.command, folder)
        })
    }

    pub(super) fn run_text(
        &self,
        name: String,
        text: &str,
        format: Format,
        start: Start<'_>,
    ) -> Result<Report, Error> {
        let (document, mut edits) = (Document::new(text, format), Edits::default());
        let outcomes =
            document.transcripts.iter().map(|block| self.run_one(&document, block, start, &mut edits));
        let outcomes = outcomes.collect::<Result<_, _>>()?;
        Ok(Report { name, outcomes, updated: document.edited(&edits) })
    }

    fn run_one(
        &self,
        document: &Document<'_>,
        block: &Block,
        start: Start<'_>,
        edits: &mut Edits,
    ) -> Result<Outcome, Error> {
        let (lines, range, began) = (&document.lines[..], &block.lines, Instant::now());
        let mut outcome = Outcome {
            heading: block.heading.clone(),
            time: Duration::ZERO,
            problems: Vec::new(),
            is_finished: false,
            has_typos: false,
            unchecked_from: None,
        };
        let script = match Script::parse(lines, range.clone()) {
            Ok(script) => script,
            Err((line, malformed)) => {
                outcome.problems.push(Problem { line, message: malformed.to_string(), diff: String::new() });
                return Ok(outcome);
            }
        };
        let replies = converse(&mut *start()?, &script.steps, self.timeout);
        let holds = match which_hold(&script.steps, &replies.lines) {
            Ok(holds) => holds,
            Err(problem) => return Ok(Outcome { time: began.elapsed(), problems: vec![problem], ..outcome }),
        };

        // New marks are spelled as the author's are.
        let is_used = |mark: &&str| {
            lines[range.clone()].iter().any(|line| line.text.trim_end_matches([' ', '*']).ends_with(mark))
        };
        let ellipsis = ELLIPSES.into_iter().find(is_used).unwrap_or(ELLIPSES[0]);
        let whole = replies.fault.as_ref().map_or(script.steps.len(), |&(step, _)| step);
        let mut masker = Masker::default();
        let places = places(&script.steps, &holds);
        for (index, (step, reply)) in script.steps.iter().zip(&replies.lines).enumerate().take(whole) {
            let margin = lines[step.line].margin;
            if script.is_bare {
                edits.replace(step.line, format!("{margin}> {}", step.request.0));
            }
            let mask = masker.next(step.request, step.is_stopped, reply.last().map_or("", String::as_str));
            let Some(place) = places[index] else { continue };
            let changes = diff(&step.expected, reply);
            if self.stops_at_typos && has_new_typo(step, reply) {
                if !std::mem::replace(&mut outcome.has_typos, true) {
                    // The update mends those.
                    outcome.problems.clear();
                }
                let diff = draw_diff(step.request.0, &changes, lines);
                outcome.problems.push(Problem { line: step.line, message: TYPO.into(), diff });
            }
            if outcome.has_typos {
                continue;
            }
            let mask = (!self.is_exact).then_some(mask);
            if !holds[index] {
                outcome.problems.push(difference(step, &changes, document));
                if mask == Some(Mask::ALL) && !masker.knows_the_game() {
                    outcome.unchecked_from.get_or_insert(step.line);
                }
            }
            rewrite(step, place, &update(&changes, mask), edits, |line| {
                format!("{margin}{}", line.pattern.to_line(ellipsis))
            });
        }
        if let Some((index, fault)) = &replies.fault {
            let (step, came) = (&script.steps[*index], &replies.lines[*index]);
            let last_lines: Vec<_> =
                came[came.len().saturating_sub(5)..].iter().map(|line| Change::Add(line)).collect();
            let diff = draw_diff(step.request.0, &last_lines, lines);
            outcome.problems.push(Problem { line: step.line, message: fault.to_string(), diff });
        }
        Ok(Outcome { time: began.elapsed(), is_finished: replies.fault.is_none(), ..outcome })
    }
}

/// For each step, whether its reply is as written.
fn which_hold(steps: &[Step<'_>], replies: &[Vec<String>]) -> Result<Vec<bool>, Problem> {
    let holds = |(step, reply): (&Step<'_>, &Vec<String>)| {
        all_match(step.expected.iter().map(|(_, pattern)| pattern), reply).map_err(|error| Problem {
            line: step.line,
            message: error.to_string(),
            diff: String::new(),
        })
    };
    steps.iter().zip(replies).map(holds).collect()
}

/// Whether a command or a file was not found, where the transcript expects no error.
fn has_new_typo(step: &Step<'_>, reply: &[String]) -> bool {
    let Some(last) = reply.last() else { return false };
    let expects_an_error = step.expected.iter().any(|(_, pattern)| {
        pattern.as_final().is_some_and(|text| Request(text).is("error") || pattern.accepts(last))
    });
    !expects_an_error && matches!(Request(last).error_code(), Some("unknown-command" | "file"))
}

/// Names the first line that is wrong, or else the command.
fn difference(step: &Step<'_>, changes: &[Change<'_>], document: &Document<'_>) -> Problem {
    let wrong = changes
        .iter()
        .find_map(|change| if let Change::Remove(line, _) = change { Some(*line) } else { None });
    let message = if step.expected.is_empty() {
        "no reply is written; --update fills it in"
    } else {
        "the reply differs"
    };
    let diff = draw_diff(step.request.0, changes, &document.lines);
    Problem { line: wrong.unwrap_or(step.line), message: message.into(), diff }
}
