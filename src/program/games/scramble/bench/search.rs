//! The speed of Scramble's players.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use tilewright_core::games::scramble::search::Report;
use tilewright_core::games::scramble::{Game, Rules};
use tilewright_core::search::{Level, Limits, Searcher};

use crate::bench::Bench;

const STATIC_GAMES: u64 = 500;
const SEARCHED_GAMES: u64 = 2;
const SEARCHED_NODES: u64 = 10_000;
const STOPS: usize = 500;

/// What some self-played games took.
#[derive(Default)]
struct Effort {
    moves: u64,
    nodes: u64,
    time: Duration,
}

pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let lexicon = bench.lexicon.clone();
    let [mut alone, mut two] = [Searcher::new(), Searcher::new()];
    two.set_threads(2)?;
    let choose = |game: &Game, searcher: &mut Searcher, effort: &mut Effort| {
        let (began, mut nodes) = (Instant::now(), 0);
        let limits = Limits::default().with_nodes(SEARCHED_NODES);
        let chosen = searcher.search(game, &[], limits, &mut |report: Report| nodes = report.nodes);
        effort.time += began.elapsed();
        effort.nodes += nodes;
        effort.moves += 1;
        chosen.map(|scored| scored.mv)
    };
    let deal = |seed| Game::new(&lexicon, Rules::tournament(), seed);

    alone.set_level(Level::Static);
    let mut effort = Effort::default();
    for seed in 0..STATIC_GAMES {
        let mut game = deal(seed);
        while game.outcome().is_none() {
            game.play(&choose(&game, &mut alone, &mut effort)?)?;
        }
    }
    bench.signature += effort.nodes;
    let microseconds = effort.time.as_secs_f64() * 1e6 / effort.moves as f64;
    bench.row("static-microseconds-per-move", format_args!("{microseconds:.1}"))?;

    // Both search each position in turn, so that the machine's noise falls on both alike. The endgame is left
    // out, since its nodes are of another kind and take one thread.
    alone.set_level(Level::Best);
    let [mut on_one, mut on_two] = [Effort::default(), Effort::default()];
    for seed in 0..SEARCHED_GAMES {
        let mut game = deal(seed);
        while game.outcome().is_none() && game.bag_count() > 0 {
            let chosen = choose(&game, &mut alone, &mut on_one)?;
            ensure!(chosen == choose(&game, &mut two, &mut on_two)?, "two threads chose another move");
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
