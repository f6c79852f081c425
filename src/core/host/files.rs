//! Where named files come from.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::io;

/// A source of word lists, tile sets, dice and weights, by the names that commands give them.
///
/// A map from names to bytes is one, which serves where there is no disk.
///
/// ```
/// use std::collections::HashMap;
/// use tilewright::{Host, Session};
///
/// let files = HashMap::from([("pets.txt".to_owned(), b"cat\ndog\n".to_vec())]);
/// let mut engine = Session::with_host(Host::bare().with_files(files));
/// assert_eq!(engine.send("setoption name Lexicon value pets.txt"), ["ok words 2 skipped 0"]);
/// ```
pub trait Files: Send + Sync {
    /// The whole of a file. One of more than `most_bytes` is [`io::ErrorKind::FileTooLarge`], and a name that is not
    /// known is [`io::ErrorKind::NotFound`].
    fn read(&self, name: &str, most_bytes: u64) -> io::Result<Vec<u8>>;
}

impl<S: BuildHasher + Send + Sync> Files for HashMap<String, Vec<u8>, S> {
    fn read(&self, name: &str, most_bytes: u64) -> io::Result<Vec<u8>> {
        let bytes = self.get(name).ok_or(io::ErrorKind::NotFound)?;
        read_capped(bytes.as_slice(), bytes.len() as u64, most_bytes)
    }
}

/// Reads to the end, unless that is past `most_bytes`.
pub fn read_capped(source: impl io::Read, expected_bytes: u64, most_bytes: u64) -> io::Result<Vec<u8>> {
    use io::Read;

    if expected_bytes > most_bytes {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(expected_bytes as usize);
    let mut capped = source.take(most_bytes);
    capped.read_to_end(&mut bytes)?;
    // Probing apart from `bytes` spares it a last doubling.
    if capped.limit() == 0 && io::copy(&mut capped.into_inner().take(1), &mut io::sink())? > 0 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}
