//! The arguments of `tune`.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use tilewright_core::text::Quoted;

use super::common::{GameFlags, load, print};
use crate::cli::{LexiconFlags, wrong_call};
use crate::process::{Interrupt, command_line};
use crate::referee::Spec;
use crate::referee::tune::{Parameter, Spsa, Tuning, UnknownParameter};

/// In normalised Elo.
const SPRT_BOUNDS: &str = "0,5";

#[derive(Args)]
pub struct TuneArguments {
    /// The engine, as KEY=VALUE words: name, cmd (default: this program), args, dir, option.NAME, and limits
    #[arg(long, value_name = "SPEC", num_args = 0.., required = true, action = clap::ArgAction::Set)]
    engine: Vec<String>,
    /// A spin option to tune. C_END is how far it is perturbed in the last pair [default: a twentieth of its range],
    /// and R_END the share of that by which a win then moves it [default: 60 / pairs, from 0.002 to 0.05]
    #[arg(long, value_name = "NAME=START,MIN,MAX[,C_END[,R_END]]", num_args = 1.., required = true)]
    param: Vec<Parameter>,
    /// Pairs of games in all; each moves every value a step
    #[arg(long, value_name = "N", default_value = "2000")]
    pairs: NonZero<u32>,
    /// The tuning file to write or resume
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Also keep a page that draws each value's path
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Decides the deals and the perturbations
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    games: GameFlags,
    /// Pairs to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZero<u16>,
    /// Play only the pairs from this one on, as a cluster's worker does
    #[arg(long, value_name = "N", default_value = "1")]
    from_pair: NonZero<u32>,
    /// Play only the pairs up to this one
    #[arg(long, value_name = "N")]
    to_pair: Option<NonZero<u32>>,
    /// Play nothing, but count the pairs in other runs' lines from standard input
    #[arg(long, conflicts_with_all = ["from_pair", "to_pair", "watch_stdin"])]
    gather: bool,
    /// Stop when standard input ends, so as not to outlive the program that holds it
    #[arg(long)]
    watch_stdin: bool,
}

impl TuneArguments {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let engine =
            Spec::parse(&self.engine).and_then(|it| it.into_config(&Spec::default(), self.games.limits()));
        let engine = engine.map_err(wrong_call)?;
        let fixed = engine.options.iter().map(|(name, _)| name);
        let names = Vec::from_iter(fixed.chain(self.param.iter().map(|it| &it.name)));
        if let Some(at) =
            (0..names.len()).find(|&at| names[..at].iter().any(|it| it.eq_ignore_ascii_case(names[at])))
        {
            return Err(wrong_call(format_args!(
                "{} is given twice, by --param or option.NAME",
                Quoted(names[at])
            )));
        }
        // Gathering waits for input, and has nothing to save when a signal ends it.
        let interrupt = if self.gather { Interrupt::default() } else { Interrupt::on_signals()? };
        if self.watch_stdin {
            interrupt.raise_at_end_of_input();
        }
        let files = &load(words)?;
        let tuning = Tuning {
            engine,
            parameters: &self.param,
            pairs: self.pairs.get(),
            seed: self.seed,
            files,
            game_type: self.games.game,
            dealer: &*self.games.dealer(files, None)?,
            concurrency: self.concurrency.into(),
            hang_time: self.games.timeouts.hang_time,
            html: self.html.as_deref(),
            interrupt: &interrupt,
        };
        let pairs = self.from_pair.get()..=self.to_pair.map_or(self.pairs, |last| last.min(self.pairs)).get();
        let ending =
            if self.gather { tuning.gather(&self.out, io::stdin()) } else { tuning.play(&self.out, pairs) };
        let (spsa, outcome) =
            ending.map_err(|error| if error.is::<UnknownParameter>() { wrong_call(error) } else { error })?;
        print(&spsa)?;
        if spsa.is_finished() && spsa.tuned().all(|(parameter, value)| value == parameter.start) {
            print(&"\nEvery value ends where it started, so there is nothing to check.\n")?;
        } else if spsa.is_finished() {
            print(&format_args!(
                "\nThis checks the tuned values against the start:\n{}\n",
                self.check(&spsa, words)
            ))?;
        }
        outcome
    }

    /// An SPRT under the tuning's conditions, on deals that the tuning has not seen.
    fn check(&self, spsa: &Spsa, words: &LexiconFlags) -> String {
        let mut command = Vec::from(["tilewright", "match"].map(String::from));
        for (name, is_tuned) in [("name=tuned", true), ("name=start", false)] {
            command.extend(["--engine", name].map(String::from));
            let option = |(it, value): (&Parameter, _)| {
                format!("option.{}={}", it.name, if is_tuned { value } else { it.start })
            };
            command.extend(spsa.tuned().map(option));
        }
        if !self.engine.is_empty() {
            command.extend(["--each".to_owned()].into_iter().chain(self.engine.iter().cloned()));
        }
        let own = [
            ("lexicon", words.lexicon.clone()),
            ("tiles", words.tiles.clone()),
            ("concurrency", (self.concurrency.get() > 1).then(|| self.concurrency.to_string())),
            ("seed", Some(self.seed.wrapping_add(1).to_string())),
            ("sprt", Some(SPRT_BOUNDS.into())),
            ("out", Some(self.out.with_extension("sprt.jsonl").to_string_lossy().into())),
        ];
        for (flag, value) in self.games.given().into_iter().chain(own) {
            match value {
                Some(value) if value.starts_with('-') => command.push(format!("--{flag}={value}")),
                Some(value) => command.extend([format!("--{flag}"), value]),
                None => {}
            }
        }
        command_line::for_pasting(&command)
    }
}
