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

    /// Runs `lead` on the calling thread while each of the `crew` does `work` on another, and waits for all.
    /// For short spells this beats [`Workers::each`], whose caller must be woken, and `lead` can keep watch.
    pub fn beside<Member: Send>(
        &self,
        crew: &mut [Member],
        work: impl Fn(&mut Member) + Sync,
        lead: impl FnOnce(),
    ) {
        let (Some(pool), work) = (&self.0, &work) else {
            lead();
            return crew.iter_mut().for_each(work);
        };
        pool.in_place_scope(|scope| {
            crew.iter_mut().for_each(|member| scope.spawn(move |_| work(member)));
            lead();
        });
    }
}
