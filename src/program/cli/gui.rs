//! `tilewright gui`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::{env, thread};

use anyhow::anyhow;
use clap::Args;

use super::{LexiconFlags, complain};
use crate::gui::{EngineCommand, Server};
use crate::process::Interrupt;

/// A browser keeps each port's stored games apart, so the port is the same from run to run.
const USUAL_PORT: u16 = 8453;

#[derive(Args)]
pub struct Flags {
    /// The engine to play with [default: this program]
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,
    /// The port on 127.0.0.1, or 0 for any [default: 8453, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
}

impl Flags {
    pub fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let listener = listen(self.port)?;
        let program = self.engine.map_or_else(env::current_exe, Ok)?;
        let options = words.options().into_iter().filter_map(|(name, value)| Some((name, value.clone()?)));
        let command = EngineCommand { program, options: options.collect() };
        let server = Server::new(listener, command)
            .map_err(|error| anyhow!("{error:#}; check --engine, --lexicon and --tiles"))?;

        let (url, interrupt) = (server.url()?, Interrupt::on_signals()?);
        writeln!(io::stdout(), "Tilewright is at {url} (Ctrl-C stops it)")?;
        if !self.no_browser {
            // A text-mode browser keeps this from returning. Without any, the printed address serves.
            thread::spawn(move || open::that(url));
        }
        Ok(server.serve_until(&interrupt)?)
    }
}

fn listen(port: Option<u16>) -> anyhow::Result<TcpListener> {
    match (TcpListener::bind((Ipv4Addr::LOCALHOST, port.unwrap_or(USUAL_PORT))), port) {
        (Ok(listener), _) => Ok(listener),
        (Err(error), Some(port)) => Err(anyhow!("cannot listen on port {port}: {error}; try --port 0")),
        (Err(_), None) => {
            complain(
                "warning",
                format_args!("port {USUAL_PORT} is taken, so its stored games will not show"),
            );
            listen(Some(0))
        }
    }
}
