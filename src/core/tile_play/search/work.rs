//! Counting effort the same way on every machine.

use std::ops::AddAssign;

/// Effort, in steps of about the time that rating one word takes. Positions differ a thousandfold in their words, so a
/// search counts these, and a *node* is a fixed amount of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(pub u64);

impl Work {
    /// About what it takes to find and rate the words of a usual position.
    const NODE: u64 = 128;

    pub const fn of_nodes(nodes: u64) -> Self {
        Self(nodes.saturating_mul(Self::NODE))
    }

    pub fn nodes(self) -> u64 {
        self.0.div_ceil(Self::NODE)
    }

    /// What is left after `spent`.
    pub fn less(self, spent: Self) -> Self {
        Self(self.0.saturating_sub(spent.0))
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.0 += more.0;
    }
}

/// What a search may spend, and has spent. Functions that take one give `None` once it is used up.
pub struct WorkBudget<'a> {
    spent: Work,
    most: Work,
    next_poll: Work,
    /// Is told of the work so far.
    is_interrupted: &'a mut dyn FnMut(Work) -> bool,
}

impl<'a> WorkBudget<'a> {
    /// About a fifth of a millisecond.
    const BETWEEN_POLLS: u64 = 2048;

    pub fn new(most: Work, is_interrupted: &'a mut dyn FnMut(Work) -> bool) -> Self {
        Self { spent: Work(0), most, next_poll: Work(0), is_interrupted }
    }

    pub fn spent(&self) -> Work {
        self.spent.min(self.most)
    }

    #[inline]
    pub fn spend(&mut self, work: Work) -> Option<()> {
        self.spent += work;
        if self.spent >= self.next_poll {
            self.next_poll = Work(self.spent.0 + Self::BETWEEN_POLLS);
            let spent = self.spent();
            if (self.is_interrupted)(spent) {
                self.most = spent;
            }
        }
        (self.spent < self.most).then_some(())
    }
}
