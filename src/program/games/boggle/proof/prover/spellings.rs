//! The words that score, as a trie of the faces that spell them.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::layout::MAX_CELLS;

/// One way to spell a word, a face a cell, and the word's weight.
pub(super) type Spelling = (ArrayVec<u8, MAX_CELLS>, u8);

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub children: Range<u32>,
    pub face: u8,
    /// Zero where no word ends.
    pub weight: u8,
    /// Whether a face has come twice, so that two paths can need the same faces on the same cells.
    pub has_repeat: bool,
}

/// The root comes first. `sorted` has no spelling twice.
pub(super) fn trie(sorted: &[Spelling]) -> Vec<Node> {
    let mut nodes = vec![Node::default()];
    add_children(&mut nodes, 0, sorted, 0);
    nodes
}

/// `longer` are the spellings that go on from the node, which is `depth` faces from the root.
fn add_children(nodes: &mut Vec<Node>, parent: usize, longer: &[Spelling], depth: usize) {
    let (first, groups) = (nodes.len(), || longer.chunk_by(|a, b| a.0[depth] == b.0[depth]));
    for (faces, weight) in groups().map(|group| &group[0]) {
        let (face, weight) = (faces[depth], if faces.len() == depth + 1 { *weight } else { 0 });
        let has_repeat = nodes[parent].has_repeat || faces[..depth].contains(&face);
        nodes.push(Node { children: 0..0, face, weight, has_repeat });
    }
    nodes[parent].children = first as u32..nodes.len() as u32;
    for (child, group) in (first..).zip(groups()) {
        add_children(nodes, child, &group[usize::from(group[0].0.len() == depth + 1)..], depth + 1);
    }
}
