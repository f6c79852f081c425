//! The page's files, which are part of the program.

/// Each file's path, media type and contents, from `build.rs`.
static FILES: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// The media type and contents of the file at a URL's path. The disk is never read.
pub fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    let path = if path == "/" { "/gui/page/index.html" } else { path };
    FILES.iter().find(|file| file.0 == path).map(|&(_, media_type, contents)| (media_type, contents))
}
