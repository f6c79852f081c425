//! One transcript, as commands and the replies that each should get.

use std::collections::VecDeque;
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
    /// The command is written before the end of an earlier one's reply.
    pub overlaps: bool,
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
                }
                let overlaps = !waiting.is_empty();
                waiting.extend(request.is_answered().then_some(steps.len()));
                steps.push(Step { line, request, expected: Vec::new(), is_stopped: false, overlaps });
            } else {
                let pattern = Pattern::parse(text);
                let owner_of = |line| owner(waiting.iter().map(|&step| steps[step].request), line);
                // A bare mark names no table.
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
        Ok(Self { steps, is_bare })
    }
}
