//! The instructions, what is said of each move, and the result.

use std::io;

use tilewright_core::games::crossword::{ChallengeRule, Direction, Ending, Game, Move, Player, Verdict};

use super::table::Table;
use crate::console::{Terminal, counted};

const COMMANDS: &str = "  E TILES  exchange, with ? for a blank    P  pass
  T        list the tiles not yet seen     U  take back your move
  ?        get a hint                      H  show this help
";

/// Two moves that could open the game, if the tiles were there.
pub(super) fn examples(game: &Game) -> String {
    let centre = game.rules().layout().centre();
    let [across, down] = Direction::BOTH.map(|direction| Move::place(centre, direction, "word").to_string());
    format!("\"{across}\" runs across, and \"{down}\" down")
}

pub(super) fn instruct(game: &Game, terminal: &Terminal) -> io::Result<()> {
    let rules = game.rules();
    let phonies = match rules.challenge() {
        ChallengeRule::Void => "A word that the list lacks is refused.".into(),
        rule => {
            let cost = match rule {
                ChallengeRule::Single => "costs nothing".into(),
                ChallengeRule::Double => "costs the turn".into(),
                _ => format!("gives the play {} more points", rule.bonus()),
            };
            format!("A word that the list lacks stands unless it is challenged. A wrong challenge {cost}.")
        }
    };
    let paragraphs = [
        format!(
            "The first play covers {}, and each later one touches a tile. Its tiles lie in one line, and every \
             run of letters that it makes must be a word. Each scores its tiles' values, with the premiums under \
             the new ones. Playing all {} tiles adds {}. {phonies} The game ends when the bag and a rack are \
             empty, or after {} in a row.",
            rules.layout().centre(),
            rules.rack_size(),
            rules.bingo(),
            counted(rules.max_zeros(), "scoreless turn"),
        ),
        format!(
            "To move, type the first square and the whole word, in either case: {}. A blank is used where \
             your rack needs one, and shows in lower case. To place it yourself, type that letter alone in lower \
             case. Or type one of these:",
            examples(game)
        ),
    ];
    paragraphs
        .iter()
        .try_for_each(|paragraph| terminal.say("").and_then(|()| terminal.say_wrapped(paragraph)))?;
    let challenge =
        if rules.challenge() == ChallengeRule::Void { "" } else { "C        challenge the last play" };
    terminal.say(format_args!("\n{COMMANDS}  {challenge:41}X  exit\n"))
}

/// What everyone at the table saw of a move.
pub(super) fn announce(game: &Game, table: &Table, index: usize) -> Option<String> {
    let turn = game.turns().nth(index)?;
    let deed = match (turn.public_move(), turn.verdict) {
        (_, Some(Verdict::Phony)) => {
            let words = game.turns().nth(index.checked_sub(1)?)?.unlisted_words;
            let cause = if words.is_empty() {
                String::new()
            } else {
                format!(": the list has no {}", words.join(" or "))
            };
            format!("challenged, and the play came off{cause}")
        }
        (_, Some(Verdict::Valid { bonus: 0 })) => "challenged, but the play stands".into(),
        (_, Some(Verdict::Valid { bonus })) => {
            format!("challenged, but the play stands and gains {bonus} points")
        }
        (Move::Pass, _) => "passed".into(),
        (Move::ExchangeUnknown(count), _) => format!("exchanged {}", counted(count, "tile")),
        (play, _) => {
            format!(
                "played {play} for {}{}",
                counted(turn.points, "point"),
                if turn.is_bingo { ", a bingo" } else { "" }
            )
        }
    };
    Some(format!("{} {deed}.", table.name(game, turn.player)))
}

/// The words on the board that the list lacks, except those of a play that may still be challenged.
pub(super) fn unlisted_words(game: &Game) -> Option<String> {
    let settled = game.turns().take(game.ply().saturating_sub(game.may_challenge().into()));
    let words =
        Vec::from_iter(settled.filter(|turn| !turn.is_withdrawn).flat_map(|turn| turn.unlisted_words));
    (!words.is_empty()).then(|| format!("On the board, but not in the word list: {}.", words.join(", ")))
}

pub(super) fn unseen(game: &Game, viewer: Player) -> String {
    let tiles = game.unseen(viewer);
    let groups =
        Vec::from_iter(tiles.chunk_by(|tile, next| tile == next).map(|same| match same[0].chars().count() {
            1 => same.concat(),
            _ => same.join(" "),
        }));
    format!("Not yet seen ({}): {}", tiles.len(), groups.join(" "))
}

pub(super) fn say_goodbye(game: &Game, table: &Table, terminal: &Terminal) -> io::Result<()> {
    let scores = Vec::from_iter(game.scores().iter().map(i64::to_string)).join(" to ");
    let Some(outcome) = game.outcome() else {
        return terminal.say(format_args!("\nThe game stands at {scores}. Goodbye!"));
    };
    let cause = match outcome.ending {
        Ending::Zeros => format!("{} in a row", counted(game.zeros(), "scoreless turn")),
        _ => "the last tile is played".into(),
    };
    let mut best_first = outcome.scores.clone();
    best_first.sort_by(|one, other| other.cmp(one));
    let scores = Vec::from_iter(best_first.iter().map(i64::to_string)).join(" to ");
    let result = match outcome.winner() {
        Some(winner) => format!("{} won, {scores}.", table.name(game, winner)),
        None => format!("It is a draw, {scores}."),
    };
    terminal.say(format_args!("Game over: {cause}, and the racks are counted in.\n{result}"))
}
