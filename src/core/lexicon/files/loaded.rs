//! A file's contents, with the reader's warnings.

/// What a file held, and whatever its reader had to assume.
///
/// ```
/// let loaded = tilewright::TileSet::from_bytes(b"letter,count\nA,9\nB,2\n")?;
/// assert_eq!(loaded.value.total(), 11);
/// assert_eq!(loaded.warnings, ["there is no column of values, so every letter is worth 1"]);
/// # Ok::<(), tilewright::LoadError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// What was read.
    pub value: T,
    /// For a person to see, a line each. Their wording may change.
    pub warnings: Vec<String>,
}

impl<T> Loaded<T> {
    #[doc(hidden)]
    pub fn new(value: T, warnings: Vec<String>) -> Self {
        Self { value, warnings }
    }
}
