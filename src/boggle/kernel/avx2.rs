//! The kernel for AVX2: 8 paths at once, on trays of up to 32 spots.
#![expect(unsafe_code, reason = "vector instructions need proof that they exist, and take pointers")]

use std::arch::x86_64::*;
use std::ops::Range;

use super::frontier::{Frontier, Hits, Moves};
use super::graph::Graph;
use super::x86::vector_kernel;
use crate::boggle::trie::Node;

const LANES: usize = 8;

/// For each set of lanes, the permutation that moves them to the front: AVX2 has no instruction to compress.
static PACKINGS: [[u32; LANES]; 256] = {
    let mut packings = [[0; LANES]; 256];
    let mut lanes = 1usize;
    while lanes < 256 {
        let [a, b, c, d, e, f, g, _] = packings[lanes & (lanes - 1)];
        packings[lanes] = [lanes.trailing_zeros(), a, b, c, d, e, f, g];
        lanes += 1;
    }
    packings
};

vector_kernel!(Avx2 needs "avx2", "popcnt");

#[derive(Default)]
pub struct Tables {
    letters: [[u32; LANES]; 4],
    exits: [[u32; LANES]; 4],
    tails: u32,
    /// For each three bits of a set of letters, the spots that hold any of them.
    spots_of: [[u32; LANES]; 11],
}

#[target_feature(enable = "avx2")]
fn blank_tables() -> Tables {
    Tables::default()
}

#[inline]
#[target_feature(enable = "avx2")]
fn tabulate(graph: &Graph<u32>, tables: &mut Tables) {
    tables.letters.as_flattened_mut().copy_from_slice(&graph.letters[..32]);
    tables.exits.as_flattened_mut().copy_from_slice(&graph.exits[..32]);
    tables.tails = graph.tails;
    for (table, letters) in tables.spots_of.iter_mut().zip(graph.spots_of.chunks(3)) {
        let [a, b, c] = [0, 1, 2].map(|bit| letters.get(bit).copied().unwrap_or(0));
        *table = [0, a, b, a | b, c, a | c, b | c, a | b | c];
    }
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn depart(tables: &Tables, frontier: &mut Frontier<u32>, moves: &mut Moves<u32>, turn: Range<usize>) {
    let mut kept = frontier.len - turn.len();
    let (mut from, mut to) = (kept, turn.start);
    while to < turn.end {
        let live = first_lanes(turn.end - to);
        let [base, used, exits] =
            [&frontier.bases, &frontier.used, &frontier.exits].map(|part| load(part.window(from)));
        let exit = _mm256_and_si256(exits, _mm256_sub_epi32(splat(0), exits));
        kept += keep(frontier, kept, live, [base, used, _mm256_xor_si256(exits, exit)]);

        let spot = position_of(exit);
        let slot = _mm256_add_epi32(base, look_up(&tables.letters, spot));
        store(moves.slots.window_mut(to), _mm256_and_si256(live, slot));
        store(moves.used.window_mut(to), _mm256_or_si256(used, exit));
        store(moves.open.window_mut(to), _mm256_andnot_si256(used, look_up(&tables.exits, spot)));
        (from, to) = (from + LANES, to + LANES);
    }
    frontier.len = kept;
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn arrive(
    tables: &Tables,
    moves: &Moves<u32>,
    turn: Range<usize>,
    frontier: &mut Frontier<u32>,
    hits: &mut Hits,
) {
    let too_short = splat((hits.least_link >> Node::LENGTH_SHIFT) - 1);
    let (mut kept, mut found, mut at) = (frontier.len, hits.len, turn.start);
    while at < turn.end {
        let (live, open) = (first_lanes(turn.end - at), load(moves.open.window(at)));
        let (mut letters, link) = load_nodes(moves.nodes.window(at));
        let is_whole = _mm256_cmpeq_epi32(_mm256_and_si256(open, splat(tables.tails)), splat(0));
        let is_long = _mm256_cmpgt_epi32(_mm256_srli_epi32::<{ Node::LENGTH_SHIFT as i32 }>(link), too_short);
        let words = lanes_of(_mm256_and_si256(live, _mm256_and_si256(is_whole, is_long)));
        let base = _mm256_and_si256(link, splat(Node::SLOT_MASK));
        let hit = _mm256_or_si256(_mm256_xor_si256(link, base), load(moves.slots.window(at)));
        store(hits.window_mut(found), compress(words, hit));
        found += words.count_ones() as usize;

        let mut wanted = splat(0);
        for table in &tables.spots_of {
            wanted = _mm256_or_si256(wanted, _mm256_permutevar8x32_epi32(load(table), letters));
            letters = _mm256_srli_epi32::<3>(letters);
        }
        kept +=
            keep(frontier, kept, live, [base, load(moves.used.window(at)), _mm256_and_si256(wanted, open)]);
        at += LANES;
    }
    (frontier.len, hits.len) = (kept, found);
}

/// Writes the paths that are in `live` lanes and have exits, and counts them.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn keep(frontier: &mut Frontier<u32>, at: usize, live: __m256i, [base, used, exits]: [__m256i; 3]) -> usize {
    let lanes = lanes_of(_mm256_andnot_si256(_mm256_cmpeq_epi32(exits, splat(0)), live));
    for (column, part) in
        [(&mut frontier.bases, base), (&mut frontier.used, used), (&mut frontier.exits, exits)]
    {
        store(column.window_mut(at), compress(lanes, part));
    }
    lanes.count_ones() as usize
}

#[inline]
#[target_feature(enable = "avx2")]
fn first_lanes(count: usize) -> __m256i {
    _mm256_cmpgt_epi32(splat(count as u32), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))
}

/// Where each lane's one bit is, in the low five bits: as a float, that is its exponent.
#[inline]
#[target_feature(enable = "avx2")]
fn position_of(bit: __m256i) -> __m256i {
    let exponent = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)));
    _mm256_sub_epi32(exponent, _mm256_set1_epi32(127))
}

/// `table[index % 32]` in each lane.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: &[[u32; LANES]; 4], index: __m256i) -> __m256i {
    let part = |nth: usize| _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(load(&table[nth]), index));
    let is_odd_part = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(index));
    let is_high_half = _mm256_castsi256_ps(_mm256_slli_epi32::<27>(index));
    let (low, high) =
        (_mm256_blendv_ps(part(0), part(1), is_odd_part), _mm256_blendv_ps(part(2), part(3), is_odd_part));
    _mm256_castps_si256(_mm256_blendv_ps(low, high, is_high_half))
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes_of(mask: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(mask)) as u8
}

#[inline]
#[target_feature(enable = "avx2")]
fn compress(lanes: u8, items: __m256i) -> __m256i {
    _mm256_permutevar8x32_epi32(items, load(&PACKINGS[usize::from(lanes)]))
}

/// The nodes' letters, and their links.
#[inline]
#[target_feature(enable = "avx2")]
fn load_nodes(nodes: &[Node; LANES]) -> (__m256i, __m256i) {
    // SAFETY: the array is exactly two vectors long, and a node is two plain numbers.
    let [low, high] = unsafe { std::mem::transmute::<[Node; LANES], [__m256; 2]>(*nodes) };
    let in_order = |mixed| _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_castps_si256(mixed));
    (
        in_order(_mm256_shuffle_ps::<0b10_00_10_00>(low, high)),
        in_order(_mm256_shuffle_ps::<0b11_01_11_01>(low, high)),
    )
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(item: u32) -> __m256i {
    _mm256_set1_epi32(item as i32)
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(window: &mut [u32; LANES], items: __m256i) {
    // SAFETY: the window is exactly one vector long.
    unsafe { _mm256_storeu_si256(window.as_mut_ptr().cast(), items) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(items: &[u32; LANES]) -> __m256i {
    // SAFETY: the array is exactly one vector long.
    unsafe { _mm256_loadu_si256(items.as_ptr().cast()) }
}
