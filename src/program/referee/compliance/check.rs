//! Running the steps in order, and grading the engine.

use std::io::{self, Write};
use std::time::Duration;

use tilewright_core::games::scramble::Rules;

use super::step::{EngineUnderTest, Step};
use super::{boggle_steps, match_steps, protocol_steps};
use crate::process::Interrupt;
use crate::referee::client::{Client, Failure};
use crate::referee::context::Context;
use crate::referee::lexicon_files::LexiconFiles;
use crate::referee::setup::{GameType, Program};

/// The first steps make an engine ready for either game.
const SHARED_STEPS: usize = 3;
/// Those, a new game of Scramble, and playing legal moves at all.
const ESSENTIAL_STEPS: usize = SHARED_STEPS + 2;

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
    /// Writes each step's finding as soon as it is made.
    pub fn run(&self, output: &mut impl Write) -> Result<Grade, ComplianceError> {
        let mut tested = self.start().map_err(|failure| match failure {
            Failure::Interrupted => ComplianceError::Interrupted,
            Failure::Fault(_, detail) => ComplianceError::NoStart(detail),
        })?;
        let is_boggle = self.game_type == GameType::Boggle;
        writeln!(output, "What a {}match needs", if is_boggle { "Boggle " } else { "" })?;
        // Without these, every later step would fail for the same reason.
        let (essential, play) = match_steps::STEPS.split_at(ESSENTIAL_STEPS);
        for step in if is_boggle { set_up_steps(GameType::Boggle) } else { essential.iter().collect() } {
            if !announce(step, (step.check)(&mut tested), output)? {
                writeln!(output, "\nNot ready for a match. The other steps need this one.")?;
                return Ok(Grade::NotReady);
            }
        }
        let mut tested = Some(tested);
        if is_boggle {
            let steps = boggle_steps::STEPS.iter().chain([&match_steps::QUIT]);
            let faults = self.count_faults(GameType::Boggle, steps, &mut tested, output)?;
            writeln!(output, "\n{} for a Boggle match.", if faults == 0 { "Ready" } else { "Not ready" })?;
            return Ok(if faults == 0 { Grade::Player } else { Grade::NotReady });
        }
        let match_faults = self.count_faults(GameType::Scramble, play, &mut tested, output)?;
        // An engine need not play Boggle matches, so these steps are for one that offers to, and count for nothing.
        if let Ok(player) = self.start_and_set_up(GameType::Boggle) {
            writeln!(output, "\nWhat a Boggle match also needs")?;
            announce(&boggle_steps::NEW_GAME, Ok(()), output)?;
            self.count_faults(GameType::Boggle, boggle_steps::STEPS, &mut Some(player), output)?;
        }
        writeln!(output, "\nWhat the full protocol also asks")?;
        let protocol_faults =
            self.count_faults(GameType::Scramble, protocol_steps::STEPS, &mut tested, output)?;
        let (grade, verdict) = match (match_faults, protocol_faults) {
            (0, 0) => (Grade::Full, "Ready for a match, and passes every step of the full protocol.".into()),
            (0, _) => {
                (Grade::Player, format!("Ready for a match. Full protocol steps failed: {protocol_faults}."))
            }
            _ => (Grade::NotReady, format!("Not ready for a match. Match steps failed: {match_faults}.")),
        };
        writeln!(output, "\n{verdict}")?;
        Ok(grade)
    }

    fn start(&self) -> Result<EngineUnderTest<'_>, Failure> {
        let Self { files, hang_time, interrupt, time_margin, .. } = *self;
        let context = Context { files, hang_time, interrupt };
        let engine = Client::start(&self.program, &context)?;
        Ok(EngineUnderTest { engine, context, rules: Rules::tournament(), time_margin })
    }

    fn start_and_set_up(&self, game_type: GameType) -> Result<EngineUnderTest<'_>, Failure> {
        let mut tested = self.start()?;
        set_up_steps(game_type).iter().try_for_each(|step| (step.check)(&mut tested))?;
        Ok(tested)
    }

    /// An engine that fails a step, or ends in one, is replaced, so that one fault is reported once.
    fn count_faults<'a>(
        &'a self,
        game_type: GameType,
        steps: impl IntoIterator<Item = &'static Step>,
        running: &mut Option<EngineUnderTest<'a>>,
        output: &mut impl Write,
    ) -> Result<usize, ComplianceError> {
        let mut faults = 0;
        for step in steps {
            let finding =
                running.take().map_or_else(|| self.start_and_set_up(game_type), Ok).and_then(|mut tested| {
                    (step.check)(&mut tested)?;
                    *running = tested.engine.exit_status(Duration::ZERO).is_none().then_some(tested);
                    Ok(())
                });
            faults += usize::from(!announce(step, finding, output)?);
        }
        Ok(faults)
    }
}

/// The steps that make an engine ready to play; every later one starts from there.
fn set_up_steps(game_type: GameType) -> Vec<&'static Step> {
    let new_game = match game_type {
        GameType::Scramble => &match_steps::STEPS[SHARED_STEPS],
        GameType::Boggle => &boggle_steps::NEW_GAME,
    };
    match_steps::STEPS[..SHARED_STEPS].iter().chain([new_game]).collect()
}

/// Says whether the step passed.
fn announce(
    step: &Step,
    finding: Result<(), Failure>,
    output: &mut impl Write,
) -> Result<bool, ComplianceError> {
    match &finding {
        Ok(()) => writeln!(output, "  pass  {}", step.name)?,
        Err(Failure::Interrupted) => return Err(ComplianceError::Interrupted),
        Err(Failure::Fault(_, detail)) => {
            writeln!(
                output,
                "  FAIL  {}\n        Found: {detail}.\n        Needed: {}.",
                step.name, step.requirement
            )?;
        }
    }
    Ok(finding.is_ok())
}
