//! `tilewright train --game crossword`: learning the values of leaves by self-play.

mod learner;
mod self_play;

use anyhow::{Context, ensure};
use tilewright_core::games::crossword::fast::Tables;
use tilewright_core::games::crossword::search::{Basis, General};
use tilewright_core::games::crossword::{Leaves, Rules, Tile};
use tilewright_core::host::{Disk, Files};
use tilewright_core::lexicon::{Lexicon, TileSet};
use tilewright_core::text::Quoted;
use tilewright_core::tile_play::Tile as _;

use crate::frontend::{Trainer, TrainingRequest, wrong_call};
use learner::{Model, Shared, Specific, Variant, learn};

/// The general values are learnt with these tiles, and the same words for all, so that training needs no other list.
const GENERAL_TILES: [&str; 5] = ["english", "french", "german", "dutch", "italian"];

pub struct LeavesTrainer;

impl Trainer for LeavesTrainer {
    fn train(&self, request: &TrainingRequest<'_>) -> anyhow::Result<Vec<u8>> {
        let &TrainingRequest { lexicon, games, seed, workers, progress, .. } = request;
        let rules = Rules::default().with_keys(request.rules);
        let rules = rules.map_err(|fault| wrong_call(format!("--rules: {fault}")))?;
        let progress = |games| progress.set_position(games);
        if request.is_general {
            let sets = GENERAL_TILES.into_iter().filter_map(TileSet::built_in);
            let lexicons = Vec::from_iter(sets.map(|set| Lexicon::from_words(&set, lexicon.iter())));
            let variants =
                lexicons.iter().map(|words| variant(words, &rules)).collect::<Result<Vec<_>, _>>()?;
            let bases = lexicons.iter().map(|words| Basis::new(words, &rules)).collect();
            let mut model = Shared { general: General::zero(), bases };
            learn(&mut model, &variants, (games, seed), workers, progress);
            return Ok(serde_json::to_vec(&model.general)?);
        }

        let mut start = Leaves::default().fitted(lexicon, &rules);
        if let Some(name) = request.from.map(|path| path.to_string_lossy()) {
            let bytes = Disk.read(&name, Leaves::MAX_FILE_BYTES);
            let bytes = bytes.with_context(|| format!("{} cannot be read", Quoted(&name)))?;
            start =
                Leaves::from_bytes(&bytes).map_err(|fault| anyhow::anyhow!("{} {fault}", Quoted(&name)))?;
            ensure!(
                start.fits(lexicon, &rules),
                "the weights of --from are for other tiles or racks; give the same ones, or leave --from out"
            );
        }
        let mut model = Specific { terms: start.terms().clone(), points: start.points().collect() };
        learn(&mut model, &[variant(lexicon, &rules)?], (games, seed), workers, progress);
        Ok(model.leaves(0).to_bytes())
    }
}

fn variant(lexicon: &Lexicon, rules: &Rules) -> anyhow::Result<Variant> {
    let tables =
        Tables::new(lexicon, rules).context("plays can score too much under these rules to be searched")?;
    Ok(Variant { tables, tiles: Tile::all(lexicon.tiles()) })
}

#[cfg(test)]
mod tests {
    use indicatif::ProgressBar;
    use tilewright_core::search::Workers;

    use super::*;

    #[test]
    fn training_changes_the_values_alike_on_any_threads() {
        let lexicon = &Lexicon::english();
        let [one, two] = [1, 2].map(|threads| {
            let (workers, progress) = (&Workers::new(threads).unwrap(), &ProgressBar::hidden());
            let (rules, from, is_general) = ("racksize 5", None, false);
            let request =
                TrainingRequest { lexicon, rules, from, is_general, games: 10, seed: 0, workers, progress };
            Leaves::from_bytes(&LeavesTrainer.train(&request).unwrap()).unwrap()
        });
        let rules = "racksize 5".parse().unwrap();
        assert!(one == two && one.fits(lexicon, &rules) && one != Leaves::default().fitted(lexicon, &rules));
    }
}
