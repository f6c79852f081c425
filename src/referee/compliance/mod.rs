//! Telling an engine's author, step by step, where it departs from WGI.

mod match_steps;
mod protocol_steps;

use std::io::{self, Write};
use std::time::Duration;

use super::archive::Offence;
use super::player::{Contestant, Failure};
use super::table::Venue;
use super::{Halt, Materials, Program};
use crate::scramble::Rules;

/// The first steps make an engine ready to play; every later one starts from there.
const SETUP_STEPS: usize = 4;
/// Those, and playing legal moves at all: without them every later step would fail for the same reason.
const ESSENTIAL_STEPS: usize = SETUP_STEPS + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Unfit,
    Player,
    Full,
}

#[derive(Debug, thiserror::Error)]
pub enum ExaminationError {
    #[error("interrupted")]
    Halted,
    #[error("the engine cannot play: {0}")]
    NoStart(String),
    #[error("cannot write the findings")]
    Output(#[from] io::Error),
}

pub struct Examination<'a> {
    pub program: Program,
    pub materials: &'a Materials,
    /// In milliseconds.
    pub time_margin: u32,
    pub hang_time: Duration,
    pub halt: &'a Halt,
}

struct Step {
    name: &'static str,
    /// Shown when the step fails.
    requirement: &'static str,
    check: fn(&mut Subject) -> Result<(), Failure>,
}

/// The engine under examination.
struct Subject<'a> {
    engine: Contestant,
    venue: Venue<'a>,
    time_margin: u32,
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure::Fault(Offence::Unreadable, otherwise())) }
}

impl Examination<'_> {
    /// Writes each step's finding as soon as it is made.
    pub fn run(&self, output: &mut impl Write) -> Result<Grade, ExaminationError> {
        let (essential, play) = match_steps::STEPS.split_at(ESSENTIAL_STEPS);
        let mut subject = self.start().map_err(|failure| match failure {
            Failure::Halted => ExaminationError::Halted,
            Failure::Fault(_, detail) => ExaminationError::NoStart(detail),
        })?;
        writeln!(output, "What a match needs")?;
        for step in essential {
            if !announce(step, (step.check)(&mut subject), output)? {
                writeln!(output, "\nNot ready for a match. The other steps need this one.")?;
                return Ok(Grade::Unfit);
            }
        }
        let mut subject = Some(subject);
        let match_faults = self.count_faults(play, &mut subject, output)?;
        writeln!(output, "\nWhat the full protocol also asks")?;
        let protocol_faults = self.count_faults(protocol_steps::STEPS, &mut subject, output)?;
        let (grade, verdict) = match (match_faults, protocol_faults) {
            (0, 0) => (Grade::Full, "Ready for a match, and passes every step of the full protocol.".into()),
            (0, _) => {
                (Grade::Player, format!("Ready for a match. Full protocol steps failed: {protocol_faults}."))
            }
            _ => (Grade::Unfit, format!("Not ready for a match. Match steps failed: {match_faults}.")),
        };
        writeln!(output, "\n{verdict}")?;
        Ok(grade)
    }

    fn start(&self) -> Result<Subject<'_>, Failure> {
        let Self { materials, hang_time, halt, time_margin, .. } = *self;
        let venue = Venue { materials, rules: Rules::tournament(), hang_time, halt };
        Ok(Subject { engine: Contestant::start(&self.program, &venue)?, venue, time_margin })
    }

    fn start_and_set_up(&self) -> Result<Subject<'_>, Failure> {
        let mut subject = self.start()?;
        match_steps::STEPS[..SETUP_STEPS].iter().try_for_each(|step| (step.check)(&mut subject))?;
        Ok(subject)
    }

    /// An engine that fails a step, or ends in one, is replaced, so that one fault is reported once.
    fn count_faults<'a>(
        &'a self,
        steps: &[Step],
        running: &mut Option<Subject<'a>>,
        output: &mut impl Write,
    ) -> Result<usize, ExaminationError> {
        let mut faults = 0;
        for step in steps {
            let finding =
                running.take().map_or_else(|| self.start_and_set_up(), Ok).and_then(|mut subject| {
                    (step.check)(&mut subject)?;
                    *running = subject.engine.exit_status(Duration::ZERO).is_none().then_some(subject);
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
) -> Result<bool, ExaminationError> {
    match &finding {
        Ok(()) => writeln!(output, "  pass  {}", step.name)?,
        Err(Failure::Halted) => return Err(ExaminationError::Halted),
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
