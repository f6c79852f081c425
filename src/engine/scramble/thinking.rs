//! `go` and `genmove`: handing the mover's view to a player, and its reports to the client.

use super::ScrambleGame;
use crate::engine::client::{Client, Relay};
use crate::engine::options::Options;
use crate::scramble::Move;
use crate::search::scramble::{Line, Network, Player, Report, Settings};
use crate::wgi::{Info, Reply, SearchRequest, Timing};

impl ScrambleGame {
    pub(super) fn choose(
        &self,
        request: &SearchRequest,
        options: &Options,
        shows_info: bool,
        client: &mut dyn Client,
    ) -> Move {
        let player = Player {
            lexicon: self.game.lexicon(),
            index: &self.index,
            network: self.network(options),
            workers: &options.workers,
            settings: Settings { level: request.level.unwrap_or(options.search.level), ..options.search },
        };
        let describe = |report: Report| if shows_info { self.describe_report(&report) } else { Vec::new() };
        Relay::run(client, request.limits.infinite, describe, |relay| {
            player.choose(&self.game.view(), request.limits, relay)
        })
    }

    /// The option's weights if they are for this game, and otherwise ones derived for it.
    pub(super) fn network<'a>(&'a self, options: &'a Options) -> &'a Network {
        Some(options.weights()).filter(|trained| *trained.domain() == self.domain).unwrap_or_else(|| {
            self.derived.get_or_init(|| Network::derived(self.game.lexicon(), self.game.rules()))
        })
    }

    fn describe_report(&self, &Report { ref lines, nodes, elapsed }: &Report) -> Vec<Reply> {
        let info = |(line, rank): (&Line, usize)| Info {
            rank,
            notation: self.notation(line.first),
            points: line.first.points(),
            spread: line.prospect.spread.0,
            win: line.prospect.win_in_thousandths(),
            nodes,
            is_exact: line.is_exact,
            timing: elapsed.map(|elapsed| Timing { elapsed, nodes }),
            line: line
                .sequel
                .iter()
                .flat_map(|sequel| [&line.first].into_iter().chain(sequel))
                .map(|&next| self.notation(next))
                .collect(),
        };
        lines.iter().zip(1..).map(info).map(Reply::Info).collect()
    }
}
