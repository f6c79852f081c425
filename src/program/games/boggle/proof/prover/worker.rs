//! One thread's part of a proof.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use tilewright_core::games::boggle::{Score, SolveError, Solver, Tray};

use super::Problem;
use super::branching::{Brancher, Target};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProverError {
    #[error("too many trays reach the score")]
    TooManyTrays,
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// Settles classes one after another, in memory that it keeps.
#[derive(Debug)]
pub struct Prover<'a> {
    problem: &'a Problem,
    pub(super) target: Target<'a>,
    brancher: Brancher,
    solver: Solver,
}

impl<'a> Prover<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self, SolveError> {
        Ok(Self {
            problem,
            target: problem.target(),
            brancher: Brancher::default(),
            solver: Solver::new(&problem.lexicon)?,
        })
    }

    /// Every tray of a class that reaches the score, as the least of its images, unless there are over `most`.
    pub fn trays(&mut self, class: u32, most: usize) -> Result<Vec<(Tray, Score)>, ProverError> {
        let (problem, mut found) = (self.problem, BTreeMap::new());
        let mut score = |cells: &[u8]| {
            let rows = problem.least_image(cells);
            let tray = problem.tray(&rows);
            match self.solver.score(&tray, &problem.rules) {
                Ok(score) if score.points >= problem.score.get() => drop(found.insert(rows, (tray, score))),
                Ok(_) => {}
                Err(fault) => return ControlFlow::Break(fault.into()),
            }
            if found.len() > most {
                ControlFlow::Break(ProverError::TooManyTrays)
            } else {
                ControlFlow::Continue(())
            }
        };
        match self.brancher.survivors(self.target, &problem.class(class), &mut score) {
            ControlFlow::Break(fault) => Err(fault),
            ControlFlow::Continue(()) => Ok(found.into_values().collect()),
        }
    }
}
