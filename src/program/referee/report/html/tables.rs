//! The page's tables. `maud` escapes every name and message.

use std::collections::HashMap;

use maud::{Markup, html};

use crate::referee::report::games::{Games, TimeUse};
use crate::referee::report::summary::Report;
use crate::referee::report::text::percent;

/// The list of games shows the others.
const MOST_FORFEITS: usize = 100;

pub fn standings(report: &Report) -> Markup {
    let (has_groups, has_turns) = (report.rating_groups > 1, report.has_turn_figures());
    html! {
        table #standings {
            thead { tr {
                th { "Rank" } th .text { "Engine" }
                @if has_groups { th { "Group" } }
                @for heading in ["Rating", "±", "Score", "Won", "Drawn", "Lost", "Games", "Mean spread", "Forfeits"] {
                    th { (heading) }
                }
                @if has_turns { th { "Points a turn" } th { "Bingos a game" } }
            } }
            tbody { @for (it, rank) in report.by_rating().into_iter().zip(1..) { tr {
                td { (rank) }
                th .text scope="row" { (it.name) @if it.withdrawn { " " small { "withdrawn" } } }
                @if has_groups { td { @if let Some(rating) = it.rating { (rating.group) } } }
                @match it.rating {
                    Some(rating) => {
                        td { b { (format!("{:+.1}", rating.elo)) } @if rating.sweep { "*" } }
                        td { (format!("{:.1}", rating.error)) }
                    },
                    None => { td { "-" } td { "-" } },
                }
                td { (percent(it.tally.score)) }
                td { (it.tally.wins) } td { (it.tally.draws) } td { (it.tally.losses) } td { (it.tally.games()) }
                td { (it.tally.mean_spread.map_or("-".into(), |spread| format!("{spread:+.1}"))) }
                td { (it.forfeits.values().sum::<u64>()) }
                @if has_turns { @for figure in it.turn_figures() { td { (figure) } } }
            } } }
        }
    }
}

/// The row's score against the column.
pub fn crosstable(report: &Report) -> Markup {
    let (engines, results) = (report.by_rating(), report.head_to_head());
    html! {
        table #crosstable {
            thead { tr { td {} @for (it, rank) in engines.iter().zip(1..) { th title=(it.name) { (rank) } } } }
            tbody { @for (ours, rank) in engines.iter().zip(1..) { tr {
                th .text scope="row" { (rank) ". " (ours.name) }
                @for theirs in &engines {
                    @match results.get(&[&ours.name, &theirs.name]) {
                        Some(&[losses, draws, wins]) if losses + draws + wins > 0 => {
                            @let score = (wins as f64 + draws as f64 / 2.0) / (losses + draws + wins) as f64;
                            td class=(if score < 0.5 { "behind" } else { "ahead" })
                                style=(format!("--lead:{:.2}", (score - 0.5).abs()))
                                title={ "+" (wins) " =" (draws) " -" (losses) } { (format!("{:.0}", score * 100.0)) }
                        },
                        _ => td {},
                    }
                }
            } } }
        }
    }
}

pub fn time_use(report: &Report, games: &Games) -> Markup {
    let mut totals = HashMap::<&str, TimeUse>::new();
    for row in &games.rows {
        games
            .players(row)
            .into_iter()
            .zip(row.times)
            .for_each(|(name, time)| totals.entry(name).or_default().add(time));
    }
    let mean = |time: &TimeUse| time.total_us as f64 / time.moves.max(1) as f64;
    let slowest = totals.values().map(mean).fold(1.0, f64::max);
    html! {
        table #time-use {
            thead { tr {
                th .text { "Engine" } th .text { "Limits" }
                @for heading in ["Moves", "In all", "A game", "Longest move", "Mean move"] { th { (heading) } }
                td {}
            } }
            tbody { @for it in report.by_rating() { tr {
                @let time = totals.get(it.name.as_str()).copied().unwrap_or_default();
                th .text scope="row" { (it.name) }
                td .text { (report.config.engines[it.index].limits) }
                td { (time.moves) }
                td { (duration(time.total_us as f64)) }
                td { (duration(time.total_us as f64 / it.tally.games().max(1) as f64)) }
                td { (duration(time.longest_us as f64)) }
                td { (duration(mean(&time))) }
                td .bar { div style=(format!("width:{:.1}%", 100.0 * mean(&time) / slowest)) {} }
            } } }
        }
    }
}

fn duration(microseconds: f64) -> String {
    let units = [(3.6e9, "h"), (6e7, "min"), (1e6, "s"), (1e3, "ms")];
    match units.into_iter().find(|&(size, _)| microseconds >= size) {
        Some((size, unit)) => format!("{:.1} {unit}", microseconds / size),
        None => format!("{microseconds:.0} µs"),
    }
}

pub fn forfeits(report: &Report, games: &Games) -> Markup {
    let forfeited = games.rows.iter().filter_map(|row| Some((row, row.forfeit.as_deref()?)));
    let reasons = Vec::from_iter(report.forfeits_by_reason.keys());
    html! {
        table #forfeit-counts {
            thead { tr { th .text { "Engine" } @for reason in &reasons { th { (reason) } } } }
            tbody { @for it in report.by_rating().into_iter().filter(|it| !it.forfeits.is_empty()) { tr {
                th .text scope="row" { (it.name) }
                @for reason in &reasons { td { (it.forfeits.get(reason).unwrap_or(&0)) } }
            } } }
        }
        details open[report.forfeits <= 10] {
            summary { @if report.forfeits > MOST_FORFEITS as u64 { "The first " (MOST_FORFEITS) } @else { "Each forfeit" } }
            table #forfeit-list {
                thead { tr { th { "Game" } th .text { "Engine" } th .text { "Reason" } th .text { "Message" } } }
                tbody { @for (row, forfeit) in forfeited.take(MOST_FORFEITS) { tr {
                    td { (row.number) }
                    td .text { (games.players(row)[forfeit.player - 1]) }
                    td .text { (forfeit.reason) }
                    td .text.message { (forfeit.detail) }
                } } }
            }
        }
    }
}
