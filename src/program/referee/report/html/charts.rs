//! The page's SVG charts.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::referee::report::games::Games;
use crate::referee::report::summary::{Report, SprtState};

const WIDTH: f64 = 760.0;
const ROW_HEIGHT: f64 = 22.0;
const LONGEST_LABEL: usize = 24;
/// A line has at most about this many points.
const MOST_POINTS: usize = 400;

/// Takes values to a chart's coordinates.
struct Axis {
    low: f64,
    high: f64,
    from: f64,
    to: f64,
}

impl Axis {
    fn spanning(values: impl Iterator<Item = f64> + Clone, from: f64, to: f64) -> Self {
        let (low, high) = (values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max));
        Self { low, high: high.max(low + 1.0), from, to }
    }

    fn place(&self, value: f64) -> f64 {
        ((self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)) * 10.0).round()
            / 10.0
    }

    /// At most nine whole multiples of 1, 2 or 5 times a power of ten.
    fn ticks(&self) -> impl Iterator<Item = f64> {
        let least = ((self.high - self.low) / 8.0).max(1.0);
        let power = 10_f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|&it| it * power >= least).unwrap_or(10.0) * power;
        ((self.low / step).ceil() as i64..=(self.high / step).floor() as i64).map(move |at| at as f64 * step)
    }
}

/// A point and a 95% interval for each engine.
pub fn ratings(report: &Report) -> Markup {
    let rated = Vec::from_iter(report.by_rating().into_iter().filter_map(|it| Some((&it.name, it.rating?))));
    if rated.is_empty() {
        return html! { p { "No games yet." } };
    }
    let ends = rated.iter().flat_map(|(_, rating)| [rating.elo - rating.error, rating.elo + rating.error]);
    let (axis, bottom) = (Axis::spanning(ends, 200.0, WIDTH - 30.0), rated.len() as f64 * ROW_HEIGHT + 8.0);
    html! {
        svg #ratings-chart viewBox={ "0 0 " (WIDTH) " " (bottom + 24.0) } role="img" aria-label="Ratings" {
            @for tick in axis.ticks() {
                line .grid x1=(axis.place(tick)) x2=(axis.place(tick)) y1="0" y2=(bottom) {}
                text x=(axis.place(tick)) y=(bottom + 16.0) text-anchor="middle" { (tick) }
            }
            @for (row, (name, rating)) in rated.iter().enumerate() {
                @let y = (row as f64 + 0.6) * ROW_HEIGHT;
                g {
                    title { (name) (format!(": {:+.1} ± {:.1}", rating.elo, rating.error)) }
                    text x="186" y=(y + 4.0) text-anchor="end" { (shortened(name)) }
                    line .series x1=(axis.place(rating.elo - rating.error)) x2=(axis.place(rating.elo + rating.error))
                        y1=(y) y2=(y) {}
                    circle cx=(axis.place(rating.elo)) cy=(y) r="4" {}
                }
            }
        }
    }
}

fn shortened(name: &str) -> String {
    let mut letters = name.chars();
    let start = String::from_iter(letters.by_ref().take(LONGEST_LABEL));
    if letters.next().is_some() { start + "…" } else { start }
}

/// The log-likelihood ratio pair by pair, between its two thresholds.
pub fn sprt(state: &SprtState, games: &Games) -> Markup {
    let (course, [lower, upper]) = (course(state, games), state.thresholds);
    let (right, bottom) = (WIDTH - 30.0, 250.0);
    let x = Axis::spanning(course.iter().map(|&(pairs, _)| pairs), 44.0, right);
    let y =
        Axis::spanning(course.iter().map(|&(_, llr)| llr).chain([lower * 1.2, upper * 1.2]), bottom, 10.0);
    html! {
        svg #sprt-chart viewBox={ "0 0 " (WIDTH) " " (bottom + 42.0) } role="img" aria-label="The SPRT's course" {
            @for tick in x.ticks() {
                text x=(x.place(tick)) y=(bottom + 18.0) text-anchor="middle" { (tick) }
            }
            @for tick in y.ticks() {
                line .grid x1="44" x2=(right) y1=(y.place(tick)) y2=(y.place(tick)) {}
                text x="36" y=(y.place(tick) + 4.0) text-anchor="end" { (tick) }
            }
            @for (threshold, label) in [(upper, "accept H1"), (lower, "accept H0")] {
                line .threshold x1="44" x2=(right) y1=(y.place(threshold)) y2=(y.place(threshold)) {}
                text x="50" y=(y.place(threshold) - 5.0) { (label) }
            }
            polyline .series points={ @for &(pairs, llr) in &course { (x.place(pairs)) "," (y.place(llr)) " " } } {}
            text x=(WIDTH / 2.0) y=(bottom + 38.0) text-anchor="middle" { "pairs" }
        }
    }
}

/// The number of whole pairs, and the ratio after them.
fn course(state: &SprtState, games: &Games) -> Vec<(f64, f64)> {
    let mut pairs = BTreeMap::<u32, Vec<u8>>::new();
    for row in &games.rows {
        let halves = if row.id.seats[0] == 0 { row.result.halves() } else { 2 - row.result.halves() };
        pairs.entry(row.id.pair).or_default().push(halves);
    }
    pairs.retain(|_, halves| halves.len() == 2);
    let (mut pentanomial, mut course) = ([0; 5], vec![(0.0, 0.0)]);
    for (halves, count) in pairs.values().zip(1_usize..) {
        pentanomial[usize::from(halves[0] + halves[1])] += 1;
        if count.is_multiple_of(pairs.len().div_ceil(MOST_POINTS)) || count == pairs.len() {
            course.push((count as f64, state.test.llr(pentanomial)));
        }
    }
    course
}
