//! The evaluation for games that no network was trained on: one that has learnt from many, by general features.

use std::sync::LazyLock;

use super::{Basis, HIDDEN, Layout, Network, Row, Stage, file};

/// Two stages, whose rows are those of a [`Basis`].
#[derive(Debug)]
pub struct General(pub [Stage; 2]);

impl General {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<General> = LazyLock::new(|| {
            let Ok(((), first, Some(second))) =
                file::read(include_bytes!("general.weights"), |()| Basis::COUNTS)
            else {
                unreachable!("tests play with these weights")
            };
            General([first, second])
        });
        &BUILT_IN
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(&(), &self.0.each_ref())
    }

    /// The same evaluation for one game. A first layer is linear, so each feature's row is a sum of general rows.
    pub fn network(&self, basis: &Basis) -> Network {
        let counts = Layout::new(&basis.domain).counts();
        let [first, second] = [0, 1].map(|nth| {
            let general = Vec::from_iter(self.0[nth].rows.iter().map(Row::weights));
            let row = |feature| {
                let mut sum = [0.0; HIDDEN];
                for term in basis.terms(feature) {
                    let row = &general[term.row as usize];
                    (0..HIDDEN).for_each(|unit| sum[unit] += term.weight * row[unit]);
                }
                Row::quantised(&sum)
            };
            Stage { rows: (0..counts[nth]).map(row).collect(), heads: self.0[nth].heads }
        });
        Network::new(basis.domain.clone(), first, Some(second))
    }
}
