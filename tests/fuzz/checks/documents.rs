//! An input is read as a transcript, a saved game, dice, openings and a proof's file.

use std::process::ExitCode;

use tilewright::transcript::Runner;
use tilewright::wgi::Record;
use tilewright::{Lexicon, TileSet};

use super::watched::Watched;
use super::{Program, Scratch};

/// Gives an input to each reader.
pub struct Check {
    scratch: Scratch,
    program: Program,
    lexicon: Lexicon,
}

impl Check {
    /// Openings and proofs are read only by the program.
    pub fn new(program: Program) -> Self {
        let scratch = Scratch::new();
        scratch.write("passer.sh", include_str!("../../fixtures/referee/passer.sh"));
        let lexicon = Lexicon::from_words(&TileSet::english(), ["at", "eat", "rap", "tea", "tear"]);
        Self { scratch, program, lexicon }
    }

    /// Panics if the input shows a fault.
    pub fn run(&self, input: &[u8]) {
        self.transcript("input.md", input);
        self.transcript("input.wgi", input);
        self.saved_game(input);
        self.scratch.write("input", input);
        self.dice();
        self.command("prove --merge @input");
        std::fs::remove_file(self.scratch.path("match")).ok();
        self.command(
            "match --openings @input --lexicon @words --pairs 2 --concurrency 1 --out @match \
             --engine name=a --engine name=b --each cmd=sh args=@passer.sh",
        );
    }

    /// The engine only ever says `ok`, so that no command of the input is run.
    fn transcript(&self, name: &str, input: &[u8]) {
        let runner = Runner::new().engine("sed", ["-u", "s/.*/ok/"]);
        let run = |text: &[u8]| {
            self.scratch.write(name, text);
            runner.run_file(self.scratch.path(name))
        };
        if let Ok(updated) = run(input).and_then(|report| report.updated().map(str::to_owned)) {
            let report = run(updated.as_bytes()).unwrap();
            assert!(report.holds() || report.transcripts() == 0, "an update does not hold: {report}");
        }
    }

    fn saved_game(&self, input: &[u8]) {
        let Ok(record) = Record::from_bytes(input) else { return };
        if let Ok(game) = record.scramble(&self.lexicon) {
            let again = Record::from(&game).to_string().parse::<Record>().unwrap().scramble(&self.lexicon);
            assert_eq!(again.unwrap().setup(None), game.setup(None));
        }
        if let Ok(round) = record.boggle(&self.lexicon) {
            let saved = Record::from(&round).to_string();
            let again = saved.parse::<Record>().unwrap().boggle(&self.lexicon);
            assert_eq!(Record::from(&again.unwrap()).to_string(), saved);
        }
    }

    fn dice(&self) {
        let mut session = Watched::new();
        session.require(&self.scratch.load("Lexicon", "words"));
        if session.send(&self.scratch.load("Dice", "input")) {
            session.require("newgame boggle size 1x1");
            session.require_unless("newgame boggle size 2x2 contains tea", &["bad-value", "limit"]);
            session.replay();
        }
    }

    /// `@` stands for the scratch folder.
    fn command(&self, arguments: &str) {
        let folder = self.scratch.path("").display().to_string();
        let status = (self.program)(arguments.split(' ').map(|it| it.replace('@', &folder).into()).collect());
        assert!([ExitCode::SUCCESS, ExitCode::FAILURE].contains(&status), "{arguments}: {status:?}");
    }
}
