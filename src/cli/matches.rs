//! The arguments of `match`, `report`, `merge` and `compliance`.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::wrong_call;
use super::{LexiconFlags, complain};
use crate::process::Interrupt;
use crate::referee::{self, ComplianceCheck, EloModel, Grade, LexiconFiles, Match, MoveLimits, ProgressMode};
use crate::referee::{Program, ReportRequest, Shard, Spec, Sprt, TimeControl, Tournament};
use crate::scramble::Rules;
use crate::syntax::ParseError;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Referee a match between engines; run it again to resume, or to add or withdraw an engine
    Match(Box<MatchArguments>),
    /// Merge and score match files
    Report(ReportArguments),
    /// Add the games of shards to one match file
    Merge(MergeArguments),
    /// Check, step by step, that an engine speaks WGI
    Compliance(ComplianceArguments),
}

#[derive(Args)]
pub(super) struct MatchArguments {
    #[command(flatten)]
    engines: EngineFlags,
    /// Settings for every engine that does not give its own
    #[arg(long, value_name = "SPEC", num_args = 1..)]
    each: Vec<String>,
    /// Pairs of games for each two engines: one deal, seats swapped
    #[arg(long, value_name = "N", required_unless_present = "sprt")]
    pairs: Option<NonZero<u32>>,
    /// The match file to write or resume
    #[arg(long, value_name = "FILE", required_unless_present = "dry_run")]
    out: Option<PathBuf>,
    /// Check the engines and print the schedule, but play and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Who meets whom
    #[arg(long, value_enum, default_value_t)]
    tournament: Tournament,
    /// Rounds of a Swiss [default: two more than it takes to halve the field to one, if there are enough opponents]
    #[arg(long, value_name = "N")]
    rounds: Option<NonZero<u16>>,
    /// Rule keys, as after `newgame scramble`; `start` is A1 unless given
    #[arg(long, value_name = "KEYS", default_value = "start A1", value_parser = parse_rules)]
    rules: Rules,
    /// Decides every pair's deal
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Nodes for each move
    #[arg(long, value_name = "N")]
    nodes: Option<u32>,
    /// Milliseconds for each move
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// A clock for each game and an increment, in seconds, such as 10+0.1
    #[arg(long, value_name = "TIME+INC")]
    tc: Option<TimeControl>,
    #[command(flatten)]
    patience: PatienceFlags,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZero<u16>,
    /// How many engines stay running between their games; lower it to save memory
    #[arg(long, value_name = "N", default_value_t = Match::USUAL_MAX_IDLE as u16)]
    max_idle: u16,
    /// Fix an engine's rating, at 0 unless given
    #[arg(long, value_name = "NAME[=RATING]")]
    anchor: Option<String>,
    /// Stop once the first engine's lead is shown to be ELO1, or ELO0; both error rates are 0.05 unless given
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The scale of --sprt's bounds
    #[arg(long, value_enum, value_name = "MODEL", default_value_t, requires = "sprt")]
    sprt_model: EloModel,
    /// Play only every Nth pair, from pair I; `report` merges the files
    #[arg(long, value_name = "I/N", requires = "pairs")]
    shard: Option<Shard>,
    /// Play only the pairs from this one on, as a shard
    #[arg(long, value_name = "N", requires = "pairs", conflicts_with = "shard")]
    from_pair: Option<NonZero<u32>>,
    /// Stop when standard input ends, so as not to outlive the program that holds it
    #[arg(long)]
    watch_stdin: bool,
}

#[derive(Args)]
struct PatienceFlags {
    /// How far past its time limit a move may come
    #[arg(long, alias = "timemargin", value_name = "MS", default_value_t = MoveLimits::USUAL_MARGIN)]
    time_margin: u32,
    /// How long an answer with no time limit may take; three times this to load files, and more for more nodes
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_duration)]
    hang_time: Duration,
}

#[derive(Args)]
pub(super) struct ReportArguments {
    /// The files of one match: the whole, or its shards
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Join different matches with the same rules and words, by their engines' names
    #[arg(long)]
    pool: bool,
    /// Fix an engine's rating, at 0 unless given
    #[arg(long, value_name = "NAME[=RATING]")]
    anchor: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also write one page, with tables, charts and the games
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write a spreadsheet, with a row for each game
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print game N as WGI commands that replay it
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "pool", "anchor", "html", "csv"])]
    game: Option<u64>,
}

#[derive(Args)]
pub(super) struct MergeArguments {
    /// Files of one match; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The match file that gains the games which it lacks
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Args)]
pub(super) struct ComplianceArguments {
    /// Fail unless the engine passes the full protocol's steps too
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    patience: PatienceFlags,
    /// The engine's program, alone or quoted with its arguments
    #[arg(value_name = "CMD")]
    cmd: String,
    /// More arguments for the engine; put `--` before any that start with a dash
    #[arg(value_name = "ARG")]
    args: Vec<String>,
}

/// Each `--engine`'s words. clap's derive cannot keep occurrences apart.
struct EngineFlags(Vec<Vec<String>>);

impl Args for EngineFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        let help = "An engine, as KEY=VALUE words: name, cmd (default: this program), args, dir, option.NAME, \
                    and limits of its own: nodes, movetime, st, tc, timemargin. Give two or more";
        let engine = Arg::new("engine").long("engine").value_name("SPEC").help(help);
        command.arg(engine.num_args(0..).action(ArgAction::Append).required(true))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for EngineFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let occurrences = matches.get_occurrences::<String>("engine").into_iter().flatten();
        Ok(Self(occurrences.map(|words| words.cloned().collect()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|engines| *self = engines)
    }
}

impl Command {
    pub(super) fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        match self {
            Self::Match(arguments) => arguments.run(words),
            Self::Report(arguments) => arguments.run(words),
            Self::Merge(MergeArguments { files, out }) => {
                let merged = referee::merge(&files, &out)?;
                print(&format_args!("Games added: {}; already there: {}\n", merged.added, merged.duplicates))
            }
            Self::Compliance(arguments) => arguments.run(words),
        }
    }
}

impl MatchArguments {
    fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let Self { nodes, movetime, tc, .. } = self;
        let limits = MoveLimits { nodes, movetime, tc, timemargin: Some(self.patience.time_margin) };
        let specs: Result<_, _> = self.engines.0.iter().map(|words| Spec::parse(words)).collect();
        let field = specs.and_then(|specs| referee::engine_configs(specs, &Spec::parse(&self.each)?, limits));
        let field = field.map_err(wrong_call)?;
        self.check_tournament(field.len()).map_err(wrong_call)?;
        let interrupt = Interrupt::on_signals()?;
        if self.watch_stdin {
            interrupt.raise_at_end_of_input();
        }
        if self.rules.allow_shutout() {
            complain(
                "warning",
                "these rules allow the corner shut-out, a first word that leaves player 2 no reply; \
                 `start A1` on a board wider and taller than the rack, or `wrap on`, prevents it",
            );
        }
        let contest = Match {
            rounds: self.rounds.map_or_else(|| usual_rounds(field.len()), |rounds| rounds.get().into()),
            field,
            tournament: self.tournament,
            files: &load(&resumed(words, self.out.as_deref()))?,
            rules: self.rules,
            seed: self.seed,
            pairs: self.pairs.map(NonZero::get),
            sprt: self.sprt.map(|test| Sprt { model: self.sprt_model, ..test }),
            shard: self.shard.or(self.from_pair.map(Shard::starting_at)).unwrap_or(Shard::WHOLE),
            anchor: self.anchor.as_deref(),
            max_idle: self.max_idle.into(),
            concurrency: self.concurrency.into(),
            hang_time: self.patience.hang_time,
            progress_mode: ProgressMode::at_stderr(),
            interrupt,
        };
        let Some(out) = self.out.as_deref().filter(|_| !self.dry_run) else {
            return print(&contest.dry_run(self.out.as_deref())?);
        };
        let (report, failure) = contest.play(out)?;
        print(&report)?;
        failure.map_or(Ok(()), |failure| Err(failure.into()))
    }

    fn check_tournament(&self, engines: usize) -> Result<(), &'static str> {
        let is_swiss = self.tournament == Tournament::Swiss;
        if self.sprt.is_some() && (engines > 2 || is_swiss) {
            Err("--sprt compares two engines; run a match for each two")
        } else if self.rounds.is_some() && !is_swiss {
            Err("--rounds is for --tournament swiss; --pairs sets the length of the others")
        } else if is_swiss && (self.shard.is_some() || self.from_pair.is_some()) {
            Err("a Swiss cannot be sharded, since each round is paired by all the results before it")
        } else if is_swiss && self.pairs > NonZero::new(u16::MAX.into()) {
            Err("a Swiss has at most 65535 pairs a round")
        } else {
            Ok(())
        }
    }
}

fn usual_rounds(engines: usize) -> u32 {
    (engines.next_power_of_two().ilog2() + 2).min(engines.next_multiple_of(2) as u32 - 1)
}

impl ReportArguments {
    fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        if let Some(number) = self.game {
            let (words, tiles) = (words.lexicon.as_deref(), words.tiles.as_deref());
            return print(&referee::replay(&self.files, number, words, tiles)?);
        }
        let (anchor, html, csv) = (self.anchor.as_deref(), self.html.as_deref(), self.csv.as_deref());
        let report = ReportRequest { files: &self.files, pool: self.pool, anchor, html, csv }.run()?;
        if self.json {
            print(&format_args!("{}\n", serde_json::to_string_pretty(&report)?))
        } else {
            print(&report)
        }
    }
}

impl ComplianceArguments {
    fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let mut program = Program::from_line(&self.cmd, None).map_err(wrong_call)?;
        program.args.extend(self.args);
        let PatienceFlags { time_margin, hang_time } = self.patience;
        let (interrupt, files) = (&Interrupt::on_signals()?, &load(words)?);
        let check = ComplianceCheck { program, files, time_margin, hang_time, interrupt };
        let grade = check.run(&mut io::stdout())?;
        ensure!(grade != Grade::NotReady, "the engine is not ready for a match");
        ensure!(grade == Grade::Full || !self.full, "the engine does not speak the full protocol");
        Ok(())
    }
}

/// A match that was begun with a dictionary's stems goes on with them.
fn resumed(flags: &LexiconFlags, file: Option<&Path>) -> LexiconFlags {
    let tiles = flags.tiles.as_deref().unwrap_or("english");
    let stems = flags.lexicon.as_deref().and_then(|words| referee::stems_to_resume(file?, words, tiles));
    LexiconFlags { lexicon: stems.or_else(|| flags.lexicon.clone()), ..flags.clone() }
}

fn load(flags: &LexiconFlags) -> anyhow::Result<LexiconFiles> {
    let [words, tiles] = [&flags.lexicon, &flags.tiles].map(|flag| flag.as_deref().unwrap_or("english"));
    Ok(LexiconFiles::new(flags.load()?, words, tiles)?)
}

fn parse_rules(text: &str) -> Result<Rules, ParseError> {
    Rules::tournament().with_keys(text)
}

fn parse_duration(text: &str) -> anyhow::Result<Duration> {
    let milliseconds = referee::parse_seconds(text)?;
    ensure!(milliseconds > 0, "write a time above 0");
    Ok(Duration::from_millis(milliseconds.into()))
}

/// A reader that has seen enough, such as `head`, is no failure.
fn print(text: &dyn Display) -> anyhow::Result<()> {
    match write!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
