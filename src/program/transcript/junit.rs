//! The JUnit XML that CI services read: a suite for each file, and a case for each transcript.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Component, Path};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite, XmlString};

use super::report::{Outcome, Report};
use super::suite::Checked;
use crate::files::output::Kind;

pub const JUNIT: Kind = Kind {
    name: "a JUnit report",
    recognise: |start| {
        start.trim_ascii_start().starts_with(b"<") && memchr::memmem::find(start, b"<testsuite").is_some()
    },
};

pub fn write_junit(files: &[Checked], output: &mut dyn Write) -> io::Result<()> {
    let suites = files.iter().filter_map(suite).filter(|suite| suite.tests > 0);
    let mut report = quick_junit::Report::new("transcripts");
    output.write_all(report.add_test_suites(suites).to_string().map_err(io::Error::other)?.as_bytes())
}

fn suite(file: &Checked) -> Option<TestSuite> {
    let (path, cases) = match file {
        Checked::Ran(report) | Checked::Updated(report) => {
            let path = Path::new(&report.name);
            let cases = report.outcomes.iter().zip(case_names(path, report)).map(|(outcome, name)| {
                let status = if file.fails(outcome) { failure(report, outcome) } else { None };
                let mut case = TestCase::new(xml(&name), status.unwrap_or_else(TestCaseStatus::success));
                case.set_time(outcome.time);
                case
            });
            (path, cases.collect())
        }
        Checked::Failed(path, message) => {
            let status = non_success(NonSuccessKind::Error, message, message);
            (path.as_path(), vec![TestCase::new(xml(&file_name(path)), status)])
        }
        Checked::SavedGame(_) => return None,
    };
    let mut suite = TestSuite::new(xml(&path.to_string_lossy()));
    suite.set_time(cases.iter().filter_map(|case| case.time).sum());
    for mut case in cases {
        case.set_classname(xml(&class_name(path))).extra.insert("file".into(), suite.name.clone());
        suite.add_test_case(case);
    }
    Some(suite)
}

/// A reply that differs is a `failure`, and a transcript that did not run to its end is an `error`.
fn failure(report: &Report, outcome: &Outcome) -> Option<TestCaseStatus> {
    let (kind, cause) = if outcome.is_finished {
        (NonSuccessKind::Failure, outcome.problems.first()?)
    } else {
        (NonSuccessKind::Error, outcome.problems.last()?)
    };
    let message = format!("{}: {}", report.place(cause.line), cause.message);
    Some(non_success(kind, &message, &report.describe(outcome)))
}

fn non_success(kind: NonSuccessKind, message: &str, details: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(xml(message)).set_description(xml(details));
    status
}

/// CI services follow a case by its name, so that has no line number.
fn case_names(path: &Path, report: &Report) -> impl Iterator<Item = String> {
    let mut counts = HashMap::new();
    report.outcomes.iter().map(move |outcome| {
        let colon = if outcome.heading.is_empty() { "" } else { ": " };
        let name = format!("{}{colon}{}", file_name(path), outcome.heading);
        match *counts.entry(&outcome.heading).and_modify(|count| *count += 1).or_insert(1) {
            1 => name,
            count => format!("{name} ({count})"),
        }
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// `folder.stem`, since Jenkins takes all before the last dot for a Java package.
fn class_name(path: &Path) -> String {
    let path = path.with_extension("");
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|name| name.as_os_str().to_string_lossy().replace('.', "_")).collect::<Vec<_>>().join(".")
}

/// The library drops the control characters that XML forbids, but not these two.
fn xml(text: &str) -> XmlString {
    text.replace(['\u{fffe}', '\u{ffff}'], "?").into()
}
