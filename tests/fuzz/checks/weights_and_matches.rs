//! An input is read as a match file, and as a weights file.

use std::process::ExitCode;

use super::watched::Watched;
use super::{Program, Scratch};

const RULES: &str = "size 2x4 racksize 2 start A1";

/// Reports on an input, and plays a game by it.
pub struct Check {
    scratch: Scratch,
    program: Program,
    /// A sound file for [`RULES`].
    weights: Vec<u8>,
}

impl Check {
    /// Trains the sound weights that inputs are laid over.
    pub fn new(program: Program) -> Self {
        let scratch = Scratch::new();
        let mut arguments =
            ["train", "--games", "20", "--threads", "1", "--rules", RULES].map(Into::into).to_vec();
        for (flag, name) in [("--lexicon", "words"), ("--tiles", "tiles"), ("--out", "sound")] {
            arguments.extend([flag.into(), scratch.path(name).into_os_string()]);
        }
        assert_eq!(program(arguments), ExitCode::SUCCESS);
        Self { weights: std::fs::read(scratch.path("sound")).unwrap(), scratch, program }
    }

    /// Panics if the input shows a fault.
    pub fn run(&self, input: &[u8]) {
        self.scratch.write("input", input);
        self.report();
        self.play(input);
    }

    fn report(&self) {
        let file = self.scratch.path("input").into_os_string();
        let report = |flags: &[&str]| {
            let arguments = ["report".into(), file.clone()].into_iter().chain(flags.iter().map(Into::into));
            let status = (self.program)(arguments.collect());
            assert!([ExitCode::SUCCESS, ExitCode::FAILURE].contains(&status), "{status:?}");
            status
        };
        if report(&[]) == ExitCode::SUCCESS {
            let [page, sheet] = ["page", "sheet"].map(|name| self.scratch.path(name).display().to_string());
            assert_eq!(report(&["--json", "--html", &page, "--csv", &sheet]), ExitCode::SUCCESS);
            report(&["--game", "1"]);
        }
    }

    /// No fuzzer would hit on a body of just the right length, so the input also fills one.
    fn play(&self, input: &[u8]) {
        let (header, body) = split_header(&self.weights);
        let (own_header, numbers) = split_header(input);
        let filled: Vec<u8> = numbers.iter().chain(&[0]).copied().cycle().take(body.len()).collect();
        self.scratch.write("filled", [header, &filled].concat());
        self.scratch.write("renamed", [own_header, body].concat());

        let mut session = Watched::new();
        session.require(&self.scratch.load("Lexicon", "words"));
        session.require(&self.scratch.load("Tiles", "tiles"));
        session.require(&format!("newgame {RULES} bag ATES"));
        for name in ["input", "renamed", "filled"] {
            if session.send(&self.scratch.load("Weights", name)) {
                session.require("go level static");
                session.require("go nodes 40");
            }
        }
    }
}

fn split_header(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(file.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1))
}
