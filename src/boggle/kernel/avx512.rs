//! The kernel for AVX-512: 16 paths at once, on trays of up to 32 spots.
#![expect(unsafe_code, reason = "vector loads, stores and gathers take pointers")]

use std::arch::x86_64::*;

use super::frontier::{Column, Frontier};
use super::graph::Graph;
use super::sweep::{Round, Stepper};
use crate::boggle::index::Node;

const LANES: usize = 16;

/// Proof that the processor has the instructions used here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let is_here = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("popcnt");
        is_here.then_some(Self(()))
    }
}

/// Tables by spot are in reverse, because a spot is found by counting the zeros above its bit.
pub struct Tables {
    letters: [__m512i; 2],
    exits: [__m512i; 2],
    unfinished: __m512i,
    /// For each four bits of a set of letters, the spots that hold any of them.
    spots_of: [__m512i; 8],
}

impl Stepper for Avx512 {
    type Spots = u32;
    type Tables = Tables;

    fn blank_tables(self) -> Tables {
        // SAFETY: `self` proves that the instruction exists.
        let zero = unsafe { _mm512_setzero_si512() };
        Tables { letters: [zero; 2], exits: [zero; 2], unfinished: zero, spots_of: [zero; 8] }
    }

    fn tabulate(self, graph: &Graph<u32>, tables: &mut Tables) {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { tabulate(graph, tables) }
    }

    fn advance(self, tables: &Tables, round: Round<'_, u32>) {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { advance(tables, round) }
    }
}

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
    tables.unfinished = splat(graph.unfinished);
    for (table, four_letters) in tables.spots_of.iter_mut().zip(graph.spots_of.chunks(4)) {
        *table = _mm512_setzero_si512();
        for (&spots, lanes_with_bit) in four_letters.iter().zip([0xaaaa, 0xcccc, 0xf0f0, 0xff00]) {
            *table = _mm512_mask_or_epi32(*table, lanes_with_bit, *table, splat(spots));
        }
    }
}

#[target_feature(enable = "avx512f,avx512cd,popcnt")]
fn advance(tables: &Tables, Round { nodes, least_link, from, to, hits }: Round<'_, u32>) {
    let (zero, slot_mask) = (_mm512_setzero_si512(), splat(Node::SLOT_MASK));
    let (mut kept, mut found) = (0, hits.len);
    for at in (0..from.len).step_by(LANES) {
        let live = ((1u32 << (from.len - at).min(LANES)) - 1) as __mmask16;
        let (base, used) = (load(from.bases.window(at)), load(from.used.window(at)));
        let exits = load(from.exits.window(at));
        let others = _mm512_and_si512(exits, _mm512_sub_epi32(exits, splat(1)));
        kept += keep(to, kept, live, [base, used, others]);

        let exit = _mm512_xor_si512(exits, others);
        let spot = _mm512_lzcnt_epi32(exit);
        let by_spot = |[low, high]: [__m512i; 2]| _mm512_permutex2var_epi32(low, spot, high);
        let slot = _mm512_add_epi32(base, by_spot(tables.letters));
        // SAFETY: a live lane's base comes from `nodes`, where every base plus any letter is a slot.
        let (letters, link) = unsafe {
            let first = nodes.as_ptr();
            (
                _mm512_mask_i32gather_epi32::<8>(zero, live, slot, (&raw const (*first).letters).cast()),
                _mm512_mask_i32gather_epi32::<8>(zero, live, slot, (&raw const (*first).link).cast()),
            )
        };
        let is_whole = _mm512_testn_epi32_mask(exit, tables.unfinished);
        let is_word = _mm512_mask_cmpge_epu32_mask(is_whole, link, splat(least_link));
        pack(&mut hits.column, found, is_word, _mm512_or_si512(_mm512_andnot_si512(slot_mask, link), slot));
        found += is_word.count_ones() as usize;

        let (mut wanted, mut letters) = (zero, letters);
        for table in tables.spots_of {
            wanted = _mm512_or_si512(wanted, _mm512_permutexvar_epi32(letters, table));
            letters = _mm512_srli_epi32::<4>(letters);
        }
        let onward = _mm512_andnot_si512(used, _mm512_and_si512(wanted, by_spot(tables.exits)));
        kept += keep(to, kept, !0, [_mm512_and_si512(link, slot_mask), _mm512_or_si512(used, exit), onward]);
    }
    (to.len, hits.len) = (kept, found);
}

/// Writes the paths that are in `live` lanes and have exits, and counts them.
#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn keep(to: &mut Frontier<u32>, at: usize, live: __mmask16, [base, used, exits]: [__m512i; 3]) -> usize {
    let lanes = _mm512_mask_test_epi32_mask(live, exits, exits);
    pack(&mut to.bases, at, lanes, base);
    pack(&mut to.used, at, lanes, used);
    pack(&mut to.exits, at, lanes, exits);
    lanes.count_ones() as usize
}

/// Compresses in a register, because compressing straight to memory is very slow on some processors.
#[inline]
#[target_feature(enable = "avx512f")]
fn pack(column: &mut Column<u32>, at: usize, lanes: __mmask16, items: __m512i) {
    let window: &mut [u32; LANES] = column.window_mut(at);
    // SAFETY: the window is exactly one vector long.
    unsafe { _mm512_storeu_epi32(window.as_mut_ptr().cast(), _mm512_maskz_compress_epi32(lanes, items)) }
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
