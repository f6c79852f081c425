//! The page's layout.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::archive::{Archive, MOST_GAMES};
use super::live::{self, Live};
use super::{charts, tables};
use crate::files::output::Kind;
use crate::referee::page::{Frame, is_page_of};
use crate::referee::report::games::Games;
use crate::referee::report::summary::Report;
use crate::referee::report::text::percent;

const SCRIPT: &str = concat!(
    include_str!("viewer.js"),
    include_str!("curves.js"),
    include_str!("games.js"),
    include_str!("live.js")
);

pub const PAGE: Kind = Kind { name: "a report's page", recognise: |start| is_page_of("report", start) };

pub fn page(report: &Report, games: &Games, archive: Archive, live: Option<&Live>) -> String {
    let title = match &report.config.engines[..] {
        [a, b] => format!("{} v {}", a.name, b.name),
        engines => format!("A tournament of {} engines", engines.len()),
    };
    let viewer = report.config.game_type.referee().viewer(&report.config.rules);
    // A browser hashes the script with its line ends made LF, and a checkout may have CRLF.
    let script = [SCRIPT, viewer.script].concat().replace('\r', "");
    let own_script = format!("script-src 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&script)));
    let allowed = Vec::from_iter([own_script.as_str()].into_iter().chain(live.map(|_| "connect-src 'self'")));
    let body = html! {
        (sections(report, games, live))
        #archive { (archive.into_markup(report, games, viewer.data)) }
        @if live.is_some() { (live::place_for_news()) }
        script type="module" { (PreEscaped(script)) }
    };
    Frame { writer: "report", title: &title, allowed: &allowed, ..Frame::default() }.around(body)
}

fn sections(report: &Report, games: &Games, live: Option<&Live>) -> Markup {
    let config = &report.config;
    let forfeits = if report.forfeits == 0 {
        html! { p { "None." } }
    } else {
        tables::forfeits(report, games)
    };
    let time_use = if live.is_some_and(|live| live.latest.is_some()) {
        html! { p { "This comes once the match stops." } }
    } else {
        html! { .wide { (tables::time_use(report, games)) } }
    };
    // A match's seed gives every rack.
    let hides_seed = live.is_some() && report.seeds.iter().any(Option::is_some);
    let deals = if hides_seed { "on paired deals".into() } else { report.deals() };
    let sections = [
        (
            "Standings",
            Some(html! {
                .wide { (tables::standings(report)) }
                p .note.narrow { "The table scrolls sideways." }
                @if let [meeting] = &report.matches[..] { p #difference .message { (meeting.difference()) } }
                @for note in report.rating_notes().iter().chain(&report.file_notes()) { p .note { (note) } }
            }),
        ),
        ("Live", live.map(|_| live::games_in_play())),
        ("Ratings", Some(charts::ratings(report))),
        (
            "SPRT",
            report.sprt.as_ref().map(|state| html! { p .message { (state) } (charts::sprt(state, games)) }),
        ),
        (
            "Crosstable",
            Some(html! {
                p .note { "The row's score against the column, in percent." }
                .wide { (tables::crosstable(report)) }
            }),
        ),
        ("Time", Some(time_use)),
        ("Forfeits", Some(html! { .wide { (forfeits) } })),
        ("Games", Some(game_browser(report))),
    ];
    let sections = Vec::from_iter(sections.into_iter().filter_map(|(title, body)| Some((title, body?))));
    html! {
        p {
            (report.games) " games, " (deals) ", with " (config.lexicon.count) " words and the rules " code { (config.rules_in_full()) }
            ". The first player scored " (percent(report.first_player_score)) "."
        }
        @if let Some(live) = live { (live.note()) }
        nav { @for (title, _) in &sections { a href={ "#" (title) } { (title) } } }
        @for (title, body) in &sections { section #(title) { h2 { (title) } (body) } }
    }
}

/// `games.js` and `viewer.js` fill it.
fn game_browser(report: &Report) -> Markup {
    html! {
        noscript { p { "Stepping through the games needs JavaScript." } }
        @if report.games > MOST_GAMES as u64 { p .note { "The page holds the first " (MOST_GAMES) " games." } }
        form #filters autocomplete="off" {
            label { "Engine " select #engine { option value="" { "any" } } }
            label { "Against " select #opponent { option value="" { "any" } } }
            label { "Result " select #outcome {
                option value="" { "any" }
                @for outcome in ["won", "drawn", "lost", "forfeit"] { option { (outcome) } }
            } }
            label { "Game " input #number type="number" min="1"; }
        }
        .columns {
            .wide {
                table #game-list {
                    thead { tr { th { "Game" } th .text { "First" } th .text { "Second" } th { "Result" } th { "Scores" } } }
                    tbody {}
                }
                p .buttons { button #earlier { "Earlier" } button #later { "Later" } span #count {} }
            }
            #viewer tabindex="0" aria-label="The game; arrow keys step through it" hidden {
                h3 #heading {}
                #board .board {}
                p .buttons {
                    button #first { "Start" } button #back { "Back" } button #forward { "Forward" } button #last { "End" }
                    a #link { "Link to this game" }
                }
                p #status .message aria-live="polite" {}
                #curves {}
                #seats {}
                ol #moves {}
            }
        }
    }
}
