//! Kurnia Leave Values, as `details.txt` of <https://github.com/andy-k/wolges> describes them: a word graph of sorted
//! leaves, and then their values in the graph's order.

use encoding_rs::Encoding;

use super::builder::{BadLeave, Builder};
use crate::games::crossword::Tile;
use crate::lexicon::{KwgNode, Letter};
use crate::tile_play::Tile as _;

type Values<'a> = Box<dyn Iterator<Item = f64> + 'a>;

/// Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("is a damaged KLV, or text in UTF-16 with no byte order mark")]
    Damaged,
    #[error("is a KLV with more letters than the tiles have: set the tiles that it was made for first")]
    MoreLetters,
    #[error("is a KLV in which {0} {1}")]
    Leave(String, BadLeave),
}

/// The format has no signature, but its first node has no tile and no siblings, which no text begins like.
pub(super) fn is_klv(bytes: &[u8]) -> bool {
    let is_whole = split(bytes).is_some();
    KwgNode::at(bytes, 1).is_some_and(|node| node.tile() == 0 && node.is_last_sibling())
        && (is_whole || Encoding::for_bom(bytes).is_none())
}

pub(super) fn read(bytes: &[u8], builder: &mut Builder<'_>) -> Result<(), Fault> {
    let (graph, mut values) = split(bytes).ok_or(Fault::Damaged)?;
    let root = KwgNode::at(graph, 0).ok_or(Fault::Damaged)?.first_child();
    Walk { graph, values: &mut *values, leave: Vec::new(), builder }.visit(root, 0)?;
    values.next().map_or(Ok(()), |_| Err(Fault::Damaged))
}

/// The graph, and the values in points. Only their size tells the versions apart.
fn split(bytes: &[u8]) -> Option<(&[u8], Values<'_>)> {
    let (nodes, rest) = bytes.split_first_chunk()?;
    let (graph, rest) = rest.split_at_checked((u32::from_le_bytes(*nodes) as usize).checked_mul(4)?)?;
    let (count, values) = rest.split_first_chunk()?;
    let (count, size) = (u64::from(u32::from_le_bytes(*count)), values.len() as u64);
    if size == 4 * count {
        Some((graph, Box::new(values.as_chunks().0.iter().map(|&value| f32::from_le_bytes(value).into()))))
    } else if size == 2 * count {
        let points = |&value| f64::from(i16::from_le_bytes(value)) / 256.0;
        Some((graph, Box::new(values.as_chunks().0.iter().map(points))))
    } else {
        None
    }
}

struct Walk<'a, 'b> {
    graph: &'a [u8],
    values: &'a mut dyn Iterator<Item = f64>,
    leave: Vec<Tile>,
    builder: &'a mut Builder<'b>,
}

impl Walk<'_, '_> {
    /// Adds the leaves through a node and its later siblings, whose tiles ascend from `lowest`. Every descent uses up a
    /// value or fails within a rack's length, so the work is bounded by the file's size.
    fn visit(&mut self, first: usize, mut lowest: usize) -> Result<(), Fault> {
        for index in (first..).take_while(|_| first != 0) {
            let is_sound = |node: &KwgNode| {
                node.tile() >= lowest
                    && (node.ends_word() || node.first_child() != 0)
                    && self.leave.len() < tilewright_tables::MAX_RACK
            };
            let node = KwgNode::at(self.graph, index).filter(is_sound).ok_or(Fault::Damaged)?;
            self.leave.push(match node.tile() {
                0 => Tile::Blank,
                tile if tile <= self.builder.tiles.alphabet().len() => Tile::Letter(Letter::new(tile - 1)),
                _ => return Err(Fault::MoreLetters),
            });
            if node.ends_word() {
                let points = self.values.next().ok_or(Fault::Damaged)?;
                self.builder.add(&self.leave, points).map_err(|fault| {
                    Fault::Leave(self.leave.iter().map(|tile| tile.text(self.builder.tiles)).collect(), fault)
                })?;
            }
            self.visit(node.first_child(), node.tile())?;
            self.leave.pop();
            if node.is_last_sibling() {
                break;
            }
            lowest = node.tile() + 1;
        }
        Ok(())
    }
}
