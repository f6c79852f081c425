//! The words that fit a board, letter by letter.

use super::MAX_SIDE;
use crate::lexicon::{Letter, Lexicon};

/// The root comes first, and the children of a node are side by side.
pub(super) struct Trie(Vec<Node>);

/// The beginning of some words.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Its last letter.
    pub letter: Letter,
    pub is_word: bool,
    children: u8,
    first_child: u32,
}

impl Trie {
    pub fn new(lexicon: &Lexicon) -> Self {
        let words = lexicon.words().map(|(_, word)| word).filter(|word| (2..=MAX_SIDE).contains(&word.len()));
        let mut trie = Self(vec![Node::default()]);
        trie.grow(0, &Vec::from_iter(words), 0);
        trie
    }

    /// `words` are in alphabet order, and their first `depth` letters lead to `node`.
    fn grow(&mut self, node: usize, words: &[&[Letter]], depth: usize) {
        let is_word = words.first().is_some_and(|word| word.len() == depth);
        let groups = words[is_word.into()..].chunk_by(|one, next| one[depth] == next[depth]);
        let first_child = self.0.len();
        self.0.extend(groups.clone().map(|group| Node { letter: group[0][depth], ..Node::default() }));
        let children = (self.0.len() - first_child) as u8;
        self.0[node] = Node { is_word, children, first_child: first_child as u32, ..self.0[node] };
        for (child, group) in (first_child..).zip(groups) {
            self.grow(child, group, depth + 1);
        }
    }

    pub fn root(&self) -> Node {
        self.0[0]
    }

    pub fn children(&self, node: Node) -> &[Node] {
        &self.0[node.first_child as usize..][..node.children.into()]
    }

    /// Where `letters` lead from `node`, if any word goes that way.
    pub fn follow(&self, node: Node, letters: impl IntoIterator<Item = Letter>) -> Option<Node> {
        let step = |node, letter| self.children(node).iter().find(|child| child.letter == letter).copied();
        letters.into_iter().try_fold(node, step)
    }
}
