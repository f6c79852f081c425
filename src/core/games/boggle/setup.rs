//! From the keys of `newgame boggle` to a round. This table drives those keys, the flags and their help.

use super::{Dice, DiceError, DiceKind, DiceSource, Order, OrderError, Round, RuleKeys, Rules};
use super::{Size, SolveError, Solver, Tray, TrayError};
use crate::syntax::{Key, Keys};

/// A tray as it was typed, or how to roll one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct TrayKeys {
    pub tray: Option<String>,
    pub dice: Option<DiceKind>,
    pub size: Option<Size>,
    pub order: Order,
}

impl Keys for TrayKeys {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "tray",
            values: "TRAY",
            meaning: "The tray row by row, as in SQET/NENI/NOAL/ICLY, in place of a rolled one; ? is any letter",
            is_always_shown: false,
            read: |keys, arguments| arguments.word("a tray").map(|it| keys.tray = Some(it.into())),
            show: |keys| keys.tray.clone(),
        },
        Key {
            name: "dice",
            values: "new|classic|big|superbig|tiles|derived",
            meaning: "English dice for 4x4, 4x4, 5x5 and 6x6, or dice for any size made from the tiles or the words",
            is_always_shown: false,
            read: |keys, arguments| arguments.keyword().map(|it| keys.dice = Some(it)),
            show: |keys| keys.dice.map(|kind| kind.to_string()),
        },
        Key {
            name: "size",
            values: "RxC",
            meaning: "Rows and columns: 4x4, unless the dice have a size of their own",
            is_always_shown: false,
            read: |keys, arguments| Size::read(arguments).map(|it| keys.size = Some(it)),
            show: |keys| keys.size.map(|size| size.to_string()),
        },
        Key {
            name: "minwords",
            values: "N",
            meaning: "Roll a tray with at least this many words",
            is_always_shown: false,
            read: |keys, arguments| arguments.number().map(|it| keys.order.min_words = Some(it)),
            show: |keys| keys.order.min_words.map(|count| count.to_string()),
        },
        Key {
            name: "maxwords",
            values: "N",
            meaning: "Roll a tray with at most this many words",
            is_always_shown: false,
            read: |keys, arguments| arguments.number().map(|it| keys.order.max_words = Some(it)),
            show: |keys| keys.order.max_words.map(|count| count.to_string()),
        },
        Key {
            name: "contains",
            values: "WORD",
            meaning: "Roll a tray that hides this word",
            is_always_shown: false,
            read: |keys, arguments| arguments.word("a word").map(|it| keys.order.contains = Some(it.into())),
            show: |keys| keys.order.contains.clone(),
        },
    ];
}

/// Why keys make no round.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
pub enum SetupError {
    #[error("minwords, maxwords and contains are for a rolled tray; leave out tray")]
    OrderForGivenTray,
    #[error("the tray is {0}; leave out size")]
    WrongSize(Size),
    #[error(transparent)]
    Tray(#[from] TrayError),
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error(transparent)]
    Order(#[from] OrderError),
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl TrayKeys {
    /// Starts a round. `usual_dice` are rolled unless the keys name others, and `rules` are laid over the dice's.
    pub fn start(
        &self,
        rules: &RuleKeys,
        seed: u64,
        usual_dice: &DiceSource,
        solver: &mut Solver,
    ) -> Result<Round, SetupError> {
        let Some(text) = &self.tray else {
            let source = self.dice.map(DiceSource::Kind);
            let dice: Dice = source.as_ref().unwrap_or(usual_dice).dice(self.size, solver.lexicon())?;
            let rules = rules.over(dice.rules());
            let tray = dice.roll_to_order(seed, &self.order, &rules, solver)?;
            return Ok(Round::new(tray, rules, solver)?);
        };
        let tray = Tray::parse(text, solver.lexicon().tiles())?;
        if self.order != Order::default() {
            return Err(SetupError::OrderForGivenTray);
        } else if self.size.is_some_and(|size| size != tray.size()) {
            return Err(SetupError::WrongSize(tray.size()));
        }
        Ok(Round::new(tray, rules.over(self.dice.map_or_else(Rules::default, DiceKind::rules)), solver)?)
    }
}
