//! Following a search, and stopping it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whoever waits for a search. Only the thread that began the search calls it.
///
/// A closure is a watcher that never stops a search, and `()` is one that does nothing.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Limits, Report, Searcher, Watcher};
///
/// /// Lets a search run until its first report.
/// struct First(Option<Report>);
///
/// impl Watcher<Report> for First {
///     fn report(&mut self, report: Report) {
///         self.0.get_or_insert(report);
///     }
///
///     fn should_stop(&mut self) -> bool {
///         self.0.is_some()
///     }
/// }
///
/// let (game, mut first) = (Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0), First(None));
/// Searcher::new().search(&game, &[], Limits::infinite(), &mut first)?;
/// assert!(first.0.unwrap().nodes > 0);
/// # Ok::<(), tilewright::scramble::IllegalMove>(())
/// ```
pub trait Watcher<Progress> {
    /// Takes what the search has found so far.
    fn report(&mut self, progress: Progress);

    /// Whether the search should end now, with its best answer so far. It is asked about once a millisecond.
    fn should_stop(&mut self) -> bool {
        false
    }
}

impl<Progress> Watcher<Progress> for () {
    fn report(&mut self, _: Progress) {}
}

impl<Progress, Callback: FnMut(Progress)> Watcher<Progress> for Callback {
    fn report(&mut self, progress: Progress) {
        self(progress);
    }
}

/// A way to stop a search from another thread. Its clones share one flag.
///
/// ```
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::search::{Limits, Searcher, Stop};
///
/// let (game, stop) = (Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0), Stop::new());
/// let mut watcher = stop.watcher(|report| println!("{report:?}"));
/// let search = std::thread::spawn(move || Searcher::new().search(&game, &[], Limits::infinite(), &mut watcher));
/// stop.stop();
/// assert!(search.join().unwrap()?.points > 0);
/// # Ok::<(), tilewright::scramble::IllegalMove>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A flag that is not yet set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends every search that one of its watchers follows, now or later.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// A watcher that obeys this flag, and passes progress to `callback`.
    pub fn watcher<Progress, Callback: FnMut(Progress)>(
        &self,
        callback: Callback,
    ) -> impl Watcher<Progress> + use<Progress, Callback> {
        Stoppable { stop: self.clone(), callback }
    }
}

struct Stoppable<Callback> {
    stop: Stop,
    callback: Callback,
}

impl<Progress, Callback: FnMut(Progress)> Watcher<Progress> for Stoppable<Callback> {
    fn report(&mut self, progress: Progress) {
        (self.callback)(progress);
    }

    fn should_stop(&mut self) -> bool {
        self.stop.0.load(Ordering::Relaxed)
    }
}
