//! Words and tiles that load in no time, and files that are only in memory.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tilewright_core::host::{Files, Host};
use tilewright_core::lexicon::{Lexicon, TileSet};
use tilewright_core::session::Session;

const WORDS: &str = "an are as at cat cats cater cent ear east eat lane net rap rate sat sea set ta tact tea tear ten \
                     the toy vat vats windy";
/// They run out in a few moves.
const TILES: &str = "letter count value\nA 4 1\nC 2 3\nE 3 1\nN 1 1\nS 2 1\nT 4 1\nTH 1 5\nÉ 1 9\n? 1 0\n";

pub fn lexicon(tiles: &TileSet) -> Lexicon {
    Lexicon::from_words(tiles, WORDS.split(' '))
}

pub fn few_tiles() -> TileSet {
    TILES.parse().unwrap()
}

/// A clone shares the files.
#[derive(Clone, Default)]
pub struct Folder(Arc<Mutex<HashMap<String, Vec<u8>>>>);

impl Folder {
    /// With `words.txt`, `tiles.csv` and `leaves.csv`.
    pub fn new() -> Self {
        let folder = Self::default();
        folder.write("words.txt", WORDS.replace(' ', "\n"));
        folder.write("tiles.csv", TILES);
        folder.write("leaves.csv", "?,25\nS,8\nAT,-1.5\n");
        folder
    }

    pub fn write(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
    }

    /// Its clock stands still, so that only commands change a game.
    pub fn host(&self) -> Host {
        Host::bare().with_files(self.clone()).with_seeds(|| 7).with_clock(|| Duration::ZERO)
    }

    /// A session that has loaded `words.txt`.
    pub fn session(&self) -> Session {
        let mut session = Session::with_host(self.host());
        assert!(session.send("setoption name Lexicon value words.txt")[0].starts_with("ok"));
        session
    }
}

impl Files for Folder {
    fn read(&self, name: &str, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.lock().unwrap().read(name, most_bytes)
    }
}
