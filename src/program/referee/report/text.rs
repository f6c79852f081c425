//! A report in words and tables.

use std::fmt::{self, Display, Formatter};

use comfy_table::{CellAlignment, Table, presets};

use super::pool::Pool;
use super::summary::{Meeting, Report, SprtState, Standing, Tally};
use crate::referee::history::History;
use crate::referee::stats::{EloModel, Estimate, Verdict};

/// The state of play in one line.
pub fn headline(history: &History) -> String {
    let pool = Pool::new(std::slice::from_ref(history));
    let by_engine = pool.by_engine();
    let [a, b] = &pool.engines[..] else {
        let mut scores =
            Vec::from_iter(pool.engines.iter().zip(by_engine.iter().map(|totals| totals.score())));
        scores.sort_by(|(_, a), (_, b)| b.unwrap_or(0.0).total_cmp(&a.unwrap_or(0.0)));
        let leaders =
            scores.iter().take(3).map(|(engine, score)| format!("{} {}", engine.name, percent(*score)));
        return Vec::from_iter(leaders).join(", ");
    };
    let tally = Tally::new(&by_engine[0]);
    let elo = tally.estimate.map(|estimate| format!(", Elo {}", elo(&estimate))).unwrap_or_default();
    let llr = history.config().sprt.map(|test| format!(", LLR {:.2}", test.llr(tally.pentanomial)));
    format!("{} v {} {}{elo}{}", a.name, b.name, wins_draws_losses(&tally), llr.unwrap_or_default())
}

impl Report {
    /// A row for each engine: its results against all, then its points against each.
    fn cross_table(&self) -> Vec<Vec<String>> {
        let (standings, results) = (self.by_rating(), self.head_to_head());
        let headings = ["Rank", "Engine", "Games", "Score", "Rating"].map(String::from).into_iter();
        let mut rows = vec![headings.chain((1..=standings.len()).map(|rank| rank.to_string())).collect()];
        for (Standing { name, tally, rating, withdrawn, .. }, rank) in standings.iter().zip(1..) {
            let figure = rating.map_or("-".into(), |it| {
                format!("{}{:+.1} +/- {:.1}", if it.sweep { "*" } else { "" }, it.elo, it.error)
            });
            let mut row = vec![
                format!("{rank}"),
                name.clone(),
                tally.games().to_string(),
                percent(tally.score),
                figure,
            ];
            let against = standings.iter().map(|other| results.get(&[name, &other.name]));
            let points = |&[_, draws, wins]: &[u64; 3]| format!("{:.1}", wins as f64 + draws as f64 / 2.0);
            row.extend(against.map(|results| results.map_or("-".into(), points)));
            row.extend(rating.filter(|_| self.rating_groups > 1).map(|it| format!("group {}", it.group)));
            row.extend(withdrawn.then(|| "withdrawn".into()));
            rows.push(row);
        }
        rows
    }

    fn turn_table(&self) -> Vec<Vec<String>> {
        let mut rows = vec![["Rank", "Engine", "Points a turn", "Bingos a game"].map(String::from).into()];
        for (standing, rank) in self.by_rating().into_iter().zip(1..) {
            rows.push([[format!("{rank}"), standing.name.clone()], standing.turn_figures()].concat());
        }
        rows
    }

    /// Where the deals came from, as a phrase about the games.
    pub(super) fn deals(&self) -> String {
        let seeds = Vec::from_iter(self.seeds.iter().flatten().map(u64::to_string));
        let seeded = format!("from seed{} {}", if seeds.len() > 1 { "s" } else { "" }, seeds.join(", "));
        match self.seeds.contains(&None) {
            false => seeded,
            true if seeds.is_empty() => "each from a fresh deal".into(),
            true => format!("some {seeded} and the others each from a fresh deal"),
        }
    }

    /// How to read the ratings.
    pub(super) fn rating_notes(&self) -> Vec<String> {
        let origin = match &self.anchor {
            Some(anchor) => format!("{} at {}", anchor.name, anchor.rating),
            None => "their mean at 0".into(),
        };
        let mut notes = vec![format!("Ratings are fitted to all games, with {origin}, and margins are 95%.")];
        if self.standings.iter().any(|it| it.rating.is_some_and(|rating| rating.sweep)) {
            notes.push("* A clean sweep has no finite rating: this counts one game as drawn.".into());
        }
        if self.rating_groups > 1 {
            notes.push("The groups never met, so only ratings within a group can be compared.".into());
        }
        if self.pooled > 1 {
            notes.push(format!("Matches pooled: {}.", self.pooled));
        }
        let mixed = |name| format!("{name} has other settings in some matches, and is rated as one engine.");
        notes.extend(self.mixed_engines.iter().map(mixed));
        notes
    }

    pub(super) fn file_notes(&self) -> Vec<String> {
        let notes = [
            (self.missing, "Games missing (run the match again, or add the other shards' files)"),
            (self.duplicates, "Duplicate games dropped"),
            (self.torn, "Unfinished last lines passed over"),
        ];
        notes.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{what}: {count}")).collect()
    }

    fn write_forfeits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "Forfeits: {}", self.forfeits)?;
        for Standing { name, forfeits, .. } in self.standings.iter().filter(|it| !it.forfeits.is_empty()) {
            let reasons: Vec<_> =
                forfeits.iter().map(|(reason, count)| format!("{reason} {count}")).collect();
            writeln!(f, "  {name}: {}", reasons.join(", "))?;
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let config = &self.config;
        writeln!(f, "Games: {}, {}, with {} words", self.games, self.deals(), config.lexicon.count)?;
        writeln!(f, "Rules: {}", config.rules_in_full())?;
        config.openings.iter().try_for_each(|openings| writeln!(f, "Openings: {}", openings.count))?;
        let limits: Vec<_> = config.engines.iter().map(|it| format!("{} {}", it.name, it.limits)).collect();
        writeln!(f, "Limits: {}\n", limits.join("; "))?;
        self.matches.iter().try_for_each(|meeting| writeln!(f, "{meeting}"))?;
        self.sprt.iter().try_for_each(|sprt| writeln!(f, "{sprt}\n"))?;
        write_table(f, self.cross_table())?;
        self.rating_notes().iter().try_for_each(|note| writeln!(f, "{note}"))?;
        if self.has_turn_figures() {
            writeln!(f)?;
            write_table(f, self.turn_table())?;
        }
        writeln!(f, "\nFirst player's score: {}", percent(self.first_player_score))?;
        self.write_forfeits(f)?;
        self.file_notes().iter().try_for_each(|note| writeln!(f, "{note}"))
    }
}

impl Standing {
    /// Points a turn, and bingos a game.
    pub(super) fn turn_figures(&self) -> [String; 2] {
        [(self.points_per_turn, 1), (self.bingos_per_game, 2)]
            .map(|(figure, decimals)| figure.map_or("-".into(), |it| format!("{it:.decimals$}")))
    }
}

impl Meeting {
    pub(super) fn difference(&self) -> String {
        let elo = self.tally.estimate.as_ref().map_or("not known yet".into(), elo);
        format!("The lead of {} over {}, in Elo: {elo}", self.a, self.b)
    }
}

impl Display for Meeting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { a, b, tally, .. } = self;
        writeln!(f, "{a} v {b}: {}, {}", wins_draws_losses(tally), percent(tally.score))?;
        match &tally.estimate {
            Some(estimate @ Estimate { nelo, nelo_error, los, sweep, .. }) => {
                let los = percent(Some(*los));
                writeln!(f, "  Elo {}, nElo {nelo:+.1} +/- {nelo_error:.1}, LOS {los}", elo(estimate))?;
                if *sweep {
                    writeln!(f, "  A clean sweep has no finite Elo: these figures count one game as drawn")?;
                }
            }
            None => writeln!(f, "  No Elo until both games of a pair are played")?,
        }
        let spread = tally.mean_spread.map_or("-".into(), |spread| format!("{spread:+.1}"));
        writeln!(f, "  Pairs by points (0 to 2) {:?}, mean spread {spread}", tally.pentanomial)
    }
}

impl Display for SprtState {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { test, llr, thresholds: [lower, upper], verdict, engines: [a, b] } = self;
        let scale = if test.model == EloModel::Normalized { "nElo" } else { "Elo" };
        write!(f, "SPRT [{}, {}] {scale}: LLR {llr:.2} ({lower:.2}, {upper:.2}), ", test.elo0, test.elo1)?;
        match verdict {
            Some(Verdict::H0) if test.elo1 <= 0.0 => write!(f, "H0 accepted: {b} is stronger than {a}"),
            Some(Verdict::H0) => write!(f, "H0 accepted: {a} does not lead {b} by {} {scale}", test.elo1),
            Some(Verdict::H1) if test.elo0 >= 0.0 => write!(f, "H1 accepted: {a} is stronger than {b}"),
            Some(Verdict::H1) => write!(f, "H1 accepted: {a} does not trail {b} by {} {scale}", -test.elo0),
            None => f.write_str("no verdict yet"),
        }
    }
}

fn wins_draws_losses(tally: &Tally) -> String {
    format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses)
}

fn elo(estimate: &Estimate) -> String {
    format!("{:+.1} +/- {:.1}", estimate.elo, estimate.elo_error)
}

pub(super) fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.1}%", share * 100.0))
}

/// The second column, of names, is set to the left, and the others to the right.
fn write_table(f: &mut Formatter<'_>, rows: Vec<Vec<String>>) -> fmt::Result {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        column.set_cell_alignment(if index == 1 { CellAlignment::Left } else { CellAlignment::Right });
    }
    writeln!(f, "{}", table.trim_fmt())
}
