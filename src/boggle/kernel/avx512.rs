//! The kernel for AVX-512: 16 paths at once, on trays of up to 32 spots.
#![expect(unsafe_code, reason = "vector instructions need proof that they exist, and take pointers")]

use std::arch::x86_64::*;
use std::ops::Range;

use super::frontier::{Frontier, Hits, Moves};
use super::graph::Graph;
use super::x86::vector_kernel;
use crate::boggle::trie::Node;

const LANES: usize = 16;

vector_kernel!(Avx512 needs "avx512f", "avx512cd", "bmi1", "bmi2", "popcnt");

/// Tables by spot are in reverse, because a spot is found by counting the zeros above its bit.
pub struct Tables {
    letters: [__m512i; 2],
    exits: [__m512i; 2],
    tails: __m512i,
    /// For each four bits of a set of letters, the spots that hold any of them.
    spots_of: [__m512i; 8],
}

#[target_feature(enable = "avx512f")]
fn blank_tables() -> Tables {
    let zero = splat(0);
    Tables { letters: [zero; 2], exits: [zero; 2], tails: zero, spots_of: [zero; 8] }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn tabulate(graph: &Graph<u32>, tables: &mut Tables) {
    let backwards = _mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    let reversed = |table: &[u32]| {
        let (halves, _) = table.as_chunks();
        [
            _mm512_permutexvar_epi32(backwards, load(&halves[1])),
            _mm512_permutexvar_epi32(backwards, load(&halves[0])),
        ]
    };
    (tables.letters, tables.exits) = (reversed(&graph.letters), reversed(&graph.exits));
    tables.tails = splat(graph.tails);
    for (table, four_letters) in tables.spots_of.iter_mut().zip(graph.spots_of.chunks(4)) {
        *table = _mm512_setzero_si512();
        for (&spots, lanes_with_bit) in four_letters.iter().zip([0xaaaa, 0xcccc, 0xf0f0, 0xff00]) {
            *table = _mm512_mask_or_epi32(*table, lanes_with_bit, *table, splat(spots));
        }
    }
}

#[inline]
#[target_feature(enable = "avx512f,avx512cd,popcnt")]
fn depart(tables: &Tables, frontier: &mut Frontier<u32>, moves: &mut Moves<u32>, turn: Range<usize>) {
    let mut kept = frontier.len - turn.len();
    let (mut from, mut to) = (kept, turn.start);
    while to < turn.end {
        let live = first_lanes(turn.end - to);
        let (base, used) = (load(frontier.bases.window(from)), load(frontier.used.window(from)));
        let exits = load(frontier.exits.window(from));
        let others = _mm512_and_si512(exits, _mm512_sub_epi32(exits, splat(1)));
        kept += keep(frontier, kept, live, [base, used, others]);

        let exit = _mm512_xor_si512(exits, others);
        let spot = _mm512_lzcnt_epi32(exit);
        let by_spot = |[low, high]: [__m512i; 2]| _mm512_permutex2var_epi32(low, spot, high);
        store(moves.slots.window_mut(to), _mm512_maskz_add_epi32(live, base, by_spot(tables.letters)));
        store(moves.used.window_mut(to), _mm512_or_si512(used, exit));
        store(moves.open.window_mut(to), _mm512_andnot_si512(used, by_spot(tables.exits)));
        (from, to) = (from + LANES, to + LANES);
    }
    frontier.len = kept;
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn arrive(
    tables: &Tables,
    moves: &Moves<u32>,
    turn: Range<usize>,
    frontier: &mut Frontier<u32>,
    hits: &mut Hits,
) {
    let (mut kept, mut found, mut at) = (frontier.len, hits.len, turn.start);
    while at < turn.end {
        let (live, open) = (first_lanes(turn.end - at), load(moves.open.window(at)));
        let (mut letters, link) = load_nodes(moves.nodes.window(at));
        let is_whole = _mm512_mask_testn_epi32_mask(live, open, tables.tails);
        let words = _mm512_mask_cmpge_epu32_mask(is_whole, link, splat(hits.least_link));
        let hit =
            _mm512_or_si512(_mm512_and_si512(link, splat(!Node::SLOT_MASK)), load(moves.slots.window(at)));
        store(hits.window_mut(found), _mm512_maskz_compress_epi32(words, hit));
        found += words.count_ones() as usize;

        let mut wanted = _mm512_setzero_si512();
        for table in tables.spots_of {
            wanted = _mm512_or_si512(wanted, _mm512_permutexvar_epi32(letters, table));
            letters = _mm512_srli_epi32::<4>(letters);
        }
        let base = _mm512_and_si512(link, splat(Node::SLOT_MASK));
        kept +=
            keep(frontier, kept, live, [base, load(moves.used.window(at)), _mm512_and_si512(wanted, open)]);
        at += LANES;
    }
    (frontier.len, hits.len) = (kept, found);
}

#[inline]
fn first_lanes(count: usize) -> __mmask16 {
    ((1u32 << count.min(LANES)) - 1) as __mmask16
}

/// Writes the paths that are in `live` lanes and have exits, and counts them. It compresses in a register,
/// because compressing straight to memory is very slow on some processors.
#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn keep(
    frontier: &mut Frontier<u32>,
    at: usize,
    live: __mmask16,
    [base, used, exits]: [__m512i; 3],
) -> usize {
    let lanes = _mm512_mask_test_epi32_mask(live, exits, exits);
    store(frontier.bases.window_mut(at), _mm512_maskz_compress_epi32(lanes, base));
    store(frontier.used.window_mut(at), _mm512_maskz_compress_epi32(lanes, used));
    store(frontier.exits.window_mut(at), _mm512_maskz_compress_epi32(lanes, exits));
    lanes.count_ones() as usize
}

/// The nodes' letters, and their links.
#[inline]
#[target_feature(enable = "avx512f")]
fn load_nodes(nodes: &[Node; LANES]) -> (__m512i, __m512i) {
    // SAFETY: the array is exactly two vectors long, and a node is two plain numbers.
    let [low, high] = unsafe { std::mem::transmute::<[Node; LANES], [__m512i; 2]>(*nodes) };
    let evens = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    let odds = _mm512_add_epi32(evens, splat(1));
    (_mm512_permutex2var_epi32(low, evens, high), _mm512_permutex2var_epi32(low, odds, high))
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store(window: &mut [u32; LANES], items: __m512i) {
    // SAFETY: the window is exactly one vector long.
    unsafe { _mm512_storeu_epi32(window.as_mut_ptr().cast(), items) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(items: &[u32; LANES]) -> __m512i {
    // SAFETY: the array is exactly one vector long.
    unsafe { _mm512_loadu_epi32(items.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn splat(item: u32) -> __m512i {
    _mm512_set1_epi32(item as i32)
}
