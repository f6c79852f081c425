//! The solvers against brute force, under every rule. The brute force works on text and shares no code with them.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{Cell, Kernel, Path, Player, Round, Rules, Score, Solver, Tray};
use crate::host::random::Random;
use crate::lexicon::{Lexicon, TileSet};

/// A tray, its rules and a word list, as text.
struct Case {
    tiles: TileSet,
    rows: usize,
    columns: usize,
    /// `?` is wild, and an empty face is blocked.
    faces: Vec<String>,
    bonus: Option<Vec<char>>,
    wrap: bool,
    scoring: &'static str,
    min_length: usize,
    words: Vec<String>,
}

/// A tile set, and the few of its tiles that a case uses, so that random words are often on random trays.
fn tiles(kind: usize, random: &mut Random) -> (TileSet, Vec<String>) {
    let some = |count| Vec::from_iter(('一'..).take(count).map(String::from));
    let all = match kind {
        0 => "A E I S T".split(' ').map(String::from).collect(),
        1 => "A C CH H L LL L·L NY".split(' ').map(String::from).collect(),
        _ => some([32, 33, 64][kind - 2]),
    };
    let set = TileSet::new(all.iter().map(|tile| (tile, 1, random.below(11) as u8))).unwrap();
    let near_the_escapes = [0, 29, 30, 31, 32, 61, 62, 63];
    let used = (0..all.len()).filter(|at| kind < 2 || near_the_escapes.contains(at));
    (set, used.map(|at| all[at].clone()).collect())
}

impl Case {
    fn new(seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let (tiles, used) = tiles(random.below(5), random);
        let take = |count, random: &mut Random| {
            String::from_iter((0..count).map(|_| &*used[random.below(used.len())]))
        };
        let (rows, columns) = [(1, 5), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (4, 1)][random.below(7)];
        let faces = (0..rows * columns).map(|_| match random.below(20) {
            0 => "?".into(),
            1 => String::new(),
            kind => take(1 + usize::from(kind == 2), random),
        });
        let faces = faces.collect();
        let marks = Vec::from_iter((0..rows * columns).map(|_| b"...23DT"[random.below(7)].into()));
        Self {
            words: (0..400).map(|_| take(2 + random.below(4), random)).collect(),
            bonus: (random.below(2) == 0).then_some(marks),
            wrap: random.below(3) == 0,
            scoring: ["values", "values", "wordhunt", "3:2,5:7"][random.below(4)],
            min_length: 1 + random.below(4),
            tiles,
            rows,
            columns,
            faces,
        }
    }

    fn in_rows(&self, cells: &[String]) -> String {
        cells.chunks(self.columns).map(|row| row.concat() + "/").collect()
    }

    fn tray(&self) -> Tray {
        let written = |face: &String| match face.as_str() {
            "" => ".".into(),
            "?" => "?".into(),
            _ => format!("[{face}]"),
        };
        Tray::parse(&self.in_rows(&Vec::from_iter(self.faces.iter().map(written))), &self.tiles).unwrap()
    }

    fn rules(&self) -> Rules {
        let bonus =
            self.bonus.as_ref().map(|marks| self.in_rows(&Vec::from_iter(marks.iter().map(char::to_string))));
        let rules: Rules = format!("minlength {} scoring {}", self.min_length, self.scoring).parse().unwrap();
        rules.with_wrap(self.wrap).with_bonus(bonus.map(|rows| rows.parse().unwrap()))
    }

    fn touch(&self, first: usize, second: usize) -> bool {
        let near =
            |a: usize, b: usize, end: usize| a.abs_diff(b) <= 1 || (self.wrap && a.abs_diff(b) == end - 1);
        near(first / self.columns, second / self.columns, self.rows)
            && near(first % self.columns, second % self.columns, self.columns)
    }

    /// Every way to go on from `path` and spell `rest`, the smallest first.
    fn paths(&self, rest: &str, path: Vec<usize>) -> Vec<Vec<usize>> {
        let Some(next) = rest.chars().next() else { return vec![path] };
        let is_open =
            |place: &usize| !path.contains(place) && path.last().is_none_or(|&end| self.touch(end, *place));
        let onwards = |place: usize| {
            let rest = match self.faces[place].as_str() {
                "" => None,
                "?" => rest.strip_prefix(next).filter(|_| next != '·'),
                face => rest.strip_prefix(face),
            };
            rest.map_or(Vec::new(), |rest| self.paths(rest, [&path[..], &[place]].concat()))
        };
        (0..self.faces.len()).filter(is_open).flat_map(onwards).collect()
    }

    fn points(&self, word: &str, path: &[usize]) -> u32 {
        let mark = |place: usize| self.bonus.as_ref().map_or('.', |marks| marks[place]);
        let mut marks = path.iter().flat_map(|&place| self.faces[place].chars().map(move |_| mark(place)));
        let mut values = 0;
        for text in self.tiles.spell(word).unwrap() {
            let value = u32::from(self.tiles.iter().find(|tile| tile.text == text).unwrap().value);
            let own = Vec::from_iter(marks.by_ref().take(text.trim_matches(['[', ']']).chars().count()));
            values += value * own[0].to_digit(10).unwrap_or(1);
        }
        let points = match (self.scoring, length(word)) {
            ("values", _) => values,
            ("wordhunt", length @ ..=7) => [100, 100, 100, 100, 400, 800, 1400, 1800][length],
            ("wordhunt", length) => 2200 + 400 * (length as u32 - 8),
            (_, ..=2) => 0,
            (_, ..=4) => 2,
            _ => 7,
        };
        let count = |wanted| path.iter().filter(|&&place| mark(place) == wanted).count() as u32;
        points * 2_u32.pow(count('D')) * 3_u32.pow(count('T'))
    }

    fn path(&self, places: &[usize]) -> Path {
        places.iter().map(|place| Cell { row: place / self.columns, column: place % self.columns }).collect()
    }
}

fn length(word: &str) -> usize {
    word.chars().filter(|&glyph| glyph != '·').count()
}

proptest! {
    #![proptest_config(crate::host::random::seeded(400))]
    #[test]
    fn solving_scoring_tracing_and_playing_agree_with_brute_force(seed: u64) {
        let case = Case::new(seed);
        let (tray, rules, lexicon) = (case.tray(), case.rules(), Lexicon::from_words(&case.tiles, &case.words));
        let round = Round::new(tray.clone(), rules.clone(), &mut Solver::new(&lexicon).unwrap()).unwrap();

        let mut expected = BTreeMap::new();
        for word in case.words.iter().filter(|word| lexicon.contains(word) && length(word) >= case.min_length) {
            let scored = |places: &Vec<usize>| (case.points(word, places), case.path(places));
            let paths = Vec::from_iter(case.paths(word, Vec::new()).iter().map(scored));
            for (points, path) in &paths {
                assert_eq!(round.check(Player::ONE, word, Some(path)).map(|found| found.points), Ok(*points));
            }
            let best = paths.into_iter().min_by_key(|&(points, _)| std::cmp::Reverse(points));
            assert_eq!(tray.trace(word, &rules), Ok(best.clone().map(|(_, path)| path)));
            assert_eq!(round.check(Player::ONE, word, None).ok().map(|found| (found.points, found.path)), best);
            expected.extend(best.map(|best| (word.clone(), best)));
        }
        let solution = round.solution().iter().map(|found| (found.word.clone(), (found.points, found.path.clone())));
        assert_eq!(BTreeMap::from_iter(solution), expected, "{tray} {rules}");

        let total = Score { words: expected.len() as u32, points: expected.values().map(|best| best.0).sum() };
        for kernel in Kernel::available() {
            let score = Solver::with_kernel(&lexicon, kernel).unwrap().score(&tray, &rules);
            assert_eq!(score, Ok(total), "{kernel} {tray} {rules}");
        }
    }
}

#[test]
fn a_tray_is_spelled_again_in_the_letters_of_the_word_list() {
    let german = TileSet::built_in("german").unwrap();
    let mut solver = Solver::new(&Lexicon::from_words(&german, ["tor", "tür"])).unwrap();
    let trays = [("TOR/", "english"), ("TÜR/", "german"), ("AÑO/", "spanish")];
    let trays = trays.map(|(text, tiles)| Tray::parse(text, &TileSet::built_in(tiles).unwrap()).unwrap());
    let scores = solver.score_all(&trays, &Rules::default());
    assert_eq!(
        Vec::from_iter(scores.iter().map(|score| score.ok().map(|it| it.words))),
        [Some(1), Some(1), None]
    );
}

#[test]
fn points_stop_at_the_largest_number() {
    let word = "abcdefghijklmnop";
    let mut solver = Solver::new(&Lexicon::from_words(&TileSet::english(), [word, &word[1..]])).unwrap();
    let rules = "scoring 1:1000000 bonus TTTT/TTTT/TTTT/TTTT".parse().unwrap();
    let score = solver.score(&"ABCD/HGFE/IJKL/PONM".parse().unwrap(), &rules);
    assert_eq!(score, Ok(Score { words: 2, points: u32::MAX }));
}
