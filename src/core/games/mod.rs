//! The list of the games. No other shared file names one.

pub mod boggle;
pub mod crossword;
pub mod scramble;

/// Gives the list to a macro. Each game has the name of its variants and its folder, in which `Game` is the type that
/// implements the trait, and then the name of its `newgame`.
///
/// The first is the default. Text that several can read as a move goes to the first of them, so Boggle, where any
/// word is one, comes last.
#[macro_export]
#[doc(hidden)]
macro_rules! with_games {
    ($then:ident) => {
        $then! {
            Scramble scramble NewScramble;
            Crossword crossword NewCrossword;
            Boggle boggle NewBoggle;
        }
    };
}
