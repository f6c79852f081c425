//! A file's bytes, unpacked, within limits of size and time.

use std::io::ErrorKind;

use flate2::read::MultiGzDecoder;

use super::Fault;
use super::error::MAX_FILE_BYTES;
use crate::host::{Files, read_capped};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(super) fn read(name: &str, files: &dyn Files) -> Result<Vec<u8>, Fault> {
    let bytes = files.read(name, MAX_FILE_BYTES).map_err(|cause| match cause.kind() {
        ErrorKind::FileTooLarge => Fault::TooLarge,
        ErrorKind::TimedOut => Fault::Endless(cause),
        _ => Fault::Unreadable(cause),
    })?;
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Ok(bytes);
    }
    read_capped(MultiGzDecoder::new(bytes.as_slice()), 0, MAX_FILE_BYTES).map_err(|cause| {
        match cause.kind() {
            ErrorKind::FileTooLarge => Fault::TooLarge,
            _ => Fault::DamagedGzip(cause),
        }
    })
}
