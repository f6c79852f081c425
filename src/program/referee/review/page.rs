//! A review as one page that needs nothing else, and has no script.

use std::fmt::Display;

use maud::{Markup, html};

use super::calibration::Calibration;
use super::findings::{EngineFindings, Findings, Share};
use super::text::{LOSS_HEADINGS, NO_FORECASTS, percent};
use crate::files::output::Kind;
use crate::referee::analysis::Diagram;
use crate::referee::page::{Frame, is_page_of};

const STYLE: &str = include_str!("page.css");
/// By the marks of a layout.
const PREMIUMS: [(char, &str); 6] =
    [('2', "2L"), ('3', "3L"), ('4', "4L"), ('D', "2W"), ('T', "3W"), ('Q', "4W")];

pub const PAGE: Kind = Kind { name: "a review's page", recognise: |start| is_page_of("review", start) };

pub fn page(findings: &Findings) -> String {
    let shares = findings.engines.iter().flat_map(|it| {
        it.kinds.iter().map(|kind| kind.loss.win).chain(it.phases.iter().map(|phase| phase.loss.win))
    });
    // All bars have one scale, so that engines can be compared.
    let longest = shares.fold(f64::MIN_POSITIVE, f64::max);
    let body = html! {
        p { (findings.scope()) }
        nav { @for (at, engine) in findings.engines.iter().enumerate() { a href={ "#engine-" (at + 1) } { (engine.name) } } }
        @for (at, engine) in findings.engines.iter().enumerate() {
            section #{ "engine-" (at + 1) } { (section(engine, longest)) }
        }
    };
    Frame { writer: "review", title: "A match's review", style: STYLE, ..Frame::default() }.around(body)
}

fn section(engine: &EngineFindings, longest: f64) -> Markup {
    html! {
        h2 { (engine.name) }
        p { strong { (engine.headline()) } }
        p { "In all: " (engine.totals().replace("+/-", "±")) }
        .columns { (shares("Kind", &engine.kinds, longest)) (shares("Phase", &engine.phases, longest)) }
        h3 { "Calibration" }
        @match &engine.calibration {
            Some(found) => (calibration(found)),
            None => p .note { (with_code(NO_FORECASTS)) },
        }
        @if !engine.worst.is_empty() { h3 { "Worst moves" } }
        .exhibits {
            @for worst in &engine.worst {
                article {
                    h4 { (worst.heading()) }
                    (board(&worst.diagram))
                    p { (worst.comparison()) }
                    pre { (worst.setup.join("\n")) }
                }
            }
        }
    }
}

fn with_code(text: &str) -> Markup {
    html! { @for (at, part) in text.split('`').enumerate() { @if at % 2 == 1 { code { (part) } } @else { (part) } } }
}

fn shares(title: &str, shares: &[Share<impl Display>], longest: f64) -> Markup {
    html! {
        @if !shares.is_empty() {
            .wide { table .shares {
                thead { tr { th .text { (title) } @for heading in LOSS_HEADINGS { th { (heading) } } } }
                tbody { @for share in shares { tr {
                    td .text { (share.name) .share style={ "width: " (percent(share.loss.win / longest)) } {} }
                    @for cell in share.loss.cells() { td { (cell.replace("+/-", "±")) } }
                } } }
            } }
        }
    }
}

fn calibration(calibration: &Calibration) -> Markup {
    let points =
        Vec::from_iter(calibration.bins.iter().map(|it| (200.0 * it.said, 200.0 * (1.0 - it.scored))));
    let rows = calibration.rows();
    html! {
        p { (with_code(&calibration.sentence())) }
        .calibration {
            svg viewBox="-58 -10 278 250" role="img" aria-label="What it scored, by what it said" {
                @for tick in [0, 50, 100] {
                    line .grid x2="200" y1=(200 - 2 * tick) y2=(200 - 2 * tick) {}
                    line .grid y2="200" x1=(2 * tick) x2=(2 * tick) {}
                    text x="-7" y=(204 - 2 * tick) text-anchor="end" { (tick) "%" }
                    text x=(2 * tick) y="218" text-anchor="middle" { (tick) "%" }
                }
                text x="100" y="235" text-anchor="middle" { "It said" }
                text transform="translate(-45 100) rotate(-90)" text-anchor="middle" { "It scored" }
                line .threshold y1="200" x2="200" {}
                polyline .series points=(String::from_iter(points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")))) {}
                @for (x, y) in &points { circle cx=(format!("{x:.1}")) cy=(format!("{y:.1}")) r="3" {} }
            }
            table {
                thead { tr { @for heading in &rows[0] { th { (heading) } } } }
                tbody { @for row in &rows[1..] { tr { @for cell in row { td { (cell) } } } } }
            }
        }
    }
}

fn board(diagram: &Diagram) -> Markup {
    let columns = diagram.cells.first().map_or(0, Vec::len);
    let label = |at: usize, is_letter| match ('A'..='Z').nth(at).filter(|_| is_letter) {
        Some(letter) => letter.to_string(),
        None => (at + 1).to_string(),
    };
    let premium = |row: usize, column| {
        let mark = diagram.premiums.get(row)?.chars().nth(column)?;
        PREMIUMS.iter().find(|it| it.0 == mark).map(|it| it.1)
    };
    html! {
        .diagram style={ "--columns: " (columns + 1) } role="img" aria-label="The position, with the better move marked" {
            i {}
            @for column in 0..columns { i { (label(column, diagram.has_lettered_columns)) } }
            @for (row, cells) in diagram.cells.iter().enumerate() {
                i { (label(row, !diagram.has_lettered_columns)) }
                @for (column, tile) in cells.iter().enumerate() {
                    @if tile.is_empty() {
                        span data-premium=[premium(row, column)] {}
                    } @else {
                        b .fresh[diagram.marked.contains(&(row, column))] { (tile.trim_matches(['[', ']'])) }
                    }
                }
            }
        }
    }
}
