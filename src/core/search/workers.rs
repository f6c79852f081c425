//! The threads that a search may use.

#[cfg(feature = "system")]
use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};

pub const MAX_THREADS: usize = 256;

/// Why a search cannot have so many threads.
///
/// ```
/// use tilewright::search::{Searcher, ThreadsError};
///
/// assert_eq!(Searcher::new().set_threads(0), Err(ThreadsError::OutOfRange));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThreadsError {
    /// The number is not from 1 to 256.
    #[error("a search takes 1 to {MAX_THREADS} threads")]
    OutOfRange,
    /// The system would not start them, for this reason.
    #[error("cannot start so many threads: {0}")]
    Refused(String),
}

/// By default, and always without the `system` feature, the calling thread alone.
#[derive(Debug, Default)]
pub struct Workers {
    #[cfg(feature = "system")]
    pool: Option<rayon::ThreadPool>,
}

impl Workers {
    pub fn new(threads: usize) -> Result<Self, ThreadsError> {
        if !(1..=MAX_THREADS).contains(&threads) {
            return Err(ThreadsError::OutOfRange);
        }
        #[cfg(feature = "system")]
        if threads > 1 {
            // A thread that runs out of memory while it starts ends the process.
            if !super::memory::has_room_for(Self::address_space(threads)) {
                return Err(ThreadsError::Refused("there is not enough memory".into()));
            }
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
            return Ok(Self { pool: Some(pool.map_err(|cause| ThreadsError::Refused(cause.to_string()))?) });
        }
        Ok(Self::default())
    }

    /// In MiB: each thread's stack and scratch space, and the heaps that glibc sets aside, at most eight for a core.
    #[cfg(feature = "system")]
    fn address_space(threads: usize) -> impl Iterator<Item = usize> {
        let has_heaps = cfg!(all(target_os = "linux", target_env = "gnu"));
        let heaps = if has_heaps { threads.min(8 * Self::cores()) } else { 0 };
        std::iter::repeat_n(64, heaps).chain([4 * threads])
    }

    /// As many threads as the machine has cores.
    #[cfg(feature = "system")]
    pub fn cores() -> usize {
        std::thread::available_parallelism().map_or(1, std::num::NonZero::get).min(MAX_THREADS)
    }

    pub fn count(&self) -> usize {
        #[cfg(feature = "system")]
        if let Some(pool) = &self.pool {
            return pool.current_num_threads();
        }
        1
    }

    /// Works on every job, in no fixed order, and returns when all are done.
    pub fn each<Job: Send>(&self, jobs: &mut [Job], work: impl Fn(&mut Job) + Send + Sync) {
        #[cfg(feature = "system")]
        if let Some(pool) = self.pool.as_ref().filter(|_| jobs.len() > 1) {
            return pool.install(|| jobs.par_iter_mut().for_each(work));
        }
        jobs.iter_mut().for_each(work);
    }

    /// Runs `lead` on the calling thread while each of the `helpers` does `work` on another, and waits for all.
    /// For short spells this beats [`Workers::each`], whose caller must be woken, and `lead` can keep watch.
    pub fn beside<Helper: Send>(
        &self,
        helpers: &mut [Helper],
        work: impl Fn(&mut Helper) + Sync,
        lead: impl FnOnce(),
    ) {
        #[cfg(feature = "system")]
        if let (Some(pool), work) = (&self.pool, &work) {
            return pool.in_place_scope(|scope| {
                helpers.iter_mut().for_each(|helper| scope.spawn(move |_| work(helper)));
                lead();
            });
        }
        lead();
        helpers.iter_mut().for_each(work);
    }
}
