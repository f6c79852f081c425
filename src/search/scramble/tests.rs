//! The players against plain oracles, and the promises that search makes.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;

use super::*;
use crate::lexicon::TileSet;
use crate::scramble::testing::{ENGLISH, INDEX, any_rules, generator, new_game, play, random_course};
use crate::scramble::{Deal, Game, Rules, RulesDraft, Scoring, Size};
use crate::train::{Course, train};

static ALONE: LazyLock<Workers> = LazyLock::new(Workers::default);

impl Watcher<Report> for Vec<Report> {
    fn should_stop(&mut self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        self.push(report);
    }
}

fn player(network: &Network, settings: Settings) -> Player<'_> {
    Player { lexicon: &ENGLISH, index: &INDEX, network, workers: &ALONE, settings }
}

fn at(level: Level) -> Settings {
    Settings { level, ..Settings::default() }
}

fn think(player: Player<'_>, game: &Game, nodes: u64) -> (Move, Vec<Report>) {
    let mut reports = Vec::new();
    (player.choose(&game.view(), Limits { nodes: Some(nodes), ..Limits::default() }, &mut reports), reports)
}

/// The first player's wins less its losses, over each deal played from both seats.
fn net_wins(players: [Player<'_>; 2], rules: Rules, deals: u64) -> i32 {
    let result = |(seed, seat): (u64, usize)| {
        let mut game = new_game(rules, seed);
        while game.position().outcome().is_none() {
            let (chosen, _) = think(players[game.position().turn().index() ^ seat], &game, 0);
            play(&mut game, chosen);
        }
        let scores = game.position().scores();
        scores[seat].cmp(&scores[1 - seat]) as i32
    };
    (0..deals).flat_map(|seed| [(seed, 0), (seed, 1)]).map(result).sum()
}

/// The mover's final lead under best play, by trying everything.
fn minimax(game: &mut Game, generator: &Generator<'_>) -> i32 {
    if game.position().outcome().is_some() {
        let (scores, mover) = (game.position().scores(), game.position().turn().index());
        return scores[mover] as i32 - scores[1 - mover] as i32;
    }
    let moves = generator.placements(&game.view()).into_iter().map(Move::Place).chain([Move::Pass]);
    moves.map(|legal| minimax_after(game, legal, generator)).max().unwrap()
}

fn minimax_after(game: &mut Game, legal: Move, generator: &Generator<'_>) -> i32 {
    play(game, legal);
    let lead = -minimax(game, generator);
    game.undo();
    lead
}

/// The English words with so few tiles that the bag is empty from the deal on.
static FEW_TILES: LazyLock<(Arc<Lexicon>, Index)> = LazyLock::new(|| {
    let tiles: TileSet =
        "letter count value\nA 1 1\nE 2 1\nT 1 2\nS 1 3\nX 1 8\nN 1 1\nV 1 4\n".parse().unwrap();
    let lexicon = Lexicon::from_words(&tiles, ENGLISH.iter());
    let index = Index::new(&lexicon);
    (Arc::new(lexicon), index)
});

proptest! {
    #![proptest_config(crate::random::seeded(24))]

    #[test]
    fn rating_by_steps_equals_rating_from_scratch_on_every_path(rules in any_rules(12, 8), seed: u64) {
        let rules = rules.opening_on_a1();
        let domain = Domain::new(ENGLISH.tiles(), &rules);
        let mut random = crate::random::Random::new(seed);
        let mut noise = |scale: f32| std::array::from_fn(|_| (random.below(200) as f32 - 95.0) * scale);
        let rows = (0..Layout::new(&domain).count()).map(|_| Row::quantised(&noise(0.0005))).collect();
        let heads = std::array::from_fn(|_| Head::quantised(&noise(0.1), 1.0));
        let network = Network::new(domain, rows, heads.map(|head| Heads { edge: head, gain: head }));

        for game in random_course(rules, seed) {
            let view = game.view();
            let mut position = FastPosition::imagined(&view, view.unseen());
            for path in VectorPath::available() {
                let (mut evaluator, mut rated) = (Evaluator::new(generator(&rules), &network, path), Vec::new());
                evaluator.rate_words(&mut position, |word| rated.push(word));
                prop_assert_eq!(rated.len(), generator(&rules).placements(&view).len());
                for word in rated {
                    prop_assert_eq!(word, evaluator.rate(&position, word.play));
                }
            }
        }
    }

    #[test]
    fn the_endgame_agrees_with_minimax(rules in any_rules(4, 4), seed: u64) {
        let rules = RulesDraft { rack_size: 4, ..*rules.opening_on_a1() }.check().unwrap();
        let (lexicon, index) = &*FEW_TILES;
        let (network, generator) = (Network::derived(lexicon, &rules), Generator::new(index, lexicon.tiles(), &rules));
        let player = Player { lexicon, index, ..player(&network, Settings { lines: 3, ..Settings::default() }) };
        let mut game = Game::new(Arc::clone(lexicon), rules, Deal::Shuffle, seed).unwrap();
        while game.position().outcome().is_none() {
            let (chosen, mut reports) = think(player, &game, u64::MAX);
            let moves = generator.placements(&game.view()).into_iter().map(Move::Place).chain([Move::Pass]);
            let mut leads: Vec<_> =
                moves.map(|legal| (minimax_after(&mut game, legal, &generator), legal != Move::Pass)).collect();
            leads.sort_by(|a, b| b.cmp(a));

            let lines = reports.pop().unwrap().lines;
            prop_assert_eq!(lines.len(), leads.len().min(3));
            for (line, &(lead, is_word)) in lines.iter().zip(&leads) {
                prop_assert!(line.is_exact);
                prop_assert_eq!((line.prospect.spread, line.first != Move::Pass), (Equity::points(lead), is_word));
                let (mut end, mover) = (game.clone(), game.position().turn().index());
                [line.first].iter().chain(line.sequel.as_ref().unwrap()).for_each(|&next| play(&mut end, next));
                let scores = end.position().outcome().unwrap().scores;
                prop_assert_eq!(scores[mover] as i32 - scores[1 - mover] as i32, lead);
            }
            play(&mut game, chosen);
        }
    }

    #[test]
    fn every_level_plays_legal_moves_under_any_rules(rules in any_rules(15, 8), seed: u64) {
        let network = Network::derived(&ENGLISH, &rules);
        let levels = [Level::Best, Level::Static, Level::Greedy, Level::Club, Level::Casual, Level::Beginner];
        let mut game = new_game(rules, seed);
        for level in levels.into_iter().cycle().skip(seed as usize % 6) {
            if game.position().outcome().is_some() {
                break;
            }
            let (chosen, _) = think(player(&network, at(level)), &game, 300);
            play(&mut game, chosen);
        }
    }
}

#[test]
fn threads_and_vector_paths_do_not_change_a_search() {
    let (three, settings) = (Workers::new(3).unwrap(), Settings { lines: 4, ..Settings::default() });
    let alone = player(Network::built_in(), settings);
    let mut game = new_game(Rules::tournament(), 5);
    let mut bag_sizes = Vec::new();
    while game.position().outcome().is_none() {
        bag_sizes.push(game.position().bag_count());
        let expected = think(alone, &game, 700);
        for path in VectorPath::available() {
            assert_eq!(
                think(
                    Player { workers: &three, settings: Settings { path, ..settings }, ..alone },
                    &game,
                    700
                ),
                expected
            );
        }
        let (longest, _) = think(Player { settings: at(Level::Greedy), ..alone }, &game, 0);
        play(&mut game, longest);
    }
    assert!(bag_sizes.contains(&0) && bag_sizes.iter().any(|size| (1..7).contains(size)), "{bag_sizes:?}");
}

#[test]
fn a_starved_endgame_does_not_claim_to_be_exact() {
    let (lexicon, index) = &*FEW_TILES;
    let rules = RulesDraft { rack_size: 4, ..*Rules::tournament() }.check().unwrap();
    let network = Network::derived(lexicon, &rules);
    let game = Game::new(Arc::clone(lexicon), rules, Deal::Stacked("EATS".into()), 0).unwrap();
    let last_line = |nodes| {
        think(Player { lexicon, index, ..player(&network, Settings::default()) }, &game, nodes).1.remove(0)
    };
    assert!(!last_line(100).lines[0].is_exact && last_line(100).nodes <= 100);
    assert!(last_line(100_000).lines[0].is_exact);
}

#[test]
fn a_hopeless_player_does_not_resign_by_passing() {
    let mut game = new_game(Rules::tournament(), 0);
    let mut setup = game.setup(None);
    setup.rows[0] = "HEARTS....".into();
    // With these tiles the deficit can only be expected to grow.
    (setup.racks, setup.scores) = (["VVWWQUO".into(), "???????".into()], [0, 90]);
    game.set_position(&setup).unwrap();
    assert_ne!(think(player(Network::built_in(), Settings::default()), &game, 5000).0, Move::Pass);
}

#[test]
fn each_level_beats_the_one_below() {
    let ladder = [Level::Static, Level::Greedy, Level::Club, Level::Casual, Level::Beginner];
    for pair in ladder.windows(2) {
        let players = [pair[0], pair[1]].map(|level| player(Network::built_in(), at(level)));
        assert!(net_wins(players, Rules::tournament(), 40) > 8, "{pair:?}");
    }
}

#[test]
fn the_derived_evaluation_beats_greedy_under_other_rules() {
    let usual = *Rules::tournament();
    let wrapping = RulesDraft { wrap: true, size: Size { rows: 9, columns: 12 }, ..usual };
    for draft in [wrapping, RulesDraft { scoring: Scoring::Values, ..usual }] {
        let rules = draft.check().unwrap();
        let network = Network::derived(&ENGLISH, &rules);
        let players = [Level::Static, Level::Greedy].map(|level| player(&network, at(level)));
        assert!(net_wins(players, rules, 150) > 20, "{rules:?}");
    }
}

#[test]
fn training_depends_on_its_seed_alone_and_survives_a_file() {
    let rules = RulesDraft { size: Size { rows: 4, columns: 5 }, rack_size: 4, ..*Rules::tournament() }
        .check()
        .unwrap();
    let trained = |seed, threads| {
        let (workers, progress) = (Workers::new(threads).unwrap(), indicatif::ProgressBar::hidden());
        train(&ENGLISH, Course { rules, games: 2100, seed }, &workers, &progress).to_bytes()
    };
    let bytes = trained(1, 1);
    assert!(bytes == trained(1, 3) && bytes != trained(2, 1));
    assert!(Network::from_bytes(&bytes).unwrap().to_bytes() == bytes);
    assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_err());
}
