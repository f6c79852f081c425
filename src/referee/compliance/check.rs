//! Running the steps in order, and grading the engine.

use std::io::{self, Write};
use std::time::Duration;

use super::step::{EngineUnderTest, Step};
use super::{match_steps, protocol_steps};
use crate::process::Interrupt;
use crate::referee::client::{Client, Failure};
use crate::referee::context::Context;
use crate::referee::lexicon_files::LexiconFiles;
use crate::referee::setup::Program;
use crate::scramble::Rules;

/// The first steps make an engine ready to play; every later one starts from there.
const SETUP_STEPS: usize = 4;
/// Those, and playing legal moves at all: without them every later step would fail for the same reason.
const ESSENTIAL_STEPS: usize = SETUP_STEPS + 1;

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
    pub files: &'a LexiconFiles,
    /// In milliseconds.
    pub time_margin: u32,
    pub hang_time: Duration,
    pub interrupt: &'a Interrupt,
}

impl ComplianceCheck<'_> {
    /// Writes each step's finding as soon as it is made.
    pub fn run(&self, output: &mut impl Write) -> Result<Grade, ComplianceError> {
        let (essential, play) = match_steps::STEPS.split_at(ESSENTIAL_STEPS);
        let mut tested = self.start().map_err(|failure| match failure {
            Failure::Interrupted => ComplianceError::Interrupted,
            Failure::Fault(_, detail) => ComplianceError::NoStart(detail),
        })?;
        writeln!(output, "What a match needs")?;
        for step in essential {
            if !announce(step, (step.check)(&mut tested), output)? {
                writeln!(output, "\nNot ready for a match. The other steps need this one.")?;
                return Ok(Grade::NotReady);
            }
        }
        let mut tested = Some(tested);
        let match_faults = self.count_faults(play, &mut tested, output)?;
        writeln!(output, "\nWhat the full protocol also asks")?;
        let protocol_faults = self.count_faults(protocol_steps::STEPS, &mut tested, output)?;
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
        let context = Context { files, rules: Rules::tournament(), hang_time, interrupt };
        Ok(EngineUnderTest { engine: Client::start(&self.program, &context)?, context, time_margin })
    }

    fn start_and_set_up(&self) -> Result<EngineUnderTest<'_>, Failure> {
        let mut tested = self.start()?;
        match_steps::STEPS[..SETUP_STEPS].iter().try_for_each(|step| (step.check)(&mut tested))?;
        Ok(tested)
    }

    /// An engine that fails a step, or ends in one, is replaced, so that one fault is reported once.
    fn count_faults<'a>(
        &'a self,
        steps: &[Step],
        running: &mut Option<EngineUnderTest<'a>>,
        output: &mut impl Write,
    ) -> Result<usize, ComplianceError> {
        let mut faults = 0;
        for step in steps {
            let finding =
                running.take().map_or_else(|| self.start_and_set_up(), Ok).and_then(|mut tested| {
                    (step.check)(&mut tested)?;
                    *running = tested.engine.exit_status(Duration::ZERO).is_none().then_some(tested);
                    Ok(())
                });
            faults += usize::from(!announce(step, finding, output)?);
        }
        Ok(faults)
    }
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
