//! A tuning's values, as a table and as a page that draws their paths.

use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use maud::html;

use super::spsa::Spsa;
use crate::files::output::{Kind, Output, OutputError};
use crate::referee::page::{Frame, is_page_of};
use crate::referee::report::LineChart;
use crate::referee::table::table;

const PAGE: Kind = Kind { name: "a tuning's page", recognise: |start| is_page_of("tune", start) };
const INTERVAL: Duration = Duration::from_secs(5);
const HEADINGS: [&str; 5] = ["Option", "Start", "Tuned", "Min", "Max"];

pub struct Page {
    output: Output,
    engine: String,
    next_update: Instant,
}

impl Page {
    pub fn prepare(path: &Path, engine: &str) -> Result<Self, OutputError> {
        Ok(Self { output: Output::prepare(path, PAGE)?, engine: engine.into(), next_update: Instant::now() })
    }

    /// Writes the page now and then. Only the last write's failure counts.
    pub fn renew(&mut self, spsa: &Spsa) {
        if Instant::now() >= self.next_update {
            let _ = self.write(spsa, true);
            self.next_update = Instant::now() + INTERVAL;
        }
    }

    pub fn finish(self, spsa: &Spsa) -> Result<(), OutputError> {
        self.write(spsa, false)
    }

    fn write(&self, spsa: &Spsa, is_running: bool) -> Result<(), OutputError> {
        let title = format!("Tuning {}", self.engine);
        let body = html! {
            p { (spsa.played()) " of " (spsa.pairs) " pairs are played. Forfeits: " (spsa.forfeits) "." }
            .wide { table {
                thead { tr { @for (at, heading) in HEADINGS.iter().enumerate() { th .text[at == 0] { (heading) } } } }
                tbody { @for (name, numbers) in spsa.rows() { tr {
                    th .text scope="row" { (name) }
                    @for number in numbers { td { (number) } }
                } } }
            } }
            .columns { @for (index, (parameter, value)) in spsa.tuned().enumerate() { section {
                h2 .message { (parameter.name) ": " (value) }
                (LineChart {
                    id: &format!("path-{index}"),
                    title: &format!("The path of {}", parameter.name),
                    points: &spsa.path(index),
                    pairs: spsa.pairs.into(),
                    span: [parameter.min, parameter.max].map(f64::from),
                    marks: &[(parameter.start.into(), "start")],
                })
            } } }
        };
        let refresh_seconds = is_running.then_some(INTERVAL.as_secs());
        let frame = Frame { writer: "tune", title: &title, refresh_seconds, ..Frame::default() };
        self.output.write(frame.around(body).as_bytes())
    }
}

impl Spsa {
    /// Under [`HEADINGS`].
    fn rows(&self) -> impl Iterator<Item = (&str, [i32; 4])> {
        self.tuned().map(|(it, value)| (it.name.as_str(), [it.start, value, it.min, it.max]))
    }
}

/// As `tune` prints it.
impl fmt::Display for Spsa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self
            .rows()
            .map(|(name, it)| [name.to_owned()].into_iter().chain(it.map(|it| it.to_string())).collect());
        writeln!(f, "Pairs: {} of {}\nForfeits: {}\n", self.played(), self.pairs, self.forfeits)?;
        writeln!(f, "{}", table([HEADINGS.map(String::from).into()].into_iter().chain(rows), 1))
    }
}
