//! The JUnit XML that CI services read: a suite for each file, and a case for each transcript.

use std::io::{self, Write};
use std::time::Duration;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::report::printable;
use super::suite::Checked;
use crate::files::output::Kind;

pub const JUNIT: Kind = Kind {
    name: "a JUnit report",
    recognise: |start| {
        start.trim_ascii_start().starts_with(b"<") && memchr::memmem::find(start, b"<testsuite").is_some()
    },
};

struct Case {
    name: String,
    time: Duration,
    problem: Option<Problem>,
}

struct Problem {
    /// `failure` for a reply that differs, and `error` for a transcript that did not run to its end.
    element: &'static str,
    message: String,
    details: String,
}

pub fn write_junit(files: &[Checked], output: &mut dyn Write) -> io::Result<()> {
    let suites: Vec<_> = files.iter().map(suite).filter(|(_, cases)| !cases.is_empty()).collect();
    let mut writer = Writer::new_with_indent(output, ' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let all = totals("transcripts", suites.iter().flat_map(|(_, cases)| cases));
    writer.create_element("testsuites").with_attributes(borrowed(&all)).write_inner_content(|writer| {
        for (file, cases) in &suites {
            let suite =
                writer.create_element("testsuite").with_attributes(borrowed(&totals(file, cases.iter())));
            suite.write_inner_content(|writer| {
                cases.iter().try_for_each(|case| write_case(writer, file, case))
            })?;
        }
        Ok(())
    })?;
    writeln!(writer.into_inner())
}

fn suite(file: &Checked) -> (String, Vec<Case>) {
    match file {
        Checked::Ran(report) | Checked::Updated(report) => {
            let cases = report.outcomes.iter().map(|outcome| {
                let cause =
                    if outcome.is_finished { outcome.problems.first() } else { outcome.problems.last() };
                let problem = cause.filter(|_| matches!(file, Checked::Ran(_))).map(|cause| Problem {
                    element: if outcome.is_finished { "failure" } else { "error" },
                    message: printable(&format!("{}: {}", report.place(cause.line), cause.message)),
                    details: report.describe(outcome),
                });
                Case { name: report.place(outcome.line), time: outcome.time, problem }
            });
            (printable(&report.name), cases.collect())
        }
        Checked::Failed(path, message) => {
            let (name, message) = (printable(&path.to_string_lossy()), printable(message));
            let problem = Some(Problem { element: "error", details: message.clone(), message });
            (name.clone(), vec![Case { name, time: Duration::ZERO, problem }])
        }
        Checked::SavedGame(_) => Default::default(),
    }
}

fn write_case(writer: &mut Writer<&mut dyn Write>, file: &str, case: &Case) -> io::Result<()> {
    let time = seconds(case.time);
    let attributes = [("name", &*case.name), ("classname", file), ("file", file), ("time", &time)];
    let element = writer.create_element("testcase").with_attributes(attributes);
    let Some(problem) = &case.problem else { return element.write_empty().map(drop) };
    element.write_inner_content(|writer| {
        let element = writer.create_element(problem.element).with_attribute(("message", &*problem.message));
        element.write_text_content(BytesText::new(&problem.details)).map(drop)
    })?;
    Ok(())
}

fn totals<'a>(name: &str, cases: impl Iterator<Item = &'a Case> + Clone) -> [(&'static str, String); 5] {
    let count = |element| {
        cases.clone().flat_map(|case| &case.problem).filter(|found| found.element == element).count()
    };
    [
        ("name", name.into()),
        ("tests", cases.clone().count().to_string()),
        ("failures", count("failure").to_string()),
        ("errors", count("error").to_string()),
        ("time", seconds(cases.clone().map(|case| case.time).sum())),
    ]
}

fn borrowed<'a>(attributes: &'a [(&'static str, String)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    attributes.iter().map(|(key, value)| (*key, value.as_str()))
}

fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}
