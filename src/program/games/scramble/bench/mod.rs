//! Scramble's parts of `bench`.

mod ceiling;
mod endgame;
mod generator;
mod referee;
mod search;

use crate::bench::Part;

pub const PARTS: &[Part] = &[
    Part { name: "scramble", about: "Move generation", is_usual: true, run: generator::run },
    Part { name: "search", about: "The static and best levels", is_usual: true, run: search::run },
    Part { name: "stop", about: "How soon stop is answered", is_usual: true, run: search::run_stops },
    Part {
        name: "referee",
        about: "Refereed games between two processes",
        is_usual: true,
        run: referee::run,
    },
    Part {
        name: "clock",
        about: "Losses on time in 1,000 games at --tc 1+0.01, which takes minutes",
        is_usual: false,
        run: referee::run_clock,
    },
    Part {
        name: "endgame",
        about: "How many of 100 endgames are not proven in half a second",
        is_usual: false,
        run: endgame::run,
    },
    Part {
        name: "ceiling",
        about: "The score of a player who sees every tile",
        is_usual: false,
        run: ceiling::run,
    },
];
