//! The speed of Scramble's players.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::Bench;
use crate::scramble::fast::Index;
use crate::scramble::{Deal, Game, Rules};
use crate::search::scramble::{Level, Network, Player, Report, Settings};
use crate::search::{Limits, Watcher, Workers};

const STATIC_GAMES: u64 = 500;
const SEARCHED_GAMES: u64 = 2;
const SEARCHED_NODES: u64 = 10_000;
const STOPS: usize = 500;

/// Counts the nodes of a search's latest report.
struct NodeCount(u64);

impl Watcher<Report> for NodeCount {
    fn should_stop(&mut self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        self.0 = report.nodes;
    }
}

/// What some self-played games took.
#[derive(Default)]
struct Effort {
    moves: u64,
    nodes: u64,
    time: Duration,
}

pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let (lexicon, rules) = (bench.lexicon.clone(), Rules::tournament());
    let index = Index::new(&lexicon);
    let derived = Network::derived(&lexicon, &rules);
    let network = Some(Network::built_in())
        .filter(|built_in| built_in.domain() == derived.domain())
        .unwrap_or(&derived);

    let [alone, two] = [Workers::default(), Workers::new(2)?];
    let choose = |game: &Game, level, workers, effort: &mut Effort| {
        let settings = Settings { level, ..Settings::default() };
        let player = Player { lexicon: &lexicon, index: &index, network, workers, settings };
        let (began, mut nodes) = (Instant::now(), NodeCount(0));
        let limits = Limits { nodes: Some(SEARCHED_NODES), ..Limits::default() };
        let chosen = player.choose(&game.view(), limits, &mut nodes);
        effort.time += began.elapsed();
        effort.nodes += nodes.0;
        effort.moves += 1;
        chosen.notation(lexicon.alphabet())
    };
    let deal = |seed| Game::new(lexicon.clone(), rules, Deal::Shuffle, seed);

    let mut effort = Effort::default();
    for seed in 0..STATIC_GAMES {
        let mut game = deal(seed)?;
        while game.position().outcome().is_none() {
            game.play(&choose(&game, Level::Static, &alone, &mut effort))?;
        }
    }
    bench.signature += effort.nodes;
    let microseconds = effort.time.as_secs_f64() * 1e6 / effort.moves as f64;
    bench.row("static-microseconds-per-move", format_args!("{microseconds:.1}"))?;

    // Both search each position in turn, so that the machine's moods fall on both alike. The endgame is left
    // out, since its nodes are of another kind and take one thread.
    let [mut on_one, mut on_two] = [Effort::default(), Effort::default()];
    for seed in 0..SEARCHED_GAMES {
        let mut game = deal(seed)?;
        while game.position().outcome().is_none() && game.position().bag_count() > 0 {
            let chosen = choose(&game, Level::Best, &alone, &mut on_one);
            ensure!(
                chosen == choose(&game, Level::Best, &two, &mut on_two),
                "two threads chose another move"
            );
            game.play(&chosen)?;
        }
    }
    bench.signature += on_one.nodes;
    for (name, effort) in [("best-nodes-per-second", on_one), ("best-nodes-per-second-two-threads", on_two)] {
        bench.row(name, (effort.nodes as f64 / effort.time.as_secs_f64()).round())?;
    }
    Ok(())
}

/// The wait from writing `stop` to reading `bestmove`, in every position of some games on the built-in list.
pub(super) fn run_stops(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let mut engine =
        Command::new(std::env::current_exe()?).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) =
        engine.stdin.take().zip(engine.stdout.take()).context("the engine has no pipes")?;
    let mut replies = BufReader::new(output).lines();
    // Sends lines, and says whether a game ended before the reply that starts with `last`.
    let mut exchange = |lines: &str, last: Option<&str>| -> anyhow::Result<bool> {
        input.write_all(lines.as_bytes())?;
        let Some(last) = last else { return Ok(false) };
        let mut is_over = false;
        loop {
            let reply = replies.next().context("the engine ended")??;
            is_over |= reply.starts_with("gameover");
            if reply.starts_with(last) {
                return Ok(is_over);
            }
        }
    };

    let (mut waits, mut needs_game) = (Vec::new(), true);
    for nth in 0..STOPS as u64 {
        if needs_game {
            exchange("newgame start A1\nisready\n", Some("readyok"))?;
        }
        exchange("go infinite\n", None)?;
        std::thread::sleep(Duration::from_micros(3_000 + nth * 997 % 7_000));
        let began = Instant::now();
        exchange("stop\n", Some("bestmove"))?;
        waits.push(began.elapsed());
        needs_game = exchange("genmove level greedy\n", Some("bestmove"))?;
    }
    exchange("quit\n", Some("ok"))?;
    engine.wait()?;

    waits.sort();
    for (name, wait) in
        [("stop-milliseconds-median", waits[STOPS / 2]), ("stop-milliseconds-99th", waits[STOPS * 99 / 100])]
    {
        bench.row(name, format_args!("{:.2}", wait.as_secs_f64() * 1e3))?;
    }
    Ok(())
}
