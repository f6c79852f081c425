//! Lists the files that the GUI serves, so that they are part of the program and no list of them is kept by hand.

use std::path::PathBuf;
use std::{env, fs};

use walkdir::WalkDir;

/// A file is served at its path within this crate.
const FOLDERS: [&str; 3] = ["client", "games", "gui/page"];

fn main() -> anyhow::Result<()> {
    let mut rows = String::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.path().to_string_lossy().replace('\\', "/");
            let media_type = match path.rsplit('.').next() {
                Some("html") => "text/html; charset=utf-8",
                Some("css") => "text/css; charset=utf-8",
                Some("js") => "text/javascript; charset=utf-8",
                Some("svg") => "image/svg+xml",
                _ => continue,
            };
            let url = format!("/{path}");
            rows += &format!(
                "({url:?}, {media_type:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {url:?}))),\n"
            );
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("page.rs"), format!("&[{rows}]"))?)
}
