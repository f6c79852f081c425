//! A report in words and tables.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use comfy_table::{CellAlignment, Table, presets};

use super::summary::{Meeting, Report, SprtState, Standing, Tally};
use crate::referee::stats::{EloModel, Estimate, Verdict};

impl Report {
    /// The state of play in one line.
    pub fn headline(&self) -> String {
        let [Meeting { a, b, tally, .. }] = &self.matches[..] else {
            let leader = |it: &Standing| format!("{} {}", it.name, percent(it.tally.score));
            return self.standings.iter().take(3).map(leader).collect::<Vec<_>>().join(", ");
        };
        let elo = tally.estimate.map(|estimate| format!(", Elo {}", elo(&estimate))).unwrap_or_default();
        let llr = self.sprt.as_ref().map(|sprt| format!(", LLR {:.2}", sprt.llr)).unwrap_or_default();
        format!("{a} v {b} {}{elo}{llr}", wins_draws_losses(tally))
    }

    /// A row for each engine: its results against all, then its points against each.
    fn cross_table(&self) -> Vec<Vec<String>> {
        let headings = ["Rank", "Engine", "Games", "Score", "Elo"].map(String::from).into_iter();
        let mut rows =
            vec![headings.chain((1..=self.standings.len()).map(|rank| rank.to_string())).collect()];
        let points = self.head_to_head();
        for (Standing { name, tally, .. }, rank) in self.standings.iter().zip(1..) {
            let games = tally.wins + tally.draws + tally.losses;
            let elo = tally.estimate.as_ref().map_or("-".into(), elo);
            let mut row = vec![format!("{rank}"), name.clone(), games.to_string(), percent(tally.score), elo];
            let against = self.standings.iter().map(|other| points.get(&[name, &other.name]));
            row.extend(against.map(|points| points.map_or("-".into(), |points| format!("{points:.1}"))));
            rows.push(row);
        }
        rows
    }

    /// The points that one engine took from another, by their names.
    fn head_to_head(&self) -> HashMap<[&String; 2], f64> {
        let mut points = HashMap::new();
        for Meeting { a, b, tally, .. } in &self.matches {
            let sides = [([a, b], tally.wins), ([b, a], tally.losses)];
            points.extend(sides.map(|(names, wins)| (names, wins as f64 + tally.draws as f64 / 2.0)));
        }
        points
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
        writeln!(f, "Games: {}, from seed {}, with {} words", self.games, config.seed, config.lexicon.count)?;
        writeln!(f, "Rules: {}", config.rules)?;
        let limits: Vec<_> = config.engines.iter().map(|it| format!("{} {}", it.name, it.limits)).collect();
        writeln!(f, "Limits: {}\n", limits.join("; "))?;
        self.matches.iter().try_for_each(|meeting| writeln!(f, "{meeting}"))?;
        self.sprt.iter().try_for_each(|sprt| writeln!(f, "{sprt}\n"))?;
        write_table(f, self.cross_table())?;
        writeln!(f, "\nFirst player's score: {}", percent(self.first_player_score))?;
        self.write_forfeits(f)?;
        let notes = [
            (self.missing, "Games missing (run the match again, or add the other shards' files)"),
            (self.duplicates, "Duplicate games dropped"),
            (self.torn, "Unfinished last lines passed over"),
        ];
        notes
            .iter()
            .filter(|(count, _)| *count > 0)
            .try_for_each(|(count, what)| writeln!(f, "{what}: {count}"))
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
        let Self { test, llr, thresholds: [lower, upper], verdict } = self;
        let scale = if test.model == EloModel::Normalized { "nElo" } else { "Elo" };
        write!(f, "SPRT [{}, {}] {scale}: LLR {llr:.2} ({lower:.2}, {upper:.2}), ", test.elo0, test.elo1)?;
        f.write_str(match verdict {
            Some(Verdict::H0) => "H0 accepted",
            Some(Verdict::H1) => "H1 accepted",
            None => "no verdict yet",
        })
    }
}

fn wins_draws_losses(tally: &Tally) -> String {
    format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses)
}

fn elo(estimate: &Estimate) -> String {
    format!("{:+.1} +/- {:.1}", estimate.elo, estimate.elo_error)
}

fn percent(share: Option<f64>) -> String {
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
    writeln!(f, "{table}")
}
