//! Playing games, and turning each move into a training example.

use tilewright_core::games::scramble::fast::{FastPosition, Generator, Index, Play};
use tilewright_core::games::scramble::search::{
    Basis, Equity, Evaluation, Evaluator, Layout, Network, Playable, Rated,
};
use tilewright_core::games::scramble::{Rules, Square};
use tilewright_core::host::random::Random;
use tilewright_core::host::vector::VectorPath;
use tilewright_core::lexicon::Lexicon;

use super::examples::{Examples, Step, Value};

/// One move in so many explores, so that the network also learns about moves that it would not choose.
const EXPLORE_ONE_IN: usize = 5;
/// In one game of so many, one seat explores by always playing a longest word, as many opponents do.
const GREEDY_ONE_IN: usize = 4;
/// The most that exploring adds to a move's equity, in average tiles' scores.
const EXPLORING_NOISE: i32 = 3;
/// One game in so many starts on a random square, as a person's might.
const ODD_START_ONE_IN: usize = 8;
/// A game is played out again from where the bag holds so many racks, unless it is all but decided by then. Its last
/// moves are cheap, and the choice among them counts most.
const ENDING_RACKS: usize = 3;
const FURTHER_ENDINGS: usize = 2;
const DECIDED: f32 = 0.9;

/// One kind of game to learn from.
pub(super) struct Variant {
    pub lexicon: Lexicon,
    pub rules: Rules,
    /// If it is the general features that are learnt.
    pub basis: Option<Basis>,
}

pub(super) struct SelfPlay<'a> {
    pub variant: &'a Variant,
    pub network: &'a Network,
    pub seed: u64,
}

/// One game in play.
struct Game<'a> {
    evaluator: Evaluator<'a>,
    layout: Layout,
    basis: Option<&'a Basis>,
    random: Random,
    examples: &'a mut Examples,
}

impl SelfPlay<'_> {
    pub fn play(&self, number: u64, examples: &mut Examples) {
        let Variant { lexicon, rules, basis } = self.variant;
        // Stream 0 is what deals real games, so no match is ever played on a training deal.
        let mut random = Random::stream(self.seed, number + 1);
        let mut tiles: Vec<_> = lexicon.tiles().tiles().collect();
        random.shuffle(&mut tiles);
        let (rules, index) = (rules_of_game(*rules, &mut random), lexicon.index(Index::new));
        let generator = Generator::new(&index, lexicon.tiles(), &rules);
        let mut game = Game {
            evaluator: Evaluator::new(generator, self.network, VectorPath::default()),
            layout: Layout::new(self.network.domain()),
            basis: basis.as_ref(),
            random,
            examples,
        };
        let Some(ending) =
            game.play_out(FastPosition::dealt(&rules, &tiles), ENDING_RACKS * rules.rack_size())
        else {
            return;
        };
        let mut bag = ending.bag().to_vec();
        for _ in 0..FURTHER_ENDINGS {
            game.random.shuffle(&mut bag);
            game.play_out(ending.redealt(&bag), 0);
        }
    }
}

impl Game<'_> {
    /// Gives the first position with no more than `ending` tiles in the bag, if either player might still win it.
    fn play_out<'bag>(
        &mut self,
        mut position: FastPosition<'bag>,
        ending: usize,
    ) -> Option<FastPosition<'bag>> {
        let greedy_seat = (self.random.below(GREEDY_ONE_IN) == 0).then(|| self.random.below(2));
        let (mut steps, mut reached) = (Vec::new(), None);
        while !position.is_over() {
            let (chosen, best) = self.choose(&mut position, greedy_seat == Some(steps.len() % 2));
            let step = self.step(&position, chosen, best);
            if reached.is_none() && position.bag().len() <= ending {
                reached = Some((1.0 - DECIDED..DECIDED).contains(&step.guess.win).then(|| position.clone()));
            }
            steps.push(step);
            position.make(chosen);
        }
        self.examples.add_game(steps);
        reached.flatten()
    }

    /// The move to make, and the best one.
    fn choose(&mut self, position: &mut FastPosition<'_>, is_greedy: bool) -> (Option<Play>, Option<Play>) {
        let Self { evaluator, random, .. } = self;
        if is_greedy || random.below(EXPLORE_ONE_IN) != 0 || position.pass_wins() {
            // Finding the best move sorts the hand, so it goes first.
            let best = evaluator.best(position);
            return (if is_greedy { evaluator.longest(position) } else { best }, best);
        }
        let (noise, mut words) = ((EXPLORING_NOISE * evaluator.network().unit().0) as usize, Vec::new());
        evaluator.rate_words(position, |rated| words.push(rated));
        let chosen =
            words.iter().max_by_key(|rated| rated.equity + Equity(random.below(noise) as i32)).copied();
        evaluator.rank(position, &mut words, 1);
        let play = |rated: Option<Rated>| rated?.play;
        (play(chosen), play(words.first().copied()))
    }

    fn step(&mut self, position: &FastPosition<'_>, chosen: Option<Play>, best: Option<Play>) -> Step {
        let in_units = |equity: Equity| equity.0 as f32 / self.evaluator.network().unit().0 as f32;
        let value = |play| {
            let Evaluation { win, spread } = self.evaluator.evaluate(position, play);
            Value { win: win as f32 / Evaluation::CERTAIN as f32, spread: in_units(spread) }
        };
        let guess = value(chosen);
        let regret = if chosen == best { Value::default() } else { value(best).plus(-1.0, guess) };
        let [mut first, mut second] = [(); 2].map(|()| Vec::with_capacity(256));
        let phase = self.layout.after(position, chosen, |feature| first.push(feature));
        Playable::new(&self.layout, self.evaluator.generator(), position)
            .after(chosen, |feature| second.push(feature));
        let lead =
            in_units(Equity::points(position.lead() + chosen.map_or(0, |play| i32::from(play.points))));
        let inputs = [first, second].map(|features| self.examples.add_inputs(&features, self.basis));
        Step { inputs, phase, lead, guess, regret }
    }
}

fn rules_of_game(rules: Rules, random: &mut Random) -> Rules {
    let size = rules.size();
    let start =
        Square { row: random.below(size.rows.into()) as u8, column: random.below(size.columns.into()) as u8 };
    let odd = rules.with_start(Some(start)).ok();
    odd.filter(|_| random.below(ODD_START_ONE_IN) == 0).unwrap_or(rules.opening_on_a1())
}
