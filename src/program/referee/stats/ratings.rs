//! Ratings of many engines at once: the Bradley-Terry model, fitted by maximum likelihood.

use std::f64::consts::LN_10;

use super::elo::Z_95;
use super::matrix::Cholesky;

/// Elo for a lead of one in the logarithm of the odds.
const ELO_SCALE: f64 = 400.0 / LN_10;
const MOST_STEPS: usize = 200;
/// A fit that moves less than this is final.
const SETTLED: f64 = 1e-10;

/// All the games between two engines, from the side of the first. Counts run worst to best.
#[derive(Clone, Copy, Debug)]
pub struct HeadToHead {
    pub engines: [usize; 2],
    pub games: [u64; 3],
    /// Those of the games that make whole pairs.
    pub pentanomial: [u64; 5],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    /// Half of a 95% interval, for the distance from the anchor or else from the group's mean.
    pub error: f64,
    /// Counts from 1. No games join two groups, so their ratings cannot be compared.
    pub group: usize,
    /// A clean sweep parts it from the bulk of its group, so the distance is that of a sweep with one draw in it.
    pub sweep: bool,
}

/// A rating for each engine that has played. A group's mean is 0, unless it has the `anchor`, an engine and its rating.
pub fn fit_ratings(
    engines: usize,
    results: &[HeadToHead],
    anchor: Option<(usize, f64)>,
) -> Vec<Option<Rating>> {
    let mut edges = Vec::from_iter(results.iter().map(Edge::new).filter(|edge| edge.games > 0.0));
    let (mut ratings, tiers) = (vec![None; engines], tiers(engines, &edges));
    soften_sweeps(&mut edges, &tiers);
    let joined = reachable(engines, edges.iter().flat_map(|&Edge { ends: [a, b], .. }| [[a, b], [b, a]]));
    let members_with = |engine: usize| Vec::from_iter((0..engines).filter(|&other| joined[engine][other]));
    let groups = (0..engines).map(|engine| (engine, members_with(engine)));
    let groups = groups.filter(|(engine, members)| members[0] == *engine && members.len() > 1);
    for ((_, members), group) in groups.zip(1..) {
        let local = |engine| members.binary_search(&engine).ok();
        let within = |edge: &Edge| Some(Edge { ends: [local(edge.ends[0])?, local(edge.ends[1])?], ..*edge });
        let anchor = anchor.and_then(|(engine, rating)| Some((local(engine)?, rating)));
        let fit = Fit::new(members.len(), edges.iter().filter_map(within).collect());
        let tier_size = |engine: usize| members.iter().filter(|&&it| tiers[it] == tiers[engine]).count();
        for (&engine, (elo, error)) in members.iter().zip(fit.ratings(anchor)) {
            ratings[engine] =
                Some(Rating { elo, error, group, sweep: 2 * tier_size(engine) <= members.len() });
        }
    }
    ratings
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    ends: [usize; 2],
    games: f64,
    /// The first end's.
    points: f64,
    results: HeadToHead,
}

impl Edge {
    fn new(&results: &HeadToHead) -> Self {
        let [losses, draws, wins] = results.games.map(|count| count as f64);
        Self { ends: results.engines, games: losses + draws + wins, points: wins + draws / 2.0, results }
    }

    /// The first end's expected score.
    fn expected(&self, strengths: &[f64]) -> f64 {
        1.0 / (1.0 + (strengths[self.ends[1]] - strengths[self.ends[0]]).exp())
    }

    /// The variance of `points`. It is measured on pairs, whose two games share a deal and so are not independent.
    /// The fit has taken up `leverage` pairs' worth of the scatter, which is put back as the model would have it.
    fn variance(&self, expected: f64, leverage: f64) -> f64 {
        let pairs = self.results.pentanomial.map(|count| count as f64);
        let scatter = (0..5).map(|halves| pairs[halves] * (halves as f64 / 2.0 - 2.0 * expected).powi(2));
        let unmeasured_games = self.games - 2.0 * pairs.iter().sum::<f64>() + 2.0 * leverage;
        // A draw that a sweep was given is half a point from the rest.
        let given_draws = 2.0 * (self.points - Self::new(&self.results).points).abs();
        scatter.sum::<f64>() + given_draws / 4.0 + unmeasured_games * expected * (1.0 - expected)
    }
}

/// For each node, which nodes a path of arrows leads to.
fn reachable(nodes: usize, arrows: impl Iterator<Item = [usize; 2]>) -> Vec<Vec<bool>> {
    let mut next = vec![Vec::<usize>::new(); nodes];
    arrows.for_each(|[from, to]| next[from].push(to));
    let from = |start: usize| {
        let (mut seen, mut stack) = (vec![false; nodes], vec![start]);
        seen[start] = true;
        while let Some(node) = stack.pop() {
            stack.extend(next[node].iter().filter(|&&to| !std::mem::replace(&mut seen[to], true)));
        }
        seen
    };
    (0..nodes).map(from).collect()
}

/// Each engine's tier, by its first member. Within a tier, chains of points taken lead from any engine to any
/// other, which is just when the likelihood has a finite maximum.
fn tiers(engines: usize, edges: &[Edge]) -> Vec<usize> {
    let took_points = |&Edge { ends: [a, b], games, points, .. }: &Edge| {
        [(points > 0.0).then_some([a, b]), (points < games).then_some([b, a])]
    };
    let reaches = reachable(engines, edges.iter().flat_map(took_points).flatten());
    (0..engines).map(|a| (0..a).find(|&b| reaches[a][b] && reaches[b][a]).unwrap_or(a)).collect()
}

/// One tier wins all its games against another. One of those games is counted as drawn, spread over their meetings.
fn soften_sweeps(edges: &mut [Edge], tiers: &[usize]) {
    let between = |&Edge { ends: [a, b], .. }: &Edge| [tiers[a].min(tiers[b]), tiers[a].max(tiers[b])];
    let mut games = std::collections::HashMap::<_, f64>::new();
    edges.iter().for_each(|edge| *games.entry(between(edge)).or_default() += edge.games);
    for edge in edges.iter_mut().filter(|edge| tiers[edge.ends[0]] != tiers[edge.ends[1]]) {
        // A single game must still favour its winner.
        let share = 0.5 * edge.games / games[&between(edge)].max(2.0);
        edge.points = edge.points.clamp(share, edge.games - share);
    }
}

/// The likeliest strengths in one group, as logarithms of odds against its first engine.
struct Fit {
    edges: Vec<Edge>,
    strengths: Vec<f64>,
}

impl Fit {
    /// Newton's method, with each step halved until it does no harm.
    fn new(engines: usize, edges: Vec<Edge>) -> Self {
        let mut fit = Self { edges, strengths: vec![0.0; engines] };
        for _ in 0..MOST_STEPS {
            let mut surplus = vec![0.0; engines];
            for edge in &fit.edges {
                let points = edge.points - edge.games * edge.expected(&fit.strengths);
                surplus[edge.ends[0]] += points;
                surplus[edge.ends[1]] -= points;
            }
            let step = response(&fit.information(), &surplus);
            let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
            let moved =
                |scale: f64| Vec::from_iter(fit.strengths.iter().zip(&step).map(|(at, by)| at + scale * by));
            // Near the maximum, rounding is larger than what a step gains.
            let floor = fit.log_likelihood(&fit.strengths) * (1.0 + 1e-12);
            let mut tries = (0..50).map(|halvings| moved(0.5_f64.powi(halvings) / longest.max(1.0)));
            match tries.find(|strengths| fit.log_likelihood(strengths) >= floor) {
                Some(strengths) if longest > SETTLED => fit.strengths = strengths,
                _ => break,
            }
        }
        fit
    }

    fn log_likelihood(&self, strengths: &[f64]) -> f64 {
        let of = |&Edge { ends: [a, b], games, points, .. }: &Edge| {
            let lead = strengths[a] - strengths[b];
            -points * (-lead).exp().ln_1p() - (games - points) * lead.exp().ln_1p()
        };
        self.edges.iter().map(of).sum()
    }

    fn weight(&self, edge: &Edge) -> f64 {
        let expected = edge.expected(&self.strengths);
        (edge.games * expected * (1.0 - expected)).max(f64::EPSILON)
    }

    /// The information matrix without the first engine, which is held still.
    fn information(&self) -> Cholesky {
        let mut matrix = vec![vec![0.0; self.strengths.len()]; self.strengths.len()];
        for edge @ &Edge { ends: [a, b], .. } in &self.edges {
            for (row, column, sign) in [(a, a, 1.0), (b, b, 1.0), (a, b, -1.0), (b, a, -1.0)] {
                matrix[row][column] += sign * self.weight(edge);
            }
        }
        Cholesky::new(&Vec::from_iter(matrix[1..].iter().map(|row| row[1..].to_vec())))
    }

    /// Each engine's Elo and its margin. The margins are the sandwich estimate: each meeting's variance,
    /// times the square of how far a point in that meeting moves the rating.
    fn ratings(&self, anchor: Option<(usize, f64)>) -> Vec<(f64, f64)> {
        let (engines, information) = (self.strengths.len(), self.information());
        let unit = |engine| Vec::from_iter((0..engines).map(|at| f64::from(at == engine)));
        let inverse = Vec::from_iter((0..engines).map(|engine| response(&information, &unit(engine))));
        let origin =
            |values: &[f64]| anchor.map_or(values.iter().sum::<f64>() / engines as f64, |(at, _)| values[at]);
        let origins = Vec::from_iter(inverse.iter().map(|row| origin(row)));
        let mut variances = vec![0.0; engines];
        for edge @ &Edge { ends: [a, b], .. } in &self.edges {
            let leverage = self.weight(edge) * (inverse[a][a] + inverse[b][b] - 2.0 * inverse[a][b]);
            let variance = edge.variance(edge.expected(&self.strengths), leverage.clamp(0.0, 1.0));
            for (engine, sum) in variances.iter_mut().enumerate() {
                let effect = (inverse[a][engine] - origins[a]) - (inverse[b][engine] - origins[b]);
                *sum += variance * effect * effect;
            }
        }
        let (zero, base) = (origin(&self.strengths), anchor.map_or(0.0, |(_, rating)| rating));
        let figures = self.strengths.iter().zip(variances);
        figures
            .map(|(at, variance)| (base + (at - zero) * ELO_SCALE, Z_95 * variance.sqrt() * ELO_SCALE))
            .collect()
    }
}

/// How the strengths move when each engine takes `surplus` more points than expected.
fn response(information: &Cholesky, surplus: &[f64]) -> Vec<f64> {
    [vec![0.0], information.solve(&surplus[1..])].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::elo::Estimate;
    use super::*;
    use tilewright_core::host::random::Random;

    /// Pairs by points. One point is a win and a loss.
    fn met(engines: [usize; 2], pentanomial @ [a, b, c, d, e]: [u64; 5]) -> HeadToHead {
        HeadToHead { engines, games: [2 * a + b + c, b + d, c + d + 2 * e], pentanomial }
    }

    fn fit(engines: usize, results: &[HeadToHead], anchor: Option<(usize, f64)>) -> Vec<Rating> {
        fit_ratings(engines, results, anchor).into_iter().map(Option::unwrap).collect()
    }

    fn simulate(truth: &[f64], engines @ [a, b]: [usize; 2], pairs: u32, random: &mut Random) -> HeadToHead {
        let expected = 1.0 / (1.0 + 10_f64.powf((truth[b] - truth[a]) / 400.0));
        let mut pentanomial = [0; 5];
        for _ in 0..pairs {
            let mut luck = || f64::from(random.next_u32()) / f64::from(u32::MAX);
            // In half of the pairs, the luck that helps an engine in one seat hinders it in the other.
            let (first, own, is_mirrored) = (luck(), luck(), luck() < 0.5);
            let second = if is_mirrored { 1.0 - first } else { own };
            pentanomial[2 * (usize::from(first < expected) + usize::from(second < expected))] += 1;
        }
        met(engines, pentanomial)
    }

    #[test]
    fn known_strengths_are_found_and_the_margins_cover_them_nineteen_times_in_twenty() {
        let truth = [0.0, 40.0, 100.0, 180.0, 290.0, 420.0];
        let all = Vec::from_iter((0..6).flat_map(|a| (a + 1..6).map(move |b| [a, b])));
        let chain = Vec::from_iter((1..6).map(|b| [b - 1, b]));
        let mut random = Random::new(1);
        for (meetings, pairs) in [(&all, 100), (&all, 5), (&chain, 100)] {
            let (mut covered, mut bias) = (0, 0.0);
            for _ in 0..400 {
                let results =
                    Vec::from_iter(meetings.iter().map(|&it| simulate(&truth, it, pairs, &mut random)));
                let ratings = fit(6, &results, Some((0, 0.0)));
                covered +=
                    (1..6).filter(|&at| (ratings[at].elo - truth[at]).abs() < ratings[at].error).count();
                bias += (ratings[5].elo - truth[5]) / ratings[5].error / 400.0;
            }
            assert!((1860..=1950).contains(&covered), "{covered} of 2000, with {pairs} pairs");
            assert!(bias.abs() < 0.2, "off by {bias} margins, with {pairs} pairs");
        }
    }

    #[test]
    fn two_engines_are_as_far_apart_as_their_match_says() {
        for pentanomial in [[34, 54, 63, 64, 75], [0, 0, 0, 0, 50]] {
            let ratings = fit(2, &[met([0, 1], pentanomial)], Some((1, 1500.0)));
            let estimate = Estimate::new(pentanomial).unwrap();
            assert!((ratings[0].elo - 1500.0 - estimate.elo).abs() < 1e-6);
            assert!(estimate.sweep || (ratings[0].error / estimate.elo_error - 1.0).abs() < 0.01);
            assert_eq!((ratings[1].elo, ratings[1].error, ratings[0].sweep), (1500.0, 0.0, estimate.sweep));
        }
    }

    #[test]
    fn a_sweeper_comes_first_and_leaves_the_others_as_they_were() {
        let results =
            [met([1, 2], [5, 0, 5, 0, 10]), met([0, 1], [0, 0, 0, 0, 9]), met([0, 2], [0, 0, 0, 0, 9])];
        let ratings = fit(3, &results, Some((2, 0.0)));
        assert_eq!(Vec::from_iter(ratings.iter().map(|rating| rating.sweep)), [true, false, false]);
        assert!(
            ratings[0].elo > 600.0 && ratings[0].error > 300.0 && (ratings[1].elo - 88.7).abs() < 5.0,
            "{ratings:?}"
        );
    }

    #[test]
    fn groups_that_never_met_are_rated_apart() {
        let results = [met([0, 3], [1, 0, 0, 0, 3]), met([1, 4], [3, 0, 0, 0, 1]), met([0, 1], [0; 5])];
        let ratings = fit_ratings(5, &results, Some((4, 1000.0)));
        let rounded = Vec::from_iter(ratings.iter().map(|it| it.map(|it| (it.group, it.elo.round() as i32))));
        assert_eq!(rounded, [Some((1, 95)), Some((2, 809)), None, Some((1, -95)), Some((2, 1000))]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_results_give_finite_figures_and_each_engine_its_own_score(
            counts in prop::collection::vec(
                prop::array::uniform5(prop_oneof![6 => Just(0), 1 => 0..3_u64, 1 => 0..1_000_000_u64]), 10),
        ) {
            let meetings = (0..5).flat_map(|a| (a + 1..5).map(move |b| [a, b]));
            let results = Vec::from_iter(meetings.zip(counts).map(|(engines, counts)| met(engines, counts)));
            let ratings = fit_ratings(5, &results, None);
            prop_assert!(ratings.iter().flatten().all(|it| it.elo.is_finite() && it.error.is_finite() && it.error > 0.0));
            let strengths = Vec::from_iter(ratings.iter().map(|it| it.map_or(0.0, |it| it.elo / ELO_SCALE)));
            let mut surplus = [0.0; 5];
            for edge in results.iter().map(Edge::new) {
                let points = edge.points - edge.games * edge.expected(&strengths);
                (surplus[edge.ends[0]], surplus[edge.ends[1]]) = (surplus[edge.ends[0]] + points, surplus[edge.ends[1]] - points);
            }
            // Each other tier may have been given half a point.
            prop_assert!(surplus.iter().all(|points| points.abs() < 2.001), "{:?}", surplus);
        }
    }
}
