//! Joining matches by their engines' names.

use std::collections::BTreeMap;

use crate::referee::history::History;
use crate::referee::results::Totals;
use crate::referee::setup::EngineConfig;

/// The results of one or more matches.
#[derive(Default)]
pub(super) struct Pool {
    pub engines: Vec<EngineConfig>,
    /// By the two engines' indexes, the lower first.
    pub meetings: BTreeMap<[usize; 2], Totals>,
    pub still_playing: Vec<bool>,
    /// Names that stand for different programs or settings.
    pub mixed_engines: Vec<String>,
    pub missing: u64,
}

impl Pool {
    pub fn new(matches: &[History]) -> Self {
        let mut pool = Self::default();
        for history in matches {
            let plays = history.still_playing();
            let engines = history.config().engines.iter().zip(&plays);
            let indexes = Vec::from_iter(engines.map(|(engine, &plays)| pool.join(engine, plays)));
            pool.missing += history.results().gaps(|engine| plays[engine]);
            for (engines, totals) in history.results().totals() {
                let [a, b] = engines.map(|engine| indexes[engine]);
                if totals.score().is_some() || engines.iter().all(|&engine| plays[engine]) {
                    let ours = if a < b { totals } else { totals.mirrored() };
                    *pool.meetings.entry([a.min(b), a.max(b)]).or_default() += &ours;
                }
            }
        }
        pool
    }

    fn join(&mut self, engine: &EngineConfig, plays: bool) -> usize {
        let Some(index) = self.engines.iter().position(|known| known.name == engine.name) else {
            self.engines.push(engine.clone());
            self.still_playing.push(plays);
            return self.engines.len() - 1;
        };
        self.still_playing[index] |= plays;
        if self.engines[index].difference(engine, "").is_some() && !self.mixed_engines.contains(&engine.name)
        {
            self.mixed_engines.push(engine.name.clone());
        }
        index
    }

    /// Each engine's results against all of its opponents.
    pub fn by_engine(&self) -> Vec<Totals> {
        let mut by_engine = vec![Totals::default(); self.engines.len()];
        for (&[a, b], totals) in &self.meetings {
            by_engine[a] += totals;
            by_engine[b] += &totals.clone().mirrored();
        }
        by_engine
    }
}
