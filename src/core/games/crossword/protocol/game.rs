//! Crossword as the session plays it.

use super::{CrosswordCommand, CrosswordDone, CrosswordReply, NewCrossword, command, options};
use crate::game::{Choice, CommandRow, Context, Error, ErrorCode, GameOutput, GameOver, Output, Relay, Seed};
use crate::game::{OptionRow, Overtime, Step, Success, TileCount, WordGame};
use crate::games::crossword::annotation::line_bytes;
use crate::games::crossword::fast::Index;
use crate::games::crossword::{
    Action, Annotation, Game, Gcg, Move, Outcome, Player, ScoredMove, Tile, Verdict,
};
use crate::lexicon::TileSet;
use crate::search::{Level, Limits, Report, Searcher, Watcher};
use crate::syntax::Keyword;
use crate::tile_play::Tile as _;

/// No saved game is larger.
const MOST_ANNOTATION_BYTES: usize = 16 << 20;

type Answer = Result<Success<CrosswordDone>, Error>;

impl WordGame for Game {
    const NAME: &str = "crossword";
    const TITLE: &str = "crossword";
    const MOVE_USAGE: &str = "SQUARE WORD (8D WINDY across, D8 WINDY down) or exchange TILES";
    const COMMANDS: &[CommandRow<CrosswordCommand>] = command::COMMANDS;
    const OPTIONS: &[OptionRow<Success<CrosswordDone>>] = options::OPTIONS;
    const STABLE_LEVELS: &[Level] = &[Level::Greedy];
    const OVERTIME: Overtime = Overtime { minutes: 10, points: 10 };

    type NewGame = NewCrossword;
    type Move = Move;
    type Command = CrosswordCommand;
    type Reply = CrosswordReply;
    type Done = CrosswordDone;

    fn start(
        NewCrossword { rules, deal, .. }: &NewCrossword,
        seed: u64,
        context: &mut Context,
        output: &mut dyn Output,
    ) -> Result<(Self, Success<CrosswordDone>), Error> {
        output.flush();
        let lexicon = context.words.lexicon()?;
        // Now, and not on the first move's clock.
        lexicon.index(Index::new);
        let dealt = Self::with_deal(lexicon, *rules, deal.clone(), seed);
        Ok((dealt.map_err(|fault| ErrorCode::BadValue.because(fault))?, Success::Dealt { seed }))
    }

    fn keys(&self) -> NewCrossword {
        let (&rules, deal) = self.deal();
        NewCrossword { rules, deal: deal.clone(), seed: Some(Seed::Fixed(self.seed())), clock: None }
    }

    fn steps(&self) -> Vec<Step<Self>> {
        let tags = self.tags().map(|(tag, text)| CrosswordCommand::Tag(tag, text.into()));
        let origin = self.origin().cloned().map(CrosswordCommand::Position);
        let mut steps = Vec::from_iter(tags.chain(origin).map(Step::Own));
        for (ply, position) in self.positions().enumerate() {
            let mover = position.mover();
            steps.extend(self.annotations(ply).iter().map(|said| Step::Own(annotation_command(said, mover))));
            steps.extend(self.actions.get(ply).map(|action| match *action {
                Action::Challenge(verdict) if self.judge_in(&position).verdict() == Ok(verdict) => {
                    Step::Own(CrosswordCommand::Challenge)
                }
                Action::Challenge(verdict) => Step::Own(CrosswordCommand::Verdict(verdict)),
                _ => Step::Play(self.scored(action).mv),
            }));
        }
        steps
    }

    fn player_count(&self) -> usize {
        self.rules().players()
    }

    fn mover(&self) -> Option<Player> {
        Some(self.turn())
    }

    fn standing(&self) -> Vec<i64> {
        self.scores()
    }

    fn ending(&self) -> Option<GameOver> {
        self.outcome().map(game_over)
    }

    fn charge_overtime(&mut self, player: Player, points: u32) {
        // A penalty would drop the moves that a `goto` has kept.
        if self.ply() == self.actions.len() {
            self.add_penalty(player, points).ok();
        }
    }

    fn plies(&self) -> (usize, usize) {
        (self.ply(), self.actions.len())
    }

    fn go_to(&mut self, ply: usize, output: &mut dyn GameOutput<Self>) {
        _ = self.go_to(ply);
        announce(self.outcome(), output);
    }

    fn undo(&mut self) -> bool {
        self.undo().is_some()
    }

    fn play(&mut self, mv: &Move, player: Option<Player>, output: &mut dyn GameOutput<Self>) -> Answer {
        let answer = WordGame::check(self, mv, player, output)?;
        self.play(mv)?;
        Ok(answer)
    }

    fn check(&self, mv: &Move, player: Option<Player>, output: &mut dyn GameOutput<Self>) -> Answer {
        refuse_named(player)?;
        let action = self.judge(mv)?;
        announce(self.outcome_after(&action), output);
        Ok(match action {
            Action::Pass => Success::Plain,
            Action::Challenge(verdict) => Success::Own(CrosswordDone::Phony(verdict == Verdict::Phony)),
            _ => Success::Points(action.points()),
        })
    }

    fn describe(&self, viewer: Option<Player>, output: &mut dyn GameOutput<Self>) {
        output.send(CrosswordReply::Rules(Box::new(*self.rules())));
        output.send(CrosswordReply::Position(self.cgp(viewer)));
        output.send(CrosswordReply::Turn(self.turn()));
        output.bag(self.bag_count());
        announce(self.outcome(), output);
    }

    fn picture(&self) -> Vec<String> {
        self.to_string().lines().map(Into::into).collect()
    }

    fn choose(
        &self,
        choice: Choice<'_, Move>,
        searcher: &mut Searcher,
        watcher: &mut dyn Watcher<Report<Move>>,
    ) -> Result<ScoredMove, Error> {
        refuse_named(choice.player)?;
        Ok(searcher.search(self, choice.among, choice.limits, watcher)?)
    }

    fn review(
        &self,
        limits: Limits,
        searcher: &mut Searcher,
        output: &mut dyn GameOutput<Self>,
    ) -> Result<usize, Error> {
        let send = |judged, output: &mut (dyn GameOutput<Self> + '_)| output.judged(judged);
        let review =
            Relay::run(output, false, send, |relay| Ok::<_, Error>(searcher.review(self, limits, relay)))?;
        self.rules().seats().for_each(|player| output.summary(review.summary(player)));
        Ok(review.moves.len())
    }

    fn first_moves(&self, most: usize) -> Result<(Vec<ScoredMove>, usize), Error> {
        let plays = self.placements();
        Ok((plays.iter().take(most).map(|&play| self.scored(&Action::Play(play))).collect(), plays.len()))
    }

    fn perft(&self, depth: u32, is_stopped: &mut dyn FnMut() -> bool) -> Result<Option<u64>, Error> {
        Ok(self.perft_until(depth, is_stopped))
    }

    fn divide(
        &self,
        depth: u32,
        is_stopped: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<(ScoredMove, u64)>>, Error> {
        Ok(self.divide_until(depth, is_stopped).collect())
    }

    fn tiles(&self, viewer: Option<Player>) -> Result<Vec<TileCount>, Error> {
        let set = self.lexicon().tiles();
        let unseen = self.position().unseen(viewer.unwrap_or(self.turn()).index(), self.rules());
        let counted = |tile: Tile| TileCount {
            letter: tile.text(set).into(),
            count: tile.count_in(set),
            value: tile.value(set) as u8,
            unseen: unseen.iter().filter(|&&other| other == tile).count(),
        };
        Ok(set.alphabet().letters().map(Tile::Letter).chain([Tile::Blank]).map(counted).collect())
    }

    fn run(
        command: &CrosswordCommand,
        game: Result<&mut Self, Error>,
        _: &mut Context,
        output: &mut dyn GameOutput<Self>,
    ) -> Answer {
        let game = game?;
        refuse_surplus(game, command)?;
        match command {
            CrosswordCommand::Challenge => return WordGame::play(game, &Move::Challenge, None, output),
            CrosswordCommand::Position(cgp) => {
                game.set_position(cgp)?.into_iter().for_each(|text| output.warning(text))
            }
            CrosswordCommand::Verdict(verdict) => game.challenge_with(*verdict)?,
            CrosswordCommand::Rack(tiles, player) => game.set_rack(player.unwrap_or(game.turn()), tiles)?,
            CrosswordCommand::Penalty(points, player) => game.add_penalty(*player, *points)?,
            CrosswordCommand::Note(text) => game.add_note(text),
            CrosswordCommand::Tag(tag, text) => game.set_tag(*tag, text),
            CrosswordCommand::ReadGcg(bytes) => *game = read_gcg(bytes, game, output)?,
            CrosswordCommand::WriteGcg => {
                game.to_gcg()?.lines().for_each(|line| output.text(line.into()));
                return Ok(Success::Plain);
            }
        }
        if !matches!(command, CrosswordCommand::Note(_) | CrosswordCommand::Tag(..)) {
            announce(game.outcome(), output);
        }
        Ok(Success::Plain)
    }
}

fn refuse_surplus(game: &Game, command: &CrosswordCommand) -> Result<(), Error> {
    let text = match command {
        CrosswordCommand::Note(text) | CrosswordCommand::Rack(text, _) => text,
        CrosswordCommand::Tag(_, text) if !text.is_empty() => text,
        CrosswordCommand::Penalty(..) => "",
        _ => return Ok(()),
    };
    if game.annotation_bytes + line_bytes(text) > MOST_ANNOTATION_BYTES {
        let most = MOST_ANNOTATION_BYTES >> 20;
        return Err(ErrorCode::Limit.because(format!("a game's notes, tags and racks may have {most} MiB")));
    }
    Ok(())
}

/// The new game keeps the old one's seed, which is the one that its record will have.
fn read_gcg(bytes: &[u8], old: &Game, output: &mut dyn GameOutput<Game>) -> Result<Game, Error> {
    let (gcg, lexicon) = (Gcg::from_bytes(bytes)?, old.lexicon());
    if let Some(name) = gcg.tile_set()
        && TileSet::built_in(name).as_ref() != Some(lexicon.tiles())
    {
        return Err(ErrorCode::File.because(format!("the file's game needs the tile set {name}")));
    }
    let replayed = gcg.replay_with_seed(lexicon, old.seed())?;
    replayed.warnings.into_iter().for_each(|text| output.warning(text));
    Ok(replayed.value)
}

fn annotation_command(annotation: &Annotation, mover: Player) -> CrosswordCommand {
    match annotation.clone() {
        Annotation::Rack(player, tiles) => CrosswordCommand::Rack(tiles, (player != mover).then_some(player)),
        Annotation::Penalty(player, points) => CrosswordCommand::Penalty(points, player),
        Annotation::Note(line) => CrosswordCommand::Note(line),
    }
}

/// Only the mover moves, so no move names its player.
fn refuse_named(player: Option<Player>) -> Result<(), Error> {
    if player.is_some() { Err(Game::lacks("player")) } else { Ok(()) }
}

fn announce(outcome: Option<Outcome>, output: &mut dyn GameOutput<Game>) {
    if let Some(outcome) = outcome {
        output.game_over(game_over(outcome));
    }
}

fn game_over(outcome: Outcome) -> GameOver {
    GameOver::new(outcome.scores, Some(outcome.ending.name()))
}
