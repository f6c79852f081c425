//! The threads that a search may use.

use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

pub const MAX_THREADS: usize = 256;

/// By default, the calling thread alone.
#[derive(Debug, Default)]
pub struct Workers(Option<ThreadPool>);

impl Workers {
    pub fn new(threads: usize) -> Result<Self, ThreadPoolBuildError> {
        (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build()).transpose().map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// Works on every job, in no fixed order, and returns when all are done.
    pub fn each<Job: Send>(&self, jobs: &mut [Job], work: impl Fn(&mut Job) + Send + Sync) {
        match &self.0 {
            Some(pool) if jobs.len() > 1 => pool.install(|| jobs.par_iter_mut().for_each(work)),
            _ => jobs.iter_mut().for_each(work),
        }
    }
}
