//! From a file to its text.

use std::path::Path;

use super::{Fault, Loaded, bytes};

pub(super) fn read_text(path: &Path) -> Result<Loaded<String>, Fault> {
    let value = String::from_utf8(bytes::read(path)?).map_err(|_| Fault::NotText)?;
    Ok(Loaded { value, warnings: Vec::new() })
}
