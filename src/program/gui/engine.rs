//! An engine as a child process.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::sync::mpsc;
use tokio::time::timeout;

/// How long an engine that has closed its output gets to exit.
const EXIT_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct EngineCommand {
    pub program: PathBuf,
    /// Names and values. Each is set by the flag of its name.
    pub options: Vec<(&'static str, String)>,
}

/// A running engine. Dropping it kills the process.
pub struct Engine {
    child: Child,
    input: mpsc::UnboundedSender<String>,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    pub fn start(command: &EngineCommand) -> anyhow::Result<Self> {
        let mut child = Command::new(&command.program)
            .args(command.options.iter().map(|(name, value)| format!("--{}={value}", name.to_lowercase())))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .with_context(|| format!("cannot start {}", command.program.display()))?;
        let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) else {
            unreachable!("both streams were piped");
        };

        // Writing has a task of its own, since an engine stops reading while nobody reads its replies.
        let (input, mut lines) = mpsc::unbounded_channel::<String>();
        tokio::spawn(async move {
            while let Some(line) = lines.recv().await
                && stdin.write_all(line.as_bytes()).await.is_ok()
            {}
        });
        Ok(Self { child, input, output: BufReader::new(stdout).lines() })
    }

    /// If the engine has ended, [`Engine::receive`] says so.
    pub fn send(&self, line: &str) {
        self.input.send(format!("{line}\n")).ok();
    }

    /// The next line, and all others that have come. Cancelling the wait loses none.
    pub async fn receive(&mut self) -> anyhow::Result<Vec<String>> {
        let mut lines = Vec::new();
        while lines.is_empty() || self.output.get_ref().buffer().contains(&b'\n') {
            match self.output.next_line().await.context("cannot read the engine's reply")? {
                Some(line) => lines.push(line),
                None => match timeout(EXIT_GRACE, self.child.wait()).await {
                    Ok(Ok(status)) => bail!("the engine ended ({status})"),
                    _ => bail!("the engine closed its output"),
                },
            }
        }
        Ok(lines)
    }
}
