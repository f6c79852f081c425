//! What headers and JSON keys call things. Where a header has several names of one list, the earlier wins.

/// Lower-case names, parted by spaces.
#[derive(Clone, Copy)]
pub(super) struct Names(&'static str);

pub(super) const WORD: Names =
    Names("word words wordform headword term terms entry spelling token lemma mot wort palabra słowo");
pub(super) const WORD_LIST: Names = Names("words wordlist word_list");
pub(super) const FREQUENCY: Names = Names("frequency freq zipf occurrences count");
pub(super) const DEFINITION: Names = Names("definition definitions meaning gloss description def clue");
pub(super) const RANK: Names = Names("rank");
pub(super) const BESIDE_WORDS: Names = Names(
    "category clue count def definition definitions description freq frequency gloss hint id index lang language length level \
     meaning note notes occurrences points pos rank score tag tags translation type value zipf",
);

pub(super) const LETTER: Names = Names("letter letters tile char character symbol face glyph");
pub(super) const TILE_LIST: Names = Names("tiles letters bag distribution alphabet");
pub(super) const COUNT: Names = Names(
    "count counts quantity qty copies amount anzahl nombre quantité cantidad liczba ilość antal \
     tiles distribution frequency freq number num n",
);
pub(super) const VALUE: Names = Names(
    "value values val points point pts score scores worth wert punkte valeur valor puntos punkty wartość poäng",
);
pub(super) const BLANK: Names =
    Names("blank blanks blanc blanco blanko joker jokers wild wildcard comodín mydło space");
pub(super) const TOTAL: Names = Names("total totals sum summe gesamt razem");

const LONGEST_CELL: usize = 64;

impl Names {
    /// The name's place in the list, whatever its case and the marks round it.
    pub fn place(self, name: &str) -> Option<usize> {
        let name = Some(name).filter(|name| name.len() <= LONGEST_CELL)?;
        let name = name.trim_matches(|character: char| !character.is_alphanumeric()).to_lowercase();
        self.0.split(' ').position(|known| known == name)
    }

    pub fn has(self, name: &str) -> bool {
        self.place(name).is_some()
    }

    /// The column that has the best of these names.
    pub fn column(self, header: &[impl AsRef<str>]) -> Option<usize> {
        let places =
            header.iter().enumerate().filter_map(|(at, cell)| Some((self.place(cell.as_ref())?, at)));
        places.min().map(|(_, at)| at)
    }
}
