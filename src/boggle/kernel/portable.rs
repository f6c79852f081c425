//! The kernel for any processor, and for trays of 33 to 64 spots. The vector kernels do just this, in lanes.

use std::ops::Range;

use super::frontier::{Frontier, Hits, Moves};
use super::graph::{Graph, MAX_SPOTS};
use super::stepper::Stepper;
use crate::boggle::trie::Node;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

pub struct Tables {
    letters: [u32; MAX_SPOTS],
    exits: [u64; MAX_SPOTS],
    tails: u64,
    /// For each byte of a set of letters, the spots that hold any of them.
    spots_of: [[u64; 256]; 4],
}

impl Stepper for Portable {
    type Spots = u64;
    type Tables = Tables;

    fn enabled(self, work: impl FnOnce()) {
        work();
    }

    fn blank_tables(self) -> Tables {
        Tables { letters: [0; MAX_SPOTS], exits: [0; MAX_SPOTS], tails: 0, spots_of: [[0; 256]; 4] }
    }

    fn tabulate(self, graph: &Graph<u64>, tables: &mut Tables) {
        (tables.letters, tables.exits, tables.tails) = (graph.letters, graph.exits, graph.tails);
        for (table, eight_letters) in tables.spots_of.iter_mut().zip(graph.spots_of.chunks(8)) {
            for (bit, spots) in eight_letters.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | spots);
            }
        }
    }

    #[inline(always)]
    fn depart(
        self,
        tables: &Tables,
        frontier: &mut Frontier<u64>,
        moves: &mut Moves<u64>,
        turn: Range<usize>,
    ) {
        let mut kept = frontier.len - turn.len();
        for (from, to) in (kept..).zip(turn) {
            let (base, used, exits) =
                (frontier.bases.get(from), frontier.used.get(from), frontier.exits.get(from));
            let others = exits & (exits - 1);
            frontier.set(kept, base, used, others);
            kept += usize::from(others != 0);

            let spot = exits.trailing_zeros() as usize % MAX_SPOTS;
            moves.slots.set(to, base + tables.letters[spot]);
            moves.used.set(to, used | (exits ^ others));
            moves.open.set(to, tables.exits[spot] & !used);
        }
        frontier.len = kept;
    }

    #[inline(always)]
    fn arrive(
        self,
        tables: &Tables,
        moves: &Moves<u64>,
        turn: Range<usize>,
        frontier: &mut Frontier<u64>,
        hits: &mut Hits,
    ) {
        let (mut kept, mut found) = (frontier.len, hits.len);
        for at in turn {
            let (Node { letters, link }, open) = (moves.nodes.get(at), moves.open.get(at));
            *hits.window_mut(found) = [link & !Node::SLOT_MASK | moves.slots.get(at)];
            found += usize::from((link >= hits.least_link) & (open & tables.tails == 0));

            let bytes = tables.spots_of.iter().zip(letters.to_le_bytes());
            let exits = open & bytes.fold(0, |spots, (table, byte)| spots | table[usize::from(byte)]);
            frontier.set(kept, link & Node::SLOT_MASK, moves.used.get(at), exits);
            kept += usize::from(exits != 0);
        }
        (frontier.len, hits.len) = (kept, found);
    }
}
