//! Running a text against a function, with no process or thread. The fuzzers do.

use std::collections::VecDeque;
use std::time::Instant;

use super::document::Format;
use super::engine::Engine;
use super::request::Request;
use super::{Report, Runner};
use crate::process::PipeError;

/// `answer` gives the lines that a command gets.
#[doc(hidden)]
pub fn run_in_memory(text: &str, is_markdown: bool, answer: fn(&str) -> Vec<String>) -> Report {
    let format = if is_markdown { Format::Markdown } else { Format::Plain };
    let start = || Ok(Box::new(Function { answer, lines: VecDeque::new() }) as Box<dyn Engine>);
    Runner::new().run_text("transcript".into(), text, format, &start).expect("a function always starts")
}

struct Function {
    answer: fn(&str) -> Vec<String>,
    lines: VecDeque<String>,
}

impl Engine for Function {
    fn send(&mut self, line: &[u8], _: Instant) -> Result<(), PipeError> {
        let line = String::from_utf8_lossy(line);
        if Request(&line).is_answered() {
            self.lines.extend((self.answer)(&line));
        }
        Ok(())
    }

    fn receive(&mut self, _: Instant) -> Result<String, PipeError> {
        self.lines.pop_front().ok_or(PipeError::Closed)
    }

    fn close_input(&mut self) {}

    fn describe_exit(&mut self) -> String {
        "has no more to say".into()
    }
}
