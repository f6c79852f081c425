//! Asking for memory in a way that may fail.

/// What must be left over for the word list's indexes and the searches themselves.
const SPARE_MIB: usize = 128;

/// Whether the system would give blocks of these sizes all at once, and some to spare. None is written to, or kept.
#[doc(hidden)]
pub fn has_room_for(mibs: impl IntoIterator<Item = usize>) -> bool {
    let reserve = |mib: usize| {
        let mut block = Vec::<u8>::new();
        block.try_reserve_exact(mib << 20).map(|()| block)
    };
    let blocks: Result<Vec<_>, _> = mibs.into_iter().chain([SPARE_MIB]).map(reserve).collect();
    std::hint::black_box(blocks).is_ok()
}
