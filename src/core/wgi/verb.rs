//! The commands' names, and what `help` says of each.

use super::{Error, ErrorCode, NewBoggle, NewScramble, SearchRequest, WordsRequest};
use crate::games::boggle::{RuleKeys, TrayKeys};
use crate::games::scramble::Rules;
use crate::lexicon::WordQuery;
use crate::search::Limits;
use crate::syntax::{Keys, Keyword, nearest};
use crate::text::Quoted;

/// Declares each verb once: its variant, name, purpose and arguments.
macro_rules! verbs {
    ($($variant:ident $name:literal $purpose:literal $arguments:expr;)*) => {
        /// A command's first word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        pub enum Verb { $(#[strum(serialize = $name)] $variant),* }

        impl Verb {
            fn arguments(self) -> String {
                match self { $(Self::$variant => $arguments.into()),* }
            }

            pub fn purpose(self) -> &'static str {
                match self { $(Self::$variant => $purpose),* }
            }
        }
    };
}

verbs! {
    Wgi "wgi" "Name the engine and list its options" "";
    IsReady "isready" "Answer readyok once the commands before it are done" "";
    SetOption "setoption" "Change an option" "name NAME value VALUE";
    NewGame "newgame" "Start a game of Scramble or a round of Boggle" format!(
        "[scramble] {} {}, or newgame boggle {} {} {}",
        Rules::usage(),
        NewScramble::usage(),
        TrayKeys::usage(),
        NewBoggle::usage(),
        RuleKeys::usage()
    );
    Position "position" "Set up a Scramble position" "board ROWS racks R1/R2 [scores S1/S2] [turn 1|2] [passes N]";
    Play "play" "Play a word" "SQUARE a|d WORD (as in play E3 d rap), or in Boggle WORD [path <r,c> ...] [player P]";
    Try "try" "Answer as play would, and change nothing" "MOVE (as for play)";
    Pass "pass" "Pass the turn, or end a player's part in the Boggle round" "[player P]";
    Undo "undo" "Take back one move or pass" "";
    GoTo "goto" "Go to the position after so many moves, and keep the rest" "PLY|end";
    GenMove "genmove" "Choose a move and play it" format!("{} {}", finite_limits(), SearchRequest::usage());
    Go "go" "Choose a move without playing it" format!("{} {}", Limits::usage(), SearchRequest::usage());
    Review "review" "Judge each move of the game, or list the words that a Boggle round missed" finite_limits();
    Stop "stop" "Cut short every search asked for so far" "";
    Moves "moves" "List the legal Scramble moves, or the first N" "[N]";
    Perft "perft" "Count the ways that the next moves can go" "DEPTH";
    Divide "divide" "Count as perft does, for each first move" "DEPTH";
    State "state" "Describe the game, whole or as one player knows it" "[player P]";
    Tiles "tiles" "List the tile set, and what a player has not seen of it" "[player 1|2]";
    Show "show" "Draw the board or the tray" "";
    Record "record" "List the commands that rebuild this game" "";
    Check "check" "Say whether a word is in the word list" "WORD";
    Lexicon "lexicon" "Describe the word list" "";
    Words "words" "List the words that match" format!("{} {}", WordQuery::usage(), WordsRequest::usage());
    BogglePath "boggle-path" "Trace a word on a tray" format!("WORD [tray TRAY] {}", tray_rules());
    BoggleDraw "boggle-draw" "Draw a word's path over a tray" format!("WORD [tray TRAY] {}", tray_rules());
    BoggleSolve "boggle-solve" "List a tray's words" format!("[tray TRAY] {}", tray_rules());
    BoggleScore "boggle-score" "Count a tray's words and points" format!("[tray TRAY] {}", tray_rules());
    BoggleOptimize "boggle-optimize" "Search for the highest-scoring tray"
        format!("[size RxC] [seed N|random] {} [movetime MS] [nodes N] [infinite]", tray_rules());
    Help "help" "List the commands, or explain one" "[COMMAND]";
    Quit "quit" "End the process" "";
}

fn finite_limits() -> String {
    Limits::usage().replace(" [infinite]", "")
}

/// The rules that matter with no round. The others are read too, so that a `rules` line can be passed on.
fn tray_rules() -> String {
    RuleKeys::usage().replace(" [players N] [cancel off|on]", "")
}

fn meanings<T: Keys>() -> Vec<(&'static str, &'static str)> {
    T::KEYS.iter().map(|key| (key.name, key.meaning)).collect()
}

impl Verb {
    pub fn parse(typed: &str) -> Result<Self, Error> {
        Self::named(typed).ok_or_else(|| {
            let cure = nearest(typed, Self::names())
                .map_or("help lists them".into(), |name| format!("did you mean {name}?"));
            ErrorCode::UnknownCommand.because(format!("{} is not a command; {cure}", Quoted(typed)))
        })
    }

    /// The name and meaning of each key that the command takes from a table.
    pub fn keys(self) -> Vec<(&'static str, &'static str)> {
        let mut keys = match self {
            Self::NewGame => {
                let boggle = [
                    vec![("boggle", "Start Boggle, whose keys follow")],
                    meanings::<TrayKeys>(),
                    meanings::<RuleKeys>(),
                ];
                return [meanings::<Rules>(), meanings::<NewScramble>(), boggle.concat()].concat();
            }
            Self::BogglePath | Self::BoggleDraw | Self::BoggleSolve | Self::BoggleScore => {
                meanings::<RuleKeys>()
            }
            Self::BoggleOptimize => [meanings::<RuleKeys>(), meanings::<Limits>()].concat(),
            Self::Go | Self::GenMove => [meanings::<Limits>(), meanings::<SearchRequest>()].concat(),
            Self::Review => meanings::<Limits>(),
            Self::Words => [meanings::<WordQuery>(), meanings::<WordsRequest>()].concat(),
            _ => Vec::new(),
        };
        keys.retain(|(name, _)| self.arguments().contains(&format!("[{name}")));
        keys
    }

    /// How the command is written.
    pub fn usage(self) -> String {
        format!("{} {}", self.name(), self.arguments()).trim_end().into()
    }
}
