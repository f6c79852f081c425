//! Playing a GCG file's lines, and checking its figures.

use super::error::malformed;
use super::event::{Event, EventKind};
use super::file::{Statement, add_warning, broken_off};
use super::{Gcg, GcgError, GcgErrorKind};
use crate::games::crossword::legality::new_tiles;
use crate::games::crossword::notation::{rack_text, read_rack};
use crate::games::crossword::tile::without;
use crate::games::crossword::{
    AnnotationError, ChallengeRule, Ending, Game, GoingOut, IllegalMove, Move, Player,
};
use crate::games::crossword::{Tag, Tile, Verdict};
use crate::lexicon::{Lexicon, Loaded, TileSet};
use crate::text::Quoted;
use crate::tile_play::sorted;

type Checked<T = ()> = Result<T, GcgErrorKind>;

impl Gcg {
    /// Plays the game, and checks each line's points and total. `lexicon` must have the file's
    /// [tiles](Gcg::tile_set), but may lack its words: those stay, and are in
    /// [`Turn::unlisted_words`](crate::games::crossword::Turn::unlisted_words).
    ///
    /// The player who moves first is player 1. The challenge rule is `void` if the game could have been played so.
    pub fn replay(&self, lexicon: &Lexicon) -> Result<Loaded<Game>, GcgError> {
        self.replay_with_seed(lexicon, 0)
    }

    /// [`Gcg::replay`], with the seed that deals the tiles that the file does not name.
    pub fn replay_with_seed(&self, lexicon: &Lexicon, seed: u64) -> Result<Loaded<Game>, GcgError> {
        let rules = self.likely_rules();
        let attempt = |rules| Replay::new(self, Game::new(lexicon, rules, seed)).run();
        attempt(rules.with_challenge(ChallengeRule::Void)).or_else(|_| attempt(rules)).or_else(|fault| {
            // The file may count the last rack once, and end before its owner's loss.
            attempt(rules.with_going_out(GoingOut::Transfer)).map_err(|_| fault)
        })
    }
}

struct Replay<'a> {
    gcg: &'a Gcg,
    game: Game,
    /// The file's index of the player who moves first.
    first: usize,
    /// By seat, as the file has them so far.
    totals: Vec<i64>,
    /// The players whose last racks have been counted.
    counted: Vec<Player>,
    /// The racks that the file has given since the last move. No tile can be in two of them.
    given: Vec<(Player, Vec<Tile>)>,
    warnings: Vec<String>,
}

impl<'a> Replay<'a> {
    fn new(gcg: &'a Gcg, game: Game) -> Self {
        let first_turn = gcg.events().find(|event| matches!(event.kind, EventKind::Turn(_)));
        Self {
            gcg,
            first: first_turn.and_then(|event| gcg.player_index(&event.nickname)).unwrap_or(0),
            totals: vec![0; game.rules().players()],
            game,
            counted: Vec::new(),
            given: Vec::new(),
            warnings: gcg.warnings.clone(),
        }
    }

    fn run(mut self) -> Result<Loaded<Game>, GcgError> {
        self.gcg.tags.iter().for_each(|(tag, text)| self.game.set_tag(*tag, text));
        self.game.set_tag(Tag::Description, &self.gcg.description.join("\n"));
        for (index, names) in self.gcg.players.iter().enumerate() {
            if let (Some((nickname, name)), Some(tag)) = (names, self.player(index).ok().and_then(Tag::of)) {
                self.game.set_tag(tag, &format!("{} {name}", nickname.replace(char::is_whitespace, "_")));
            }
        }
        for (number, statement) in &self.gcg.statements {
            let before = (self.gcg.open_line == Some(*number)).then(|| self.game.clone());
            match (self.statement(statement), before) {
                (Ok(()), _) => {}
                (Err(GcgErrorKind::Total { stated, actual }), Some(before))
                    if actual.to_string().starts_with(&stated.to_string()) =>
                {
                    self.game = before;
                    self.warnings.push(broken_off(*number));
                }
                (Err(fault), _) => return Err(self.explained(fault).at(*number)),
            }
        }
        self.finish();
        Ok(Loaded::new(self.game, self.warnings))
    }

    fn statement(&mut self, statement: &Statement) -> Checked {
        match statement {
            Statement::Note(note) => self.game.add_note(note),
            Statement::Rack(index, tiles) => {
                // Elise writes a guess here, which may be impossible. No score rests on it.
                if let Err(fault) = self.give(self.player(*index)?, &self.tiles(tiles)?) {
                    add_warning(&mut self.warnings, format!("#rack{} is left out: {fault}", index + 1));
                }
            }
            Statement::Event(event) => {
                let player = self.player(self.gcg.player_index(&event.nickname).unwrap_or_default())?;
                let actual = self.event(event, player)?;
                let total = &mut self.totals[player.index()];
                *total += actual;
                if event.points != actual {
                    return Err(GcgErrorKind::Points { stated: event.points, actual });
                } else if event.total != *total {
                    return Err(GcgErrorKind::Total { stated: event.total, actual: *total });
                }
            }
        }
        Ok(())
    }

    /// Plays a line, and gives what it really does to its player's score.
    fn event(&mut self, event: &Event, player: Player) -> Checked<i64> {
        let rack = self.tiles(&event.rack)?;
        match &event.kind {
            EventKind::Turn(mv) => self.turn(player, rack, mv),
            EventKind::Withdrawal => {
                let (points, tiles) = self.challenged_play(player)?;
                if !rack.is_empty() && !without(&tiles, &rack).is_empty() {
                    return Err(malformed("the rack lacks tiles of the play that comes off"));
                }
                self.challenge(Verdict::Phony).map(|()| -points)
            }
            EventKind::ChallengeBonus => {
                self.challenged_play(player)?;
                let bonus =
                    event.points.try_into().map_err(|_| malformed("a challenge bonus cannot be negative"))?;
                // Most programs give the rack after the draw, but some repeat the one that was played.
                self.give(player, &rack).or_else(|_| self.give(player, &[]))?;
                self.challenge(Verdict::Valid { bonus }).map(|()| event.points)
            }
            EventKind::TimePenalty => {
                let points =
                    (-event.points).try_into().map_err(|_| malformed("a time penalty cannot be a gain"))?;
                self.close()?;
                self.game.add_penalty(player, points)?;
                Ok(event.points)
            }
            EventKind::LastRack(tiles) => self.last_rack(player, &rack, &self.tiles(tiles)?),
        }
    }

    fn turn(&mut self, player: Player, mut rack: Vec<Tile>, mv: &Move) -> Checked<i64> {
        self.game.judge(&Move::Pass)?;
        if player != self.game.turn() {
            return Err(malformed("it is another player's turn"));
        } else if self.game.is_closing() && *mv != Move::Pass {
            return Err(IllegalMove::GameOver.into());
        }
        // A rack that is only partly known has at least the tiles that were used.
        let missing = without(&self.tiles_used(mv)?, &rack);
        if rack.len() + missing.len() <= self.game.rack(player).len() {
            rack.extend(missing);
        }
        self.give(player, &rack)?;
        self.given.clear();
        Ok(self.game.play(mv)?.points.into())
    }

    fn tiles_used(&self, mv: &Move) -> Checked<Vec<Tile>> {
        let (board, alphabet) = (&self.game.position().board, self.game.lexicon().alphabet());
        match mv {
            Move::Place { square, direction, word } => {
                let new = new_tiles(board, self.game.rules(), alphabet, (*square, *direction), word)?;
                Ok(new.into_iter().map(|(_, tile)| tile.tile()).collect())
            }
            Move::Exchange(tiles) => self.tiles(tiles),
            _ => Ok(Vec::new()),
        }
    }

    /// The points and tiles of the last play, which must be this player's.
    fn challenged_play(&self, player: Player) -> Checked<(i64, Vec<Tile>)> {
        let position = self.game.position();
        let play = position.open_play().filter(|_| position.previous_seat() == player.index());
        play.map(|play| (play.points.into(), play.tiles()))
            .ok_or_else(|| malformed("this line must follow a play of tiles by the same player"))
    }

    fn challenge(&mut self, verdict: Verdict) -> Checked {
        self.forget(self.game.turn());
        self.given.clear();
        Ok(self.game.challenge_with(verdict)?)
    }

    fn last_rack(&mut self, player: Player, rack: &[Tile], counted: &[Tile]) -> Checked<i64> {
        self.close()?;
        if self.game.outcome().is_none() {
            return Err(malformed("the last racks are counted here, but the game is not over"));
        } else if self.counted.contains(&player) {
            return Err(malformed("this player's last rack has been counted before"));
        } else if !rack.is_empty() && sorted([rack]) != sorted([counted]) {
            return Err(malformed("the tiles in parentheses differ from the rack"));
        }
        self.counted.push(player);
        // Even an empty rack is set, since that keeps the line's place among the notes.
        let is_out = self.game.rack(player).is_empty();
        self.give(player, if is_out { &[] } else { counted })?;
        Ok(self.game.position().last_rack_points(
            player.index(),
            self.game.rules(),
            self.game.lexicon().tiles(),
        ))
    }

    /// GCG has no line for accepting the last play.
    fn close(&mut self) -> Checked {
        if self.game.is_closing() {
            self.game.play(&Move::Pass)?;
        }
        Ok(())
    }

    fn finish(&mut self) {
        let ending = self.game.outcome().map(|outcome| outcome.ending);
        if ending == Some(Ending::Out) && self.game.rules().players() == 2 {
            return;
        }
        self.game.rules().seats().for_each(|player| self.forget(player));
        let mut seats = self.game.position().seats.iter();
        if ending.is_some() && seats.any(|seat| seat.known().len() < seat.rack.tiles().len()) {
            self.warnings
                .push("the file does not give every last rack, so the final scores are a guess".into());
        }
    }

    /// Marks a rack as unknown, unless the file has given it.
    fn forget(&mut self, player: Player) {
        if self.game.position().seats[player.index()].stated.is_none() {
            self.game.set_rack(player, "").expect("any rack may be unknown");
        }
    }

    fn give(&mut self, player: Player, tiles: &[Tile]) -> Checked {
        let set = self.game.lexicon().tiles().clone();
        self.given.retain(|(other, _)| *other != player);
        let position = self.game.position();
        let free =
            [position.rack(player.index()), &position.unseen(player.index(), self.game.rules())].concat();
        let free = self.given.iter().fold(free, |free, (_, taken)| without(&free, taken));
        if let Some(missing) = without(tiles, &free).get(..1) {
            return Err(AnnotationError::NotLeft(rack_text(missing, &set)).into());
        }
        self.game.set_rack(player, &rack_text(tiles, &set))?;
        self.given.push((player, tiles.into()));
        Ok(())
    }

    fn tiles(&self, text: &str) -> Checked<Vec<Tile>> {
        Ok(read_rack(text, self.game.lexicon().tiles()).map_err(AnnotationError::from)?)
    }

    fn player(&self, index: usize) -> Checked<Player> {
        let players = self.totals.len();
        let seat = (index < players).then(|| (index + players - self.first) % players);
        seat.and_then(|seat| Player::new(seat + 1))
            .ok_or_else(|| malformed(format!("there is no player {}", index + 1)))
    }

    /// With the wrong tiles a sound file fails, so that cause comes first.
    fn explained(&self, fault: GcgErrorKind) -> GcgErrorKind {
        let is_in_use = |name| TileSet::built_in(name).as_ref() == Some(self.game.lexicon().tiles());
        match (self.gcg.tile_set(), &self.gcg.distribution) {
            (Some(name), _) if !is_in_use(name) => {
                malformed(format!("{fault}; the file is for the tiles {name}"))
            }
            (None, Some(name)) => malformed(format!("{fault}; the file is for the tiles {}", Quoted(name))),
            _ => fault,
        }
    }
}
