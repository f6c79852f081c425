//! Imports point down the layers of `src/README.md`, and no file depends on itself through others.

mod graph;
mod made_up;
mod modules;

use std::path::Path;

use graph::Graph;
use modules::Sources;

/// From the top down. Modules of one layer do not know each other.
const LAYERS: &[&[&str]] = &[
    &["lib"],
    &["cli"],
    &["bench", "train", "gui", "proof"],
    &["console", "transcript"],
    &["engine", "referee"],
    &["wgi"],
    &["search"],
    &["scramble", "boggle"],
    &["lexicon"],
    &["append_only"],
    &["host", "output", "process"],
    &["syntax"],
    &["clock", "lines", "random", "tables", "text", "vector"],
];

/// Each use or re-export that points up the `layers`, or across one.
fn breaches(graph: &Graph, layers: &[&[&str]]) -> Vec<String> {
    let place = |file: &str| {
        let top = file.split(['/', '.']).next().unwrap();
        let depth = layers.iter().position(|layer| layer.contains(&top));
        (depth.unwrap_or_else(|| panic!("{top} is in no layer")), top.to_owned())
    };
    let mut breaches = Vec::new();
    for (from, edges) in graph.uses.iter().chain(&graph.exports) {
        for (to, path) in edges {
            if place(from) != place(to) && place(from).0 >= place(to).0 {
                breaches.push(format!("{from} -> {to} ({path})"));
            }
        }
    }
    breaches
}

fn read_sources(folder: &Path, prefix: &str, sources: &mut Sources) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_sources(&entry.path(), &format!("{name}/"), sources);
        } else if name.ends_with(".rs") {
            sources.insert(name, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
}

fn this_crate() -> Graph {
    let mut sources = Sources::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    let graph = Graph::new(&sources);
    assert!(graph.uses.len() > sources.len() / 2, "most files use another");
    graph
}

#[test]
fn imports_point_down_the_layers() {
    let breaches = breaches(&this_crate(), LAYERS);
    assert!(breaches.is_empty(), "these imports do not point down:\n{}", breaches.join("\n"));
}

#[test]
fn no_files_import_each_other() {
    let cycles = this_crate().cycles();
    assert!(cycles.is_empty(), "{} cycles:\n{}", cycles.len(), cycles.join("\n"));
}
