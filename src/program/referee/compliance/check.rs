//! Running the steps in order, and grading the engine.

use std::io::{self, Write};
use std::time::Duration;

use tilewright_core::text::{Quoted, is_disruptive};

use super::common_steps::{PROTOCOL, QUIT, SET_UP};
use super::step::{EngineUnderTest, Step};
use crate::process::Interrupt;
use crate::referee::client::{Client, Failure};
use crate::referee::context::Context;
use crate::referee::game_type::GameType;
use crate::referee::lexicon_files::LexiconFiles;
use crate::referee::setup::Program;

/// A longer line is shown without its middle.
const LONGEST_SHOWN: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    NotReady,
    Player,
    Full,
}

#[derive(Debug, thiserror::Error)]
pub enum ComplianceError {
    #[error("interrupted")]
    Interrupted,
    #[error("the engine cannot play: {0}")]
    NoStart(String),
    #[error("cannot write the findings")]
    Output(#[from] io::Error),
}

pub struct ComplianceCheck<'a> {
    pub program: Program,
    pub game_type: GameType,
    pub files: &'a LexiconFiles,
    /// In milliseconds.
    pub time_margin: u32,
    pub hang_time: Duration,
    pub interrupt: &'a Interrupt,
}

impl ComplianceCheck<'_> {
    /// Writes each step's finding as soon as it is made. The default game's check goes on to the full protocol.
    pub fn run(&self, output: &mut impl Write) -> Result<Grade, ComplianceError> {
        let (game_type, referee) = (self.game_type, self.game_type.referee());
        let mut tested = self.start(game_type).map_err(|failure| match failure {
            Failure::Interrupted => ComplianceError::Interrupted,
            Failure::Fault(_, detail) => ComplianceError::NoStart(detail),
        })?;
        let a_match =
            if game_type.is_default() { "a match".into() } else { format!("a {} match", referee.title()) };
        writeln!(output, "What {a_match} needs")?;
        let steps = referee.steps();
        for step in SET_UP.iter().chain([&steps.new_game, &steps.legal_play]) {
            if !run_step(step, &mut tested, output)? {
                writeln!(output, "\nNot ready for {a_match}. The other steps need this one.")?;
                return Ok(Grade::NotReady);
            }
        }
        let match_faults =
            self.count_faults(game_type, &[&steps.matches[..], &[QUIT]].concat(), Some(tested), output)?;
        let protocol_faults = game_type.is_default().then(|| self.check_the_rest(output)).transpose()?;
        let (grade, verdict) = match (match_faults, protocol_faults) {
            (0, None) => (Grade::Player, format!("Ready for {a_match}.")),
            (0, Some(0)) => {
                (Grade::Full, format!("Ready for {a_match}, and passes every step of the full protocol."))
            }
            (0, Some(faults)) => {
                (Grade::Player, format!("Ready for {a_match}. Full protocol steps failed: {faults}."))
            }
            _ => (Grade::NotReady, format!("Not ready for {a_match}. Match steps failed: {match_faults}.")),
        };
        writeln!(output, "\n{verdict}")?;
        Ok(grade)
    }

    /// Returns how many of the full protocol's steps failed.
    fn check_the_rest(&self, output: &mut impl Write) -> Result<usize, ComplianceError> {
        // An engine need not play the other games' matches, so their steps are for one that offers to.
        for &other in GameType::ALL.iter().filter(|&&it| it != self.game_type) {
            let (referee, Ok(player)) = (other.referee(), self.start_and_set_up(other)) else { continue };
            let steps = referee.steps();
            writeln!(output, "\nWhat a {} match also needs", referee.title())?;
            let steps = [vec![steps.new_game, steps.legal_play], steps.matches].concat();
            self.count_faults(other, &steps, Some(player), output)?;
        }
        writeln!(output, "\nWhat the full protocol also asks")?;
        let of_games = GameType::ALL.iter().flat_map(|game_type| game_type.referee().steps().protocol);
        self.count_faults(self.game_type, &Vec::from_iter(PROTOCOL.into_iter().chain(of_games)), None, output)
    }

    fn start(&self, game_type: GameType) -> Result<EngineUnderTest<'_>, Failure> {
        let Self { files, hang_time, interrupt, time_margin, .. } = *self;
        let context = Context { game_type, files, hang_time, interrupt };
        Ok(EngineUnderTest { engine: Client::start(&self.program, &context)?, context, time_margin })
    }

    fn start_and_set_up(&self, game_type: GameType) -> Result<EngineUnderTest<'_>, Failure> {
        let (mut tested, new_game) = (self.start(game_type)?, game_type.referee().steps().new_game);
        SET_UP.iter().chain([&new_game]).try_for_each(|step| (step.check)(&mut tested))?;
        Ok(tested)
    }

    /// An engine that fails a step, or ends in one, is replaced, so that one fault is reported once.
    fn count_faults<'a>(
        &'a self,
        game_type: GameType,
        steps: &[Step],
        mut running: Option<EngineUnderTest<'a>>,
        output: &mut impl Write,
    ) -> Result<usize, ComplianceError> {
        let mut faults = 0;
        for step in steps {
            let has_passed = match running.take().map_or_else(|| self.start_and_set_up(game_type), Ok) {
                Ok(mut tested) => {
                    let has_passed = run_step(step, &mut tested, output)?;
                    running =
                        (has_passed && tested.engine.exit_status(Duration::ZERO).is_none()).then_some(tested);
                    has_passed
                }
                Err(failure) => announce(step, Err(failure), [], output)?,
            };
            faults += usize::from(!has_passed);
        }
        Ok(faults)
    }
}

/// Says whether the step passed.
fn run_step(
    step: &Step,
    tested: &mut EngineUnderTest,
    output: &mut impl Write,
) -> Result<bool, ComplianceError> {
    tested.engine.take_sent_lines();
    let finding = (step.check)(tested);
    announce(step, finding, tested.engine.take_sent_lines(), output)
}

/// A fault comes with the last lines that were sent, so that the author can make it happen again.
fn announce(
    step: &Step,
    finding: Result<(), Failure>,
    sent: impl IntoIterator<Item = String>,
    output: &mut impl Write,
) -> Result<bool, ComplianceError> {
    match &finding {
        Ok(()) => writeln!(output, "  pass  {}", step.name)?,
        Err(Failure::Interrupted) => return Err(ComplianceError::Interrupted),
        Err(Failure::Fault(_, detail)) => {
            writeln!(output, "  FAIL  {}", step.name)?;
            for line in sent {
                match line.len() > LONGEST_SHOWN || line.contains(is_disruptive) {
                    true => writeln!(output, "        Sent: {}", Quoted(&line))?,
                    false => writeln!(output, "        Sent: {line}")?,
                }
            }
            writeln!(output, "        Found: {detail}.\n        Needed: {}.", step.requirement)?;
        }
    }
    Ok(finding.is_ok())
}
