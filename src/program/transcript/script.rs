//! One transcript, as commands and the replies that each should get.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::document::Line;
use super::pattern::Pattern;
use super::queue::owner;
use super::request::{Request, is_final};

#[derive(Debug)]
pub struct Step<'a> {
    /// The index of the command's line.
    pub line: usize,
    pub request: Request<'a>,
    /// Each with the index of its line.
    pub expected: Vec<(usize, Pattern)>,
    /// This is a search, and the next command is a `stop` that does not wait for its reply.
    pub is_stopped: bool,
    /// The line after which the reply begins.
    pub anchor: usize,
}

#[derive(Debug)]
pub struct Script<'a> {
    pub steps: Vec<Step<'a>>,
    /// It has only commands, which have no `> `.
    pub is_bare: bool,
}

/// Why some lines are no transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("there is no command here; put \"> \" before each line that is sent")]
    NoCommand,
    #[error("a reply comes before any command; put \"> \" before a command, or \"#\" before a note")]
    EarlyReply,
}

impl<'a> Script<'a> {
    /// Reads `lines[range]`. An error comes with the index of its line.
    pub fn parse(lines: &[Line<'a>], range: Range<usize>) -> Result<Self, (usize, Malformed)> {
        let start = range.start;
        let content = range.map(|index| (index, lines[index].text.trim_start_matches('\u{feff}')));
        let content: Vec<_> = content.filter(|(_, text)| Request(text.trim()).is_answered()).collect();
        let command_in = |text: &'a str| {
            text.trim_start().strip_prefix('>').map(|rest| rest.strip_prefix(' ').unwrap_or(rest))
        };
        let is_bare = content.iter().all(|(_, text)| command_in(text).is_none());
        // An update rewrites a bare file, so a word list or a letter must not pass for one.
        let known = content.iter().filter(|(_, text)| Request(text).verb().is_some()).count();
        if is_bare && (known * 2 <= content.len() || content.iter().any(|(_, text)| is_final(text))) {
            return Err((start, Malformed::NoCommand));
        }

        let (mut steps, mut waiting) = (Vec::<Step<'a>>::new(), VecDeque::<usize>::new());
        for (line, text) in content {
            if let Some(request) = if is_bare { Some(text) } else { command_in(text) }.map(Request) {
                let stops = |&last: &usize| {
                    let search = steps[last].request;
                    request.is_stop()
                        && last + 1 == steps.len()
                        && search.is_search()
                        && search.prefix() == request.prefix()
                };
                if let Some(search) = waiting.back().copied().filter(stops) {
                    steps[search].is_stopped = true;
                } else if waiting.front().is_some_and(|&first| !steps[first].request.is_infinite()) {
                    // Their replies were left out.
                    waiting.clear();
                } else if waiting.back().is_some_and(|&last| !may_come_late(&steps, &waiting, last)) {
                    waiting.pop_back();
                }
                waiting.extend(request.is_answered().then_some(steps.len()));
                steps.push(Step { line, request, expected: Vec::new(), is_stopped: false, anchor: line });
            } else {
                let pattern = Pattern::parse(text);
                let owner_of = |line| owner(waiting.iter().map(|&step| steps[step].request), line);
                // A line whose table waits for none still goes to the oldest at some table, so each keeps its order.
                let last_command = steps.last().map_or("", |step| step.request.0);
                let place = [pattern.start(), "", last_command].into_iter().find_map(owner_of);
                let step = match (place, pattern.as_final()) {
                    (Some(place), Some(_)) => waiting.remove(place),
                    (Some(place), None) => Some(waiting[place]),
                    (None, _) => steps.len().checked_sub(1),
                };
                steps[step.ok_or((line, Malformed::EarlyReply))?].expected.push((line, pattern));
            }
        }
        place_replies(&mut steps);
        Ok(Self { steps, is_bare })
    }
}

/// Whether a step's reply may follow later commands: it is an infinite search, or one holds it up.
fn may_come_late(steps: &[Step<'_>], waiting: &VecDeque<usize>, step: usize) -> bool {
    let table = steps[step].request.table();
    let mut requests = waiting.iter().map(|&step| steps[step].request);
    requests.any(|search| search.is_infinite() && [None, table].contains(&search.table()))
}

/// Sets each anchor so that a reply written there is read back as that step's.
fn place_replies(steps: &mut [Step<'_>]) {
    // By table, the last line of a reply so far. One with no table holds up all the others.
    let mut ends = HashMap::new();
    for index in 0..steps.len() {
        let step = &steps[index];
        let table = step.request.table();
        let taken = ends.get(&table).max(ends.get(&None)).copied().unwrap_or(0);
        let last_command =
            if step.is_stopped && !step.request.is_infinite() { &steps[index + 1] } else { step };
        let anchor = step.expected.first().map_or(last_command.line.max(taken), |(line, _)| line - 1);
        ends.insert(table, taken.max(step.expected.last().map_or(anchor, |&(line, _)| line)));
        steps[index].anchor = anchor;
    }
}
