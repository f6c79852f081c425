//! The built-in tile sets: Scrabble's, without the blanks.

/// A tile, its count and its value.
type TileKind = (&'static str, u8, u8);

pub(super) const BUILT_IN: [(&str, &[TileKind]); 5] =
    [("english", ENGLISH), ("french", FRENCH), ("german", GERMAN), ("spanish", SPANISH), ("polish", POLISH)];

/// The set with this name, in any letter case.
pub(super) fn built_in(name: &str) -> Option<&'static [TileKind]> {
    BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, kinds)| kinds)
}

#[rustfmt::skip]
pub(super) const ENGLISH: &[TileKind] = &[
    ("A", 9, 1), ("B", 2, 3), ("C", 2, 3), ("D", 4, 2), ("E", 12, 1), ("F", 2, 4), ("G", 3, 2),
    ("H", 2, 4), ("I", 9, 1), ("J", 1, 8), ("K", 1, 5), ("L", 4, 1), ("M", 2, 3), ("N", 6, 1),
    ("O", 8, 1), ("P", 2, 3), ("Q", 1, 10), ("R", 6, 1), ("S", 4, 1), ("T", 6, 1), ("U", 4, 1),
    ("V", 2, 4), ("W", 2, 4), ("X", 1, 8), ("Y", 2, 4), ("Z", 1, 10),
];

#[rustfmt::skip]
const FRENCH: &[TileKind] = &[
    ("A", 9, 1), ("B", 2, 3), ("C", 2, 3), ("D", 3, 2), ("E", 15, 1), ("F", 2, 4), ("G", 2, 2),
    ("H", 2, 4), ("I", 8, 1), ("J", 1, 8), ("K", 1, 10), ("L", 5, 1), ("M", 3, 2), ("N", 6, 1),
    ("O", 6, 1), ("P", 2, 3), ("Q", 1, 8), ("R", 6, 1), ("S", 6, 1), ("T", 6, 1), ("U", 6, 1),
    ("V", 2, 4), ("W", 1, 10), ("X", 1, 10), ("Y", 1, 10), ("Z", 1, 10),
];

#[rustfmt::skip]
const GERMAN: &[TileKind] = &[
    ("A", 5, 1), ("Ä", 1, 6), ("B", 2, 3), ("C", 2, 4), ("D", 4, 1), ("E", 15, 1), ("F", 2, 4),
    ("G", 3, 2), ("H", 4, 2), ("I", 6, 1), ("J", 1, 6), ("K", 2, 4), ("L", 3, 2), ("M", 4, 3),
    ("N", 9, 1), ("O", 3, 2), ("Ö", 1, 8), ("P", 1, 4), ("Q", 1, 10), ("R", 6, 1), ("S", 7, 1),
    ("T", 6, 1), ("U", 6, 1), ("Ü", 1, 6), ("V", 1, 6), ("W", 1, 3), ("X", 1, 8), ("Y", 1, 10),
    ("Z", 1, 3),
];

/// A tile is one letter, so CH, LL and RR are left out too.
#[rustfmt::skip]
const SPANISH: &[TileKind] = &[
    ("A", 12, 1), ("B", 2, 3), ("C", 4, 3), ("D", 5, 2), ("E", 12, 1), ("F", 1, 4), ("G", 2, 2),
    ("H", 2, 4), ("I", 6, 1), ("J", 1, 8), ("L", 4, 1), ("M", 2, 3), ("N", 5, 1), ("Ñ", 1, 8),
    ("O", 9, 1), ("P", 2, 3), ("Q", 1, 5), ("R", 5, 1), ("S", 6, 1), ("T", 4, 1), ("U", 5, 1),
    ("V", 1, 4), ("X", 1, 8), ("Y", 1, 4), ("Z", 1, 10),
];

#[rustfmt::skip]
const POLISH: &[TileKind] = &[
    ("A", 9, 1), ("Ą", 1, 5), ("B", 2, 3), ("C", 3, 2), ("Ć", 1, 6), ("D", 3, 2), ("E", 7, 1),
    ("Ę", 1, 5), ("F", 1, 5), ("G", 2, 3), ("H", 2, 3), ("I", 8, 1), ("J", 2, 3), ("K", 3, 2),
    ("L", 3, 2), ("Ł", 2, 3), ("M", 3, 2), ("N", 5, 1), ("Ń", 1, 7), ("O", 6, 1), ("Ó", 1, 5),
    ("P", 3, 2), ("R", 4, 1), ("S", 4, 1), ("Ś", 1, 5), ("T", 3, 2), ("U", 2, 3), ("W", 4, 1),
    ("Y", 4, 2), ("Z", 5, 1), ("Ź", 1, 9), ("Ż", 1, 5),
];
