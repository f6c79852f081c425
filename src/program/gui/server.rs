//! Accepting connections until a signal comes.

use std::future::ready;
use std::sync::Arc;
use std::time::Duration;
use std::{io, net};

use anyhow::Context;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::time::{sleep, timeout};

use super::engine::{Engine, EngineCommand};
use super::gate::Gate;
use super::site::Site;
use crate::process::Interrupt;

/// How long an engine may take to load its files and answer `wgi`.
const GREETING_PATIENCE: Duration = Duration::from_secs(60);
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// The GUI's server. Dropping it ends its engines.
pub struct Server {
    runtime: Runtime,
    listener: net::TcpListener,
    site: Arc<Site>,
}

impl Server {
    /// Runs the engine once, to see that it works and to learn its options.
    pub fn new(listener: net::TcpListener, command: EngineCommand) -> anyhow::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let greeting = runtime.block_on(async {
            timeout(GREETING_PATIENCE, greeting(&command)).await.context("the engine did not answer wgi")?
        })?;
        let gate = Gate::new(&greeting, command.clone());
        let site = Arc::new(Site { port: listener.local_addr()?.port(), command, gate });
        Ok(Self { runtime, listener, site })
    }

    pub fn url(&self) -> String {
        self.site.url()
    }

    pub fn serve_until(self, interrupt: &Interrupt) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        self.runtime.block_on(async {
            let listener = TcpListener::from_std(self.listener)?;
            while !interrupt.is_raised() {
                match timeout(POLL_INTERVAL, listener.accept()).await {
                    Ok(Ok((stream, _))) => drop(tokio::spawn(serve(stream, Arc::clone(&self.site)))),
                    // Such as too many open files, which passes when a tab is closed.
                    Ok(Err(error)) => {
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(POLL_INTERVAL).await;
                    }
                    Err(_elapsed) => {}
                }
            }
            Ok(())
        })
    }
}

async fn greeting(command: &EngineCommand) -> anyhow::Result<Vec<String>> {
    let mut engine = Engine::start(command)?;
    engine.send("wgi");
    let mut lines = Vec::new();
    while !lines.iter().any(|line| line == "wgiok") {
        lines.extend(engine.receive().await?);
    }
    Ok(lines)
}

/// Browsers drop connections as they please, so a failure is no news.
async fn serve(stream: TcpStream, site: Arc<Site>) {
    stream.set_nodelay(true).ok();
    let service = service_fn(|request| ready(Arc::clone(&site).respond(request)));
    http1::Builder::new().serve_connection(TokioIo::new(stream), service).with_upgrades().await.ok();
}
