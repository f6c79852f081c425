//! No outside program can know a deal, unless the director gives a seed.

use std::collections::HashSet;

use serde_json::Value;

use crate::{Folder, GREEDY, TWIN};

const SPY: &str = "--engine name=spy cmd='sh passer.sh spy heard'";

fn deals(folder: &Folder, name: &str) -> Vec<u64> {
    folder.games(name).iter().map(|game| game["deal"].as_u64().unwrap()).collect()
}

fn distinct(deals: &[u64]) -> usize {
    deals.iter().collect::<HashSet<_>>().len()
}

#[test]
fn every_game_has_a_deal_of_its_own_that_no_engine_hears() {
    for game in ["scramble", "crossword", "boggle"] {
        let folder = Folder::new();
        let contest = format!("match --game {game} {GREEDY} {SPY}");
        let printed = folder.succeed(&format!("{contest} --pairs 1 --out m"));
        assert!(printed.starts_with("Games: 2, each from a fresh deal,"), "{printed}");
        folder.succeed(&format!("{contest} --pairs 2 --out m"));
        folder.succeed(&format!("{contest} {TWIN} --pairs 2 --out m"));
        for shard in ["1/2 --out s1", "2/2 --out s2"] {
            folder.succeed(&format!("{contest} --pairs 2 --shard {shard}"));
        }
        folder.succeed("merge s1 s2 --out merged");
        let all = [deals(&folder, "m"), deals(&folder, "merged")].concat();
        assert_eq!(distinct(&all), 12 + 4);
        let heard = folder.read("heard");
        assert!(!heard.contains("seed") && all.iter().all(|deal| !heard.contains(&deal.to_string())));
        let report = folder.report("m");
        assert_eq!((&report["deals"], &report["config"]["seed"]), (&"fresh".into(), &Value::Null));
        folder.assert_replays("m", "");
        folder.refuse(&format!("{contest} --pairs 3 --seed 0 --out m"), 1, "seed is unset, not 0");
    }
}

#[test]
fn a_seed_pairs_the_deals_and_a_match_that_began_with_seed_0_goes_on_with_it() {
    let folder = Folder::new();
    let contest = format!("match {GREEDY} {SPY} --out");
    folder.succeed(&format!("{contest} whole --pairs 2 --seed 0"));
    folder.succeed(&format!("{contest} m --pairs 1 --seed 0"));
    assert!(folder.succeed(&format!("{contest} m --pairs 2")).starts_with("Games: 4, from seed 0,"));
    assert_eq!((deals(&folder, "m"), distinct(&deals(&folder, "m"))), (deals(&folder, "whole"), 2));
    assert_eq!(folder.report("m")["deals"], "paired");
}

#[test]
fn deals_turn_fresh_when_an_outside_program_joins_the_built_in_engine() {
    let folder = Folder::new();
    for (field, pairs) in [("", 1), (SPY, 2), ("", 3)] {
        folder.succeed(&format!("match {GREEDY} {TWIN} {field} --pairs {pairs} --out m"));
    }
    let all = deals(&folder, "m");
    assert_eq!((all.len(), distinct(&all), all[0]), (14, 13, all[1]));
    folder.succeed("merge m --out copy");
    assert_eq!((deals(&folder, "copy"), &folder.report("copy")["deals"]), (all, &"mixed".into()));
}

#[test]
fn the_racks_of_an_opening_are_kept_only_with_a_seed() {
    let folder = Folder::new();
    folder.write("o", "board SET../...../...../...../..... racks AEIOUBC/DFGHJKL");
    let contest = format!("match {GREEDY} {SPY} --rules 'size 5x5' --openings o --pairs 2");
    folder.refuse(&format!("{contest} --out fresh"), 0, "racks are drawn afresh");
    folder.succeed(&format!("{contest} --seed 1 --out seeded"));
    for (name, kept) in [("fresh", 0), ("seeded", 4)] {
        assert_eq!(folder.read(name).matches("racks AEIOUBC/DFGHJKL").count(), kept);
        folder.assert_replays(name, "");
    }
}
