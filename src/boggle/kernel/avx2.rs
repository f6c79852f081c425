//! The kernel for AVX2: 8 paths at once, on trays of up to 32 spots.
#![expect(unsafe_code, reason = "vector loads, stores and gathers take pointers")]

use std::arch::x86_64::*;

use super::frontier::Column;
use super::graph::Graph;
use super::sweep::{Round, Stepper};
use crate::boggle::index::Node;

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

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }
}

#[derive(Default)]
pub struct Tables {
    letters: [[u32; LANES]; 4],
    exits: [[u32; LANES]; 4],
    unfinished: u32,
    /// For each three bits of a set of letters, the spots that hold any of them.
    spots_of: [[u32; LANES]; 11],
}

impl Stepper for Avx2 {
    type Spots = u32;
    type Tables = Tables;

    fn blank_tables(self) -> Tables {
        Tables::default()
    }

    fn tabulate(self, graph: &Graph<u32>, tables: &mut Tables) {
        tables.letters.as_flattened_mut().copy_from_slice(&graph.letters[..32]);
        tables.exits.as_flattened_mut().copy_from_slice(&graph.exits[..32]);
        tables.unfinished = graph.unfinished;
        for (table, letters) in tables.spots_of.iter_mut().zip(graph.spots_of.chunks(3)) {
            let [a, b, c] = [0, 1, 2].map(|bit| letters.get(bit).copied().unwrap_or(0));
            *table = [0, a, b, a | b, c, a | c, b | c, a | b | c];
        }
    }

    fn advance(self, tables: &Tables, round: Round<'_, u32>) {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { advance(tables, round) }
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn advance(tables: &Tables, Round { nodes, least_link, from, to, hits }: Round<'_, u32>) {
    let (zero, slot_mask) = (_mm256_setzero_si256(), _mm256_set1_epi32(Node::SLOT_MASK as i32));
    let too_short = _mm256_set1_epi32((least_link >> Node::LENGTH_SHIFT) as i32 - 1);
    let unfinished = _mm256_set1_epi32(tables.unfinished as i32);
    let (mut kept, mut found) = (0, hits.len);
    for at in (0..from.len).step_by(LANES) {
        let live = _mm256_cmpgt_epi32(_mm256_set1_epi32((from.len - at) as i32), load(&PACKINGS[255]));
        let mut keep = |base, used, exits| {
            let lanes = lanes_of(_mm256_andnot_si256(_mm256_cmpeq_epi32(exits, zero), live));
            for (column, items) in [(&mut to.bases, base), (&mut to.used, used), (&mut to.exits, exits)] {
                pack(column, kept, lanes, items);
            }
            kept += lanes.count_ones() as usize;
        };
        let (base, used) = (load(from.bases.window(at)), load(from.used.window(at)));
        let exits = load(from.exits.window(at));
        let exit = _mm256_and_si256(exits, _mm256_sub_epi32(zero, exits));
        keep(base, used, _mm256_xor_si256(exits, exit));

        let spot = position_of(exit);
        let slot = _mm256_add_epi32(base, look_up(&tables.letters, spot));
        // SAFETY: a live lane's base comes from `nodes`, where every base plus any letter is a slot.
        let (mut letters, link) = unsafe {
            let gather = |field: *const u32| _mm256_mask_i32gather_epi32::<8>(zero, field.cast(), slot, live);
            (gather(&raw const (*nodes.as_ptr()).letters), gather(&raw const (*nodes.as_ptr()).link))
        };
        let length = _mm256_srli_epi32::<{ Node::LENGTH_SHIFT as i32 }>(link);
        let is_whole = _mm256_cmpeq_epi32(_mm256_and_si256(exit, unfinished), zero);
        let words = lanes_of(_mm256_and_si256(is_whole, _mm256_cmpgt_epi32(length, too_short)));
        pack(&mut hits.column, found, words, _mm256_or_si256(_mm256_andnot_si256(slot_mask, link), slot));
        found += words.count_ones() as usize;

        let mut wanted = zero;
        for table in &tables.spots_of {
            wanted = _mm256_or_si256(wanted, _mm256_permutevar8x32_epi32(load(table), letters));
            letters = _mm256_srli_epi32::<3>(letters);
        }
        let open = _mm256_andnot_si256(used, look_up(&tables.exits, spot));
        keep(_mm256_and_si256(link, slot_mask), _mm256_or_si256(used, exit), _mm256_and_si256(wanted, open));
    }
    (to.len, hits.len) = (kept, found);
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
fn pack(column: &mut Column<u32>, at: usize, lanes: u8, items: __m256i) {
    let packed = _mm256_permutevar8x32_epi32(items, load(&PACKINGS[usize::from(lanes)]));
    // SAFETY: the window is exactly one vector long.
    unsafe { _mm256_storeu_si256(column.window_mut::<LANES>(at).as_mut_ptr().cast(), packed) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(items: &[u32; LANES]) -> __m256i {
    // SAFETY: the array is exactly one vector long.
    unsafe { _mm256_loadu_si256(items.as_ptr().cast()) }
}
