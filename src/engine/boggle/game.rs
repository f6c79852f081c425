//! The commands of a Boggle round.

use super::Solvers;
use crate::boggle::{Dice, DiceSet, Drawing, Found, Order, Refusal, Round, Rules, Tray, roll};
use crate::engine::client::Client;
use crate::engine::lexicon_loader::LexiconLoader;
use crate::scramble::ScoredMove;
use crate::syntax::Keyword;
use crate::wgi::{Attempt, BestMove, Command, Done, Error, ErrorCode, NewBoggle, Query, Record, Reply, Seed};

/// A round, and the seed that it was started with.
#[derive(Debug)]
pub(in crate::engine) struct BoggleGame {
    round: Round,
    seed: u64,
}

impl BoggleGame {
    pub fn new(
        keys: &NewBoggle,
        seed: u64,
        words: &mut LexiconLoader,
        solvers: &mut Solvers,
        client: &mut dyn Client,
    ) -> Result<Self, Error> {
        let (tray, rules) = match &keys.query.tray {
            Some(text) => {
                let tray = Tray::parse(text, words.tiles().charset())?;
                if keys.order != Order::default() {
                    return Err(ErrorCode::BadValue
                        .because("minwords, maxwords and contains are for a rolled tray; leave out tray"));
                }
                if keys.size.is_some_and(|size| size != tray.size()) {
                    return Err(
                        ErrorCode::BadValue.because(format!("the tray is {}; leave out size", tray.size()))
                    );
                }
                (tray, keys.query.rules.over(keys.dice.map_or_else(Rules::default, Dice::rules)))
            }
            None => {
                let dice = DiceSet::new(keys.dice, keys.size, words.tiles())?;
                let rules = keys.query.rules.over(dice.name().rules());
                (roll(&dice, seed, &keys.order, rules, solvers.one(words, client)?)?, rules)
            }
        };
        let round = Round::new(tray, rules, solvers.one(words, client)?)?;
        Ok(Self { round, seed })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn tray_text(&self) -> String {
        self.round.tray().text(self.round.lexicon().charset())
    }

    pub fn run(&mut self, command: &Command, client: &mut dyn Client) -> Result<Reply, Error> {
        let scored = |Found { points, path, .. }| Done::Found { points, path };
        let done = match command {
            Command::Play(Attempt::Word { word, path }) => scored(self.round.play(word, path.as_ref())?),
            Command::Try(Attempt::Word { word, path }) => scored(self.round.check(word, path.as_ref())?),
            Command::Play(Attempt::Scramble(_)) | Command::Try(Attempt::Scramble(_)) => {
                return Err(ErrorCode::WrongGame.because("this game is Boggle, where a move is just a word"));
            }
            Command::Pass => self.pass(client)?,
            Command::Undo if self.round.undo() => Done::Plain,
            Command::Undo => return Err(ErrorCode::NothingToUndo.because("no word has been played")),
            Command::Go(request) => {
                let best = self.best_move()?;
                if request.limits.infinite {
                    client.await_interruption();
                }
                return Ok(Reply::BestMove(best));
            }
            Command::GenMove(_) => {
                let best = self.best_move()?;
                match &best {
                    BestMove::Boggle { word, .. } => drop(self.round.play(word, None)?),
                    BestMove::Scramble(_) => drop(self.pass(client)?),
                }
                return Ok(Reply::BestMove(best));
            }
            Command::State(_) => self.describe(client),
            Command::Show => draw(&Drawing::boxed(self.round.tray(), self.round.lexicon().charset()), client),
            other => {
                return Err(ErrorCode::WrongGame
                    .because(format!("{} is for Scramble, and this game is Boggle", other.verb().name())));
            }
        };
        Ok(Reply::Ok(done))
    }

    fn text(&self, found: &Found) -> String {
        let lexicon = self.round.lexicon();
        lexicon.charset().text(lexicon.word(found.word))
    }

    fn best_move(&self) -> Result<BestMove, Refusal> {
        match self.round.best_left() {
            _ if self.round.is_over() => Err(Refusal::RoundOver),
            Some(best) => Ok(BestMove::Boggle { word: self.text(best), points: best.points }),
            None => Ok(BestMove::Scramble(ScoredMove::PASS)),
        }
    }

    fn pass(&mut self, client: &mut dyn Client) -> Result<Done, Refusal> {
        self.round.pass()?;
        self.announce_end(client);
        Ok(Done::Plain)
    }

    fn announce_end(&self, client: &mut dyn Client) {
        if self.round.is_over() {
            client.reply(Reply::RoundOver { points: self.round.points(), maximum: self.round.maximum() });
        }
    }

    fn describe(&self, client: &mut dyn Client) -> Done {
        client.reply(Reply::BoggleRules { tray: self.tray_text(), rules: self.round.rules() });
        for found in self.round.found() {
            client.reply(Reply::Found { word: self.text(found), points: found.points });
        }
        client.reply(Reply::Score(self.round.points()));
        self.announce_end(client);
        Done::Plain
    }

    /// Names the tray itself, since one rolled to order may differ between releases.
    pub fn record(&self) -> Record {
        let query = Query { tray: Some(self.tray_text()), rules: self.round.rules().into() };
        let start = Command::NewBoggle(NewBoggle {
            query,
            seed: Some(Seed::Fixed(self.seed)),
            ..NewBoggle::default()
        });
        let words = self.round.found().iter().map(|found| Command::Play(Attempt::word(self.text(found))));
        Record::new([start].into_iter().chain(words).chain(self.round.is_over().then_some(Command::Pass)))
    }
}

pub(super) fn draw(drawing: &Drawing, client: &mut dyn Client) -> Done {
    drawing.lines().for_each(|line| client.reply(Reply::Text(line)));
    Done::Plain
}
