//! WGI over a WebSocket. From the page, a text message is a command and a binary one is a file.
//! To the page, a message is one or more of the engine's lines.

use anyhow::ensure;
use futures_util::{SinkExt, StreamExt};
use hyper_tungstenite::HyperWebsocketStream;
use hyper_tungstenite::tungstenite::Message;
use hyper_tungstenite::tungstenite::protocol::CloseFrame;
use hyper_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::engine::{Engine, EngineCommand};
use super::gate::Gate;
use super::uploads::Uploads;

/// Above WGI's longest line, so that the engine explains that limit.
const LONGEST_COMMAND: usize = 1 << 17;
/// What a close frame has room for.
const LONGEST_REASON: usize = 123;

/// Runs an engine for as long as the socket is open. When either ends, so does the other.
///
/// The gate answers at once, so the page must await each reply before it sends anything but `stop`.
pub async fn relay(mut socket: HyperWebsocketStream, command: &EngineCommand, gate: &Gate) {
    let Err(failure) = exchange(&mut socket, command, gate).await else { return };
    let mut reason = format!("{failure:#}");
    while reason.len() > LONGEST_REASON {
        reason.pop();
    }
    // This fails only if the page has gone.
    socket.close(Some(CloseFrame { code: CloseCode::Error, reason: reason.into() })).await.ok();
}

async fn exchange(
    socket: &mut HyperWebsocketStream,
    command: &EngineCommand,
    gate: &Gate,
) -> anyhow::Result<()> {
    let mut uploads = Uploads::default();
    let mut engine = Engine::start(command)?;
    loop {
        tokio::select! {
            lines = engine.receive() => socket.send(Message::text(uploads.hide_folder(lines?.join("\n")))).await?,
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(line)) => {
                    ensure!(line.len() <= LONGEST_COMMAND, "the page sent a command that is too long");
                    match gate.admit(&line, &uploads) {
                        Ok(line) => engine.send(&line),
                        Err(refusal) => socket.send(Message::text(format!("error refused {refusal}"))).await?,
                    }
                }
                Some(Message::Binary(file)) => uploads.add(&file)?,
                // The library answers pings and closes itself.
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
