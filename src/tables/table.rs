//! Arrays that are either built at run time or, for the built-in words, by the core's build script.

use std::borrow::Cow;

use bytemuck::Pod;

pub type Table<T> = Cow<'static, [T]>;

/// No item needs more alignment.
const UNIT: usize = size_of::<u64>();

/// Appends a table to a file: its length in bytes, and then the bytes, padded.
pub fn write<T: Pod>(table: &[T], file: &mut Vec<u8>) {
    file.extend((size_of_val(table) as u64).to_ne_bytes());
    file.extend_from_slice(bytemuck::cast_slice(table));
    file.resize(file.len().next_multiple_of(UNIT), 0);
}

/// The tables of a file that is part of the program. The system reads only the pages that are used.
pub struct Embedded(pub &'static [u8]);

impl Embedded {
    /// The next table, which must have been written with this type.
    pub fn read<T: Pod>(&mut self) -> Table<T> {
        let (length, rest) = self.0.split_at(UNIT);
        let length = bytemuck::pod_read_unaligned::<u64>(length) as usize;
        self.0 = &rest[length.next_multiple_of(UNIT)..];
        Cow::Borrowed(bytemuck::cast_slice(&rest[..length]))
    }
}

/// The [`Embedded`] file of this name, unless the build script left it empty for this target.
#[macro_export]
macro_rules! embedded {
    ($name:literal) => {{
        #[repr(C, align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name)));
        (!FILE.0.is_empty()).then_some($crate::Embedded(&FILE.0))
    }};
}
