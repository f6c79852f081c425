//! The word lists that are in use, so that naming one again shares it unless its files have changed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::host::Files;
use crate::lexicon::{Lexicon, LoadError, Loaded, TileSet, WordList};

/// A clone shares it.
#[derive(Clone, Debug, Default)]
pub(super) struct ListCache(Arc<Mutex<Lists>>);

#[derive(Debug, Default)]
struct Lists {
    open: Vec<Weak<OpenList>>,
    spelled: Vec<Weak<SpelledList>>,
    /// The file that was spelled last stays when its last table closes, since a parked game may come back.
    last: Option<Arc<SpelledList>>,
}

#[derive(Debug, Default)]
pub(super) struct OpenList {
    name: String,
    /// What opening it asked for, and got.
    reads: Vec<Read>,
    list: WordList,
}

#[derive(Debug)]
pub(super) struct SpelledList {
    list: Arc<OpenList>,
    pub loaded: Loaded<Lexicon>,
}

#[derive(Debug)]
struct Read {
    name: String,
    most_bytes: u64,
    /// `None` for a file that could not be read.
    hash: Option<u64>,
}

impl ListCache {
    pub fn open(&self, name: &str, files: &dyn Files) -> Result<Arc<OpenList>, LoadError> {
        let files = Recorder { files, ahead: Mutex::default(), reads: Mutex::default() };
        let known = lock(&self.0).open.iter().rev().filter_map(Weak::upgrade).find(|list| list.name == name);
        if let Some(known) = known.filter(|known| known.reads.iter().all(|read| files.repeats(read))) {
            return Ok(known);
        }
        let list = WordList::open(name, &files)?;
        let list =
            Arc::new(OpenList { name: name.into(), reads: std::mem::take(&mut lock(&files.reads)), list });
        remember(&mut lock(&self.0).open, &list);
        Ok(list)
    }

    pub fn spell(&self, list: &Arc<OpenList>, tiles: &TileSet) -> Result<Arc<SpelledList>, LoadError> {
        let fits = |it: &Arc<SpelledList>| Arc::ptr_eq(&it.list, list) && it.loaded.value.tiles() == tiles;
        let known = lock(&self.0).spelled.iter().filter_map(Weak::upgrade).find(fits);
        if let Some(known) = known {
            return Ok(known);
        }
        let spelled = Arc::new(SpelledList { list: Arc::clone(list), loaded: list.list.spell(tiles)? });
        let mut lists = lock(&self.0);
        remember(&mut lists.spelled, &spelled);
        if !list.reads.is_empty() {
            lists.last = Some(Arc::clone(&spelled));
        }
        Ok(spelled)
    }
}

fn remember<T>(known: &mut Vec<Weak<T>>, item: &Arc<T>) {
    known.retain(|item| item.strong_count() > 0);
    known.push(Arc::downgrade(item));
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Notes each file that is read.
struct Recorder<'a> {
    files: &'a dyn Files,
    /// What was read only to compare it. A pipe gives its bytes once, so they are kept for the reader.
    ahead: Mutex<HashMap<String, io::Result<Vec<u8>>>>,
    reads: Mutex<Vec<Read>>,
}

impl Recorder<'_> {
    fn repeats(&self, read: &Read) -> bool {
        let mut ahead = lock(&self.ahead);
        hash(ahead.entry(read.name.clone()).or_insert_with(|| self.files.read(&read.name, read.most_bytes)))
            == read.hash
    }
}

impl Files for Recorder<'_> {
    fn read(&self, name: &str, most_bytes: u64) -> io::Result<Vec<u8>> {
        let bytes = lock(&self.ahead).remove(name).unwrap_or_else(|| self.files.read(name, most_bytes));
        lock(&self.reads).push(Read { name: name.into(), most_bytes, hash: hash(&bytes) });
        bytes
    }
}

fn hash(bytes: &io::Result<Vec<u8>>) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes.as_ref().ok()?);
    Some(hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_shared_until_its_file_changes() {
        let cache = ListCache::default();
        let load = |words: &str| {
            let files = HashMap::from([("pets".to_owned(), words.as_bytes().to_vec())]);
            cache
                .spell(&cache.open("pets", &files).unwrap(), &TileSet::english())
                .unwrap()
                .loaded
                .value
                .clone()
        };
        let [first, again, edited] = ["cat\ndog\n", "cat\ndog\n", "cat\nhog\n"].map(load);
        assert!(first.is(&again) && edited.contains("hog") && !edited.contains("dog"));
    }
}
