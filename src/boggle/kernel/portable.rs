//! The kernel for any processor, and for trays of 33 to 64 spots. The vector kernels do just this, in lanes.

use super::graph::{Graph, MAX_SPOTS};
use super::sweep::{Round, Stepper};
use crate::boggle::index::Node;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

pub struct Tables {
    letters: [u32; MAX_SPOTS],
    exits: [u64; MAX_SPOTS],
    unfinished: u64,
    /// For each byte of a set of letters, the spots that hold any of them.
    spots_of: [[u64; 256]; 4],
}

impl Stepper for Portable {
    type Spots = u64;
    type Tables = Tables;

    fn blank_tables(self) -> Tables {
        Tables { letters: [0; MAX_SPOTS], exits: [0; MAX_SPOTS], unfinished: 0, spots_of: [[0; 256]; 4] }
    }

    fn tabulate(self, graph: &Graph<u64>, tables: &mut Tables) {
        (tables.letters, tables.exits, tables.unfinished) = (graph.letters, graph.exits, graph.unfinished);
        for (table, eight_letters) in tables.spots_of.iter_mut().zip(graph.spots_of.chunks(8)) {
            for (bit, spots) in eight_letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | spots);
            }
        }
    }

    fn advance(self, tables: &Tables, Round { nodes, least_link, from, to, hits }: Round<'_, u64>) {
        let (mut kept, mut found) = (0, hits.len);
        let paths =
            from.bases.first(from.len).iter().zip(from.used.first(from.len)).zip(from.exits.first(from.len));
        for ((&base, &used), &exits) in paths {
            let others = exits & (exits - 1);
            to.set(kept, base, used, others);
            kept += usize::from(others != 0);

            let (exit, spot) = (exits ^ others, exits.trailing_zeros() as usize % MAX_SPOTS);
            let slot = base + tables.letters[spot];
            let Node { letters, link } = nodes[slot as usize];
            hits.column.set(found, link & !Node::SLOT_MASK | slot);
            found += usize::from((link >= least_link) & (exit & tables.unfinished == 0));

            let bytes = tables.spots_of.iter().zip(letters.to_le_bytes());
            let wanted = bytes.fold(0, |spots, (table, byte)| spots | table[usize::from(byte)]);
            let onward = wanted & tables.exits[spot] & !used;
            to.set(kept, link & Node::SLOT_MASK, used | exit, onward);
            kept += usize::from(onward != 0);
        }
        (to.len, hits.len) = (kept, found);
    }
}
