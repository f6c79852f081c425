//! The commands' names, and what `help` says of each.

use super::{Error, ErrorCode, Keyword};
use crate::text::Quoted;

/// Declares each verb once: its variant, name, arguments and purpose.
macro_rules! verbs {
    ($($variant:ident $name:literal $arguments:literal $purpose:literal;)*) => {
        /// A command's first word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($variant),* }

        impl Keyword for Verb {
            const NAMES: &'static [(&'static str, Self)] = &[$(($name, Self::$variant)),*];
        }

        impl Verb {
            fn arguments(self) -> &'static str {
                match self { $(Self::$variant => $arguments),* }
            }

            pub fn purpose(self) -> &'static str {
                match self { $(Self::$variant => $purpose),* }
            }
        }
    };
}

verbs! {
    Wgi "wgi" "" "Name the engine and list its options";
    IsReady "isready" "" "Answer readyok once the commands before it are done";
    SetOption "setoption" "name NAME value VALUE" "Change an option";
    NewGame "newgame"
        "[scramble] [size RxC] [racksize N] [start any|SQUARE] [wrap off|on] [scoring length|values] \
         [openracks off|on] [seed N|random] [deal shuffle|classic] [bag LETTERS], or newgame boggle [tray TRAY] \
         [dice NAME] [size RxC] [minlength N] [scoring standard|superbig] [common N] [seed N|random] \
         [minwords N] [maxwords N] [contains WORD]"
        "Start a game of Scramble or a round of Boggle";
    Position "position" "board ROWS racks R1/R2 [scores S1/S2] [turn 1|2] [passes N]" "Set up a Scramble position";
    Play "play" "SQUARE a|d WORD (as in play E3 d rap), or in Boggle WORD [path <r,c> ...]" "Play a word";
    Try "try" "MOVE (as for play)" "Answer as play would, and change nothing";
    Pass "pass" "" "Pass the turn, or end the Boggle round";
    Undo "undo" "" "Take back one move or pass";
    GenMove "genmove" "[movetime MS] [time MS] [inc MS] [nodes N] [level NAME]" "Choose a move and play it";
    Go "go" "[movetime MS] [time MS] [inc MS] [nodes N] [infinite] [level NAME]" "Choose a move without playing it";
    Stop "stop" "" "Cut short every search asked for so far";
    Moves "moves" "[N]" "List the legal Scramble moves, or the first N";
    Perft "perft" "DEPTH" "Count the ways that the next moves can go";
    State "state" "[player 1|2]" "Describe the game, whole or as one player knows it";
    Tiles "tiles" "[player 1|2]" "List the tile set, and what a player has not seen of it";
    Show "show" "" "Draw the board or the tray";
    Record "record" "" "List the commands that rebuild this game";
    Check "check" "WORD" "Say whether a word is in the word list";
    BogglePath "boggle-path" "WORD [tray TRAY]" "Trace a word on a tray";
    BoggleDraw "boggle-draw" "WORD [tray TRAY]" "Draw a word's path over a tray";
    BoggleSolve "boggle-solve" "[tray TRAY] [minlength N] [scoring standard|superbig] [common N]" "List a tray's words";
    BoggleScore "boggle-score" "[tray TRAY] [minlength N] [scoring standard|superbig] [common N]"
        "Count a tray's words and points";
    BoggleOptimize "boggle-optimize" "[size RxC] [seed N|random] [minlength N] [scoring standard|superbig] [common N] [movetime MS] \
         [nodes N] [infinite]"
        "Search for the highest-scoring tray";
    Help "help" "[COMMAND]" "List the commands, or explain one";
    Quit "quit" "" "End the process";
}

impl Verb {
    pub fn parse(typed: &str) -> Result<Self, Error> {
        Self::named(typed).ok_or_else(|| {
            let cure =
                Self::nearest(typed).map_or("help lists them".into(), |name| format!("did you mean {name}?"));
            ErrorCode::UnknownCommand.because(format!("{} is not a command; {cure}", Quoted(typed)))
        })
    }

    /// How the command is written.
    pub fn usage(self) -> String {
        format!("{} {}", self.name(), self.arguments()).trim_end().into()
    }
}
