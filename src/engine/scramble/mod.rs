//! The commands of a Scramble game.

mod picture;
mod thinking;

use std::sync::{Arc, OnceLock};

use super::client::Client;
use super::library::{Library, Sources};
use super::options::Options;
use crate::scramble::fast::{Generator, Index, perft};
use crate::scramble::{Game, Illegal, Move, Notation, Player};
use crate::search::scramble::{Domain, Network};
use crate::wgi::{Attempt, BestMove, Command, Done, Error, ErrorCode, Keyword, NewScramble, Reply, Seed};

/// A game, with the words and tiles that it started with.
#[derive(Debug)]
pub(super) struct ScrambleGame {
    game: Game,
    index: Arc<Index>,
    sources: Sources,
    domain: Domain,
    /// The evaluation to use if no trained one fits.
    derived: OnceLock<Network>,
}

impl ScrambleGame {
    pub fn new(
        keys: &NewScramble,
        seed: u64,
        library: &mut Library,
        client: &mut dyn Client,
    ) -> Result<Self, Error> {
        let index = library.scramble_index(client)?;
        let game = Game::new(library.lexicon()?, keys.rules, keys.deal.clone(), seed)?;
        let domain = Domain::new(game.lexicon().tiles(), game.rules());
        Ok(Self { game, index, sources: library.sources().clone(), domain, derived: OnceLock::new() })
    }

    pub fn run(
        &mut self,
        command: &Command<'_>,
        options: &Options,
        client: &mut dyn Client,
    ) -> Result<Reply, Error> {
        let done = match command {
            Command::Position(setup) => {
                self.game.set_position(setup)?;
                self.announce_end(client);
                Done::Plain
            }
            Command::Play(attempt) => scored(self.play(&notation_of(attempt)?, client)?),
            Command::Pass => scored(self.play(&Notation::Pass, client)?),
            Command::Try(attempt) => {
                let tried = self.play(&notation_of(attempt)?, client)?;
                self.game.undo();
                scored(tried)
            }
            Command::Undo => {
                self.game
                    .undo()
                    .ok_or_else(|| ErrorCode::NothingToUndo.because("no move has been played"))?;
                Done::Plain
            }
            Command::Go(request) | Command::GenMove(request) => {
                if self.game.position().outcome().is_some() {
                    return Err(Illegal::GameOver.into());
                }
                let plays = matches!(command, Command::GenMove(_));
                let chosen = self.choose(request, options, !plays, client);
                let notation = self.notation(chosen);
                if plays {
                    self.play(&notation, client)?;
                }
                return Ok(Reply::BestMove(BestMove::Scramble { notation, points: chosen.points() }));
            }
            Command::Moves(most) => self.list_moves(*most, client),
            Command::Perft(depth) => {
                client.flush();
                let nodes = perft(&self.generator(), &self.game, *depth, &mut || client.interrupts(false));
                Done::Nodes(nodes.ok_or_else(|| {
                    ErrorCode::Stopped.because("perft was stopped before its count was whole")
                })?)
            }
            Command::State(viewer) => self.describe(*viewer, client),
            Command::Tiles(viewer) => self.list_tiles(viewer.unwrap_or(self.game.position().turn()), client),
            Command::Show => {
                picture::lines(&self.game).into_iter().for_each(|line| client.reply(Reply::Text(line)));
                Done::Plain
            }
            Command::Record => self.record(client),
            other => {
                return Err(
                    ErrorCode::WrongGame.because(format!("{} is not for Scramble", other.verb().name()))
                );
            }
        };
        Ok(Reply::Ok(done))
    }

    fn generator(&self) -> Generator<'_> {
        Generator::new(&self.index, self.game.lexicon().tiles(), self.game.rules())
    }

    fn notation(&self, legal: Move) -> Notation {
        legal.notation(self.game.lexicon().alphabet())
    }

    fn play(&mut self, notation: &Notation, client: &mut dyn Client) -> Result<Move, Illegal> {
        self.game.play(notation).inspect(|_| self.announce_end(client))
    }

    fn announce_end(&self, client: &mut dyn Client) {
        if let Some(outcome) = self.game.position().outcome() {
            client.reply(Reply::GameOver(outcome));
        }
    }

    fn list_moves(&self, most: Option<u64>, client: &mut dyn Client) -> Done {
        let placements = self.generator().placements(&self.game.view());
        for (&placement, _) in placements.iter().zip(0..most.unwrap_or(u64::MAX)) {
            client.reply(Reply::Move {
                notation: self.notation(Move::Place(placement)),
                points: placement.points,
            });
        }
        Done::Count(placements.len())
    }

    fn describe(&self, viewer: Option<Player>, client: &mut dyn Client) -> Done {
        client.reply(Reply::ScrambleRules(*self.game.rules()));
        client.reply(Reply::Position(self.game.setup(viewer)));
        client.reply(Reply::Bag(self.game.position().bag_count()));
        self.announce_end(client);
        Done::Plain
    }

    fn list_tiles(&self, viewer: Player, client: &mut dyn Client) -> Done {
        let (tiles, unseen) = (self.game.lexicon().tiles(), self.game.unseen(viewer));
        for letter in tiles.alphabet().letters() {
            client.reply(Reply::Tile {
                letter: tiles.alphabet().tile(letter).into(),
                count: tiles.count(letter),
                value: tiles.value(letter),
                unseen: unseen.iter().filter(|&&tile| tile == letter).count(),
            });
        }
        Done::Plain
    }

    fn record(&self, client: &mut dyn Client) -> Done {
        let game = &self.game;
        let keys = NewScramble {
            rules: *game.rules(),
            deal: game.deal().clone(),
            seed: Some(Seed::Fixed(game.seed())),
        };
        let start =
            [Command::NewScramble(keys)].into_iter().chain(game.origin().cloned().map(Command::Position));
        let moves = game.history().map(|played| Command::for_move(self.notation(played)));
        for command in self.sources.commands().into_iter().chain(start).chain(moves) {
            client.reply(Reply::Record(command.to_string()));
        }
        Done::Plain
    }
}

fn notation_of(attempt: &Attempt<'_>) -> Result<Notation, Error> {
    match attempt {
        Attempt::Scramble(notation) => Ok(notation.clone()),
        Attempt::Word { word, path: None } if word.eq_ignore_ascii_case("pass") => Ok(Notation::Pass),
        Attempt::Word { .. } => {
            Err(ErrorCode::Syntax
                .because("expected a square, a direction (a or d) and a word, as in E3 d rap"))
        }
    }
}

fn scored(played: Move) -> Done {
    played.points().map_or(Done::Plain, Done::Points)
}
