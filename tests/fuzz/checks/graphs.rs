//! KWG and KLV, each against a plain walk of its nodes.

use tilewright_core::games::crossword::Weights;
use tilewright_core::lexicon::{Lexicon, TileSet, WordList};

use super::Check;
use super::fixtures::{Folder, few_tiles};
use super::text::accepted;

/// A few nodes can have more paths than could ever be walked. `scripts/stress.py` has such a graph.
const MOST_STEPS: usize = 300;
const LONGEST_WORD: usize = 64;

#[derive(PartialEq)]
enum Fault {
    Damaged,
    TooLarge,
}

/// The tiles along each path to a node that ends a word, in the graph's order.
fn paths(graph: &[u8]) -> Result<Vec<Vec<u8>>, Fault> {
    let node = |index: usize| {
        let &[low, middle, high, tile] = graph.as_chunks().0.get(index).ok_or(Fault::Damaged)?;
        let child = u32::from_le_bytes([low, middle, high & 0x3f, 0]) as usize;
        Ok((tile, high & 0x80 != 0, high & 0x40 != 0, child))
    };
    let (mut waiting, mut paths) = (vec![(node(0)?.3, Vec::new())], Vec::new());
    waiting.retain(|&(root, _)| root != 0);
    for _ in 0..MOST_STEPS {
        let Some((index, start)) = waiting.pop() else { return Ok(paths) };
        let (tile, ends, is_last, child) = node(index)?;
        if start.len() == LONGEST_WORD {
            return Err(Fault::Damaged);
        }
        let path = [&start[..], &[tile]].concat();
        paths.extend(ends.then(|| path.clone()));
        waiting.extend((!is_last).then_some((index + 1, start)));
        waiting.extend((child != 0).then_some((child, path)));
    }
    Err(Fault::TooLarge)
}

/// Tile 0 is the blank.
fn spelled(path: &[u8], tiles: &TileSet) -> Option<String> {
    let text =
        |&tile: &u8| tile.checked_sub(1).map_or(Some("?"), |at| Some(tiles.iter().nth(at.into())?.text));
    path.iter().map(text).collect()
}

pub fn kwg() -> Check {
    let (folder, tiles) = (Folder::new(), TileSet::english());
    Box::new(move |input, _| {
        let paths = paths(input);
        if paths == Err(Fault::TooLarge) || input.starts_with(&[0x1f, 0x8b]) {
            return false;
        }
        folder.write("a.kwg", input);
        let Some(loaded) = accepted(WordList::open("a.kwg", &folder).and_then(|list| list.spell(&tiles)))
        else {
            return false;
        };
        let words = paths.ok().expect("a damaged graph is refused").into_iter().filter(|path| path.len() > 1);
        let words = Vec::from_iter(words.map(|path| spelled(&path, &tiles).unwrap()));
        assert_eq!(loaded.value.to_string(), Lexicon::from_words(&tiles, &words).to_string());
        assert!(words.iter().all(|word| loaded.value.contains(word)));
        true
    })
}

/// No fuzzer would keep both of a file's counts right, so an input is also read as a graph alone, with its numbers
/// brought into range.
pub fn klv() -> Check {
    let tiles = few_tiles();
    Box::new(move |input, _| {
        accepted(Weights::from_table(input, &tiles));
        let nodes: &[[u8; 4]] = input.as_chunks().0.get(1..).unwrap_or_default();
        let in_range = |&[child, _, flags, tile]: &[u8; 4]| {
            [child % nodes.len().min(255) as u8, 0, flags & 0xc0, tile % 10]
        };
        let graph = &Vec::from_iter(nodes.iter().flat_map(in_range))[..];
        let Ok(paths) = paths(graph) else { return false };
        let values =
            Vec::from_iter(input.iter().cycle().take(paths.len()).map(|&byte| i16::from(byte as i8) * 64));
        let file = |values: Vec<u8>| {
            let [nodes, count] = [graph.len() / 4, paths.len()].map(|count| (count as u32).to_le_bytes());
            accepted(Weights::from_table(&[&nodes, graph, &count, &values].concat(), &tiles))
                .map(|it| it.value)
        };
        let points = |value: &i16| f32::from(*value) / 256.0;
        let Some(table) = file(values.iter().flat_map(|value| value.to_le_bytes()).collect()) else {
            return false;
        };
        assert_eq!(
            file(values.iter().flat_map(|value| points(value).to_le_bytes()).collect()).as_ref(),
            Some(&table)
        );
        let rows = paths
            .iter()
            .zip(&values)
            .map(|(path, it)| format!("{},{}\n", spelled(path, &tiles).unwrap(), points(it)));
        let csv = String::from_iter([",0\n".into()].into_iter().chain(rows));
        assert_eq!(Weights::from_table(csv.as_bytes(), &tiles).unwrap().value, table, "{csv}");
        true
    })
}
