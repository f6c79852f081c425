//! Imports point down the layers of `src/README.md`.

use std::path::{Path, PathBuf};

/// From the top down. Modules of one layer do not know each other.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["bench", "train"],
    &["console"],
    &["engine", "referee"],
    &["wgi"],
    &["search"],
    &["scramble", "boggle"],
    &["lexicon"],
    &["random", "text", "vector"],
];

fn depth(module: &str) -> usize {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module))
        .unwrap_or_else(|| panic!("{module} is in no layer"))
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for file in files_under(&root).iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let top = file
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&top) || file.ends_with("tests.rs") {
            continue;
        }
        for rest in std::fs::read_to_string(file).unwrap().split("crate::").skip(1) {
            let named = match rest.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap(),
                None => rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap(),
            };
            for module in named.split(", ") {
                assert!(module == top || depth(module) > depth(top), "{} imports {module}", file.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}
