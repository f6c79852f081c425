//! The steps that concern no game. Commands are plain text here, as a person would type them.

use tilewright_core::wgi::{MAX_LINE_BYTES, PROTOCOL_VERSION};

use super::step::{EngineUnderTest, Step, require};
use crate::referee::client::{Deadline, Failure};

/// These make an engine ready for any game.
pub const SET_UP: [Step; 3] = [
    Step {
        name: "wgi",
        requirement: "answer wgiok, and flush the output after every final line",
        check: |tested| tested.engine.handshake().map(drop),
    },
    Step {
        name: "setoption",
        requirement: "load Tiles (LETTER COUNT VALUE a line) and Lexicon (a word a line), and answer each with ok",
        check: |tested| tested.engine.set_options(&tested.context, &[]),
    },
    Step { name: "isready", requirement: "answer readyok", check: |tested| tested.engine.synchronise() },
];

pub const QUIT: Step = Step { name: "quit", requirement: "exit", check: quit };

pub const PROTOCOL: [Step; 4] = [
    Step { name: "id", requirement: "send id name, id author and id protocol before wgiok", check: identify },
    Step {
        name: "untidy input",
        requirement: "accept CRLF, any case and extra spaces, and ignore blank lines and # comments",
        check: |tested| tested.exchange(&[("\n# a comment\n \tIsReady \r", "readyok")]),
    },
    Step {
        name: "bad commands",
        requirement: "answer each with one line, error CODE and a message, and carry on",
        check: |tested| {
            tested.exchange(&[
                ("frobnicate", "error unknown-command"),
                ("go nodes many", "error"),
                ("setoption name NoSuchOption value 1", "error"),
                ("isready", "readyok"),
            ])
        },
    },
    Step {
        name: "bad bytes",
        requirement: "refuse a line that is not UTF-8, or longer than 64 KiB, with one error, and carry on",
        check: refuse_bad_bytes,
    },
];

fn identify(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.ask_for_data("wgi", "wgiok", &["id name", "id author", &format!("id protocol {PROTOCOL_VERSION}")])
}

fn refuse_bad_bytes(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.engine.send(b"\xff\xfe", tested.wait())?;
    tested.await_reply("the bytes FF FE", "error")?;
    tested.engine.send("x".repeat(2 * MAX_LINE_BYTES), tested.wait())?;
    tested.await_reply("a line of 128 KiB", "error limit")?;
    tested.exchange(&[("isready", "readyok")])
}

fn quit(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let timeout = tested.context.hang_time;
    tested.engine.send("quit", Deadline::hang_after(timeout))?;
    require(tested.engine.exit_status(timeout).is_some(), || {
        format!("it was still running {timeout:?} later")
    })
}
