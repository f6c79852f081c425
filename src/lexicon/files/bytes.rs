//! A file's bytes, unpacked, within limits of size and time.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use flate2::read::MultiGzDecoder;

use super::Fault;

pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;
/// How long a pipe or a device may take to end.
pub(super) const STREAM_PATIENCE: Duration = Duration::from_secs(8);

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path)?;
    let bytes =
        if metadata.is_file() { read_capped(File::open(path)?, metadata.len())? } else { read_stream(path)? };
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Ok(bytes);
    }
    read_capped(MultiGzDecoder::new(bytes.as_slice()), 0).map_err(|fault| match fault {
        Fault::Unreadable(cause) => Fault::DamagedGzip(cause),
        other => other,
    })
}

fn read_capped(source: impl Read, expected_length: u64) -> Result<Vec<u8>, Fault> {
    if expected_length > MAX_FILE_BYTES {
        return Err(Fault::TooLarge);
    }
    let mut bytes = Vec::with_capacity(expected_length as usize);
    let mut capped = source.take(MAX_FILE_BYTES);
    capped.read_to_end(&mut bytes)?;
    // Probing apart from `bytes` spares it a last doubling.
    if capped.limit() == 0 && io::copy(&mut capped.into_inner().take(1), &mut io::sink())? > 0 {
        return Err(Fault::TooLarge);
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// Opening or reading a pipe can block for ever, so a thread that can be left behind does both.
fn read_stream(path: &Path) -> Result<Vec<u8>, Fault> {
    let (sender, receiver) = mpsc::channel();
    let path = path.to_owned();
    thread::Builder::new().spawn(move || {
        sender.send(File::open(path).map_err(Fault::from).and_then(|stream| read_capped(stream, 0))).ok();
    })?;
    receiver.recv_timeout(STREAM_PATIENCE).unwrap_or(Err(Fault::Endless))
}
