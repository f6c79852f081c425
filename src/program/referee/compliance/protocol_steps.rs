//! What the full protocol asks beyond a match's needs. Commands are plain text here, as a person would type them.

use tilewright_core::games::scramble::{Move, ScoredMove};
use tilewright_core::text::Quoted;
use tilewright_core::wgi::{self, Command, MAX_LINE_BYTES, PROTOCOL_VERSION, ScrambleReply};

use super::match_steps::FEW_NODES;
use super::step::{EngineUnderTest, Step, require};
use crate::referee::client::{Deadline, Failure, wrong_answer};
use crate::referee::match_file::ForfeitReason;
use crate::referee::setup::Clock;

/// These commands need no thought, so an engine that ignores them is not waited for at length.
const QUICK_REPLY_DIVISOR: u32 = 4;
/// More than any step looks through; it keeps a flood out of memory.
const MOST_DATA_LINES: usize = 200;

pub const STEPS: &[Step] = &[
    Step { name: "id", requirement: "send id name, id author and id protocol before wgiok", check: identify },
    Step { name: "other rules", requirement: "play legally under every rule key", check: play_variants },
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
                ("position board ../.. racks -/-", "error bad-position"),
                ("isready", "readyok"),
            ])
        },
    },
    Step {
        name: "bad bytes",
        requirement: "refuse a line that is not UTF-8, or longer than 64 KiB, with one error, and carry on",
        check: refuse_bad_bytes,
    },
    Step {
        name: "stop",
        requirement: "during go infinite, answer isready at once; on stop, send bestmove and then ok",
        check: |tested| {
            tested.engine.new_game(tested.rules)?;
            tested.exchange(&[("go infinite\nisready", "readyok"), ("stop", "bestmove")])?;
            tested.await_reply("stop", "ok").map(drop)
        },
    },
    Step {
        name: "play, undo and state",
        requirement: "deal by the seed as the protocol spells out, and keep the game as its rules say",
        check: keep_a_game,
    },
    Step { name: "other commands", requirement: "know every command of the protocol", check: know_the_rest },
    Step {
        name: "end of input",
        requirement: "finish the commands already sent, then exit with status 0",
        check: leave_at_end_of_input,
    },
];

impl EngineUnderTest<'_> {
    fn wait(&self) -> Deadline {
        Deadline::hang_after(self.context.hang_time / QUICK_REPLY_DIVISOR)
    }

    /// Requires a final line that starts with the words `due`. Returns the data lines before it.
    fn await_reply(&mut self, command: &str, due: &str) -> Result<Vec<String>, Failure> {
        let (mut data, command) = (Vec::new(), command.lines().next_back().unwrap_or_default().trim());
        let (_, line) = self.engine.answer(command, self.wait(), |line| {
            data.extend((data.len() < MOST_DATA_LINES).then(|| line.to_owned()));
        })?;
        if starts_with_words(&line, due) { Ok(data) } else { Err(wrong_answer(command, &line, due)) }
    }

    fn ask(&mut self, command: &str, due: &str) -> Result<Vec<String>, Failure> {
        self.engine.send(command, self.wait())?;
        self.await_reply(command, due)
    }

    fn exchange(&mut self, script: &[(&str, &str)]) -> Result<(), Failure> {
        script.iter().try_for_each(|(command, due)| self.ask(command, due).map(drop))
    }

    /// Requires data lines that start with each of `lines`.
    fn ask_for_data(&mut self, command: &str, due: &str, lines: &[&str]) -> Result<(), Failure> {
        let data = self.ask(command, due)?;
        lines.iter().try_for_each(|start| {
            let is_there = data.iter().any(|line| starts_with_words(line, start));
            require(is_there, || format!("its answer to {} had no line \"{start}\"", Quoted(command)))
        })
    }
}

/// A line may grow by pairs at its end.
fn starts_with_words(line: &str, start: &str) -> bool {
    line.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

fn identify(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.ask_for_data("wgi", "wgiok", &["id name", "id author", &format!("id protocol {PROTOCOL_VERSION}")])
}

fn play_variants(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    let usual = tested.rules;
    for keys in ["size 5x7 racksize 4 start B2", "size 4x4 wrap on start any scoring values openracks on"] {
        tested.rules = usual.with_keys(keys).expect("these rules are sound");
        tested.play(7, FEW_NODES, usize::MAX)?;
    }
    tested.rules = usual;
    tested.engine.new_game(usual)
}

fn refuse_bad_bytes(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.engine.send(b"\xff\xfe", tested.wait())?;
    tested.await_reply("the bytes FF FE", "error")?;
    tested.engine.send("x".repeat(2 * MAX_LINE_BYTES), tested.wait())?;
    tested.await_reply("a line of 128 KiB", "error limit")?;
    tested.exchange(&[("isready", "readyok")])
}

fn keep_a_game(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    const SEED: u64 = 8;
    let mut game = tested.deal(SEED);
    let dealt = ScrambleReply::Position(game.setup(None)).to_string();
    tested.engine.take_turn(&mut game, &mut Clock::new(FEW_NODES))?;
    let played = game.history().next_back().unwrap_or(ScoredMove::PASS);

    tested.ask(&format!("newgame scramble start A1 seed {SEED}"), "ok seed")?;
    tested.ask_for_data("state", "ok", &[&dealt])?;
    let due = if played.mv == Move::Pass { "ok".into() } else { format!("ok points {}", played.points) };
    tested.ask(&Command::from(played.mv).to_string(), &due)?;
    tested.ask_for_data("state", "ok", &[&ScrambleReply::Position(game.setup(None)).to_string()])?;
    tested.ask("undo", "ok")?;
    tested.ask_for_data("state", "ok", &[&dealt])?;
    tested.exchange(&[("undo", "error nothing-to-undo")])
}

fn know_the_rest(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.engine.new_game(tested.rules)?;
    let alphabet = tested.context.files.lexicon.alphabet();
    let word: String =
        alphabet.letters().take(1).map(|letter| alphabet.tile(letter)).collect::<String>().repeat(3);
    tested.exchange(&[
        ("moves 1", "ok count"),
        ("perft 1", "ok nodes"),
        ("try pass", "ok"),
        ("tiles", "ok"),
        ("show", "ok"),
        ("record", "ok"),
        ("help", "ok"),
        ("genmove nodes 1", "bestmove"),
        (&format!("check {word}"), "ok valid"),
        (&format!("boggle-path {word} tray {word}/"), "ok path <1,1> <1,2> <1,3>"),
        (&format!("boggle-draw {word} tray {word}/"), "ok"),
    ])?;
    // The first tray may build an index, which takes as long as loading does.
    tested.engine.prepare("newgame boggle", &wgi::Answer::Ok)?;
    tested.exchange(&[
        ("boggle-score", "ok words"),
        ("boggle-solve", "ok words"),
        ("boggle-optimize nodes 1", "ok tray"),
    ])
}

fn leave_at_end_of_input(tested: &mut EngineUnderTest) -> Result<(), Failure> {
    tested.engine.new_game(tested.rules)?;
    tested.engine.send("go nodes 1", tested.wait())?;
    tested.engine.close_input();
    tested.await_reply("go nodes 1", "bestmove")?;
    match tested.engine.exit_status(tested.context.hang_time) {
        Some(status) => require(status.success(), || format!("it ended with {status}")),
        None => Err(Failure::Fault(ForfeitReason::Hang, "it kept running after its input had ended".into())),
    }
}
