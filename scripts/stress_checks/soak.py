"""Flat memory over a long session."""

from __future__ import annotations

import contextlib
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from wgi import is_final

from .engine import Engine, script

ROUNDS = 20
GAMES_A_ROUND = 5_000
COMMANDS_A_ROUND = 50_000
MOVES_A_GAME = 60
"""Enough to end any game; the rest are refused."""
MOST_GROWTH_MIB = 2
MIXED_COMMANDS = """
    newgame start A1|newgame size 5x7 wrap on scoring values|newgame boggle|newgame boggle dice big
    genmove level greedy|genmove level static|genmove level club|go nodes 20|undo|pass|moves 3
    play A1 a cat|try tea|perft 1|state|tiles|show|record|check zebra|help go|wgi|stop|dance|go 1
    goto 1|goto end|review nodes 2|divide 1|words pattern qu*z|go nodes 9 searchmoves pass
    newgame boggle players 2 dice derived scoring values wrap on|pass player 2|play tea player 1
    newgame boggle tray T?/EA players 2 bonus ../3D|genmove level club player 2|state player 1
    position board ../.. racks A/B|boggle-solve tray TEA/RSN/OLI|boggle-score tray SQETNENINOALICLY
    boggle-draw tea tray TE/AR|boggle-optimize size 3x3 nodes 5|setoption name MultiPV value 2
    setoption name Hash value 2|setoption name Opponent value strong|setoption name Dice value big
"""


def soak_round(number: int) -> Iterator[bytes]:
    mixed = [command for line in MIXED_COMMANDS.strip().splitlines() for command in line.split("|")]
    for tiles in ["french", "english"]:
        yield from script(f"setoption name Tiles value {tiles}", "newgame")
    yield from script(*random.Random(number).choices(mixed, k=COMMANDS_A_ROUND))


def check_soak(program: Path) -> Iterator[tuple[bool, str]]:
    moves = ["genmove level static", "genmove level greedy"] * (MOVES_A_GAME // 2)
    game = b"".join(script("newgame start A1", *moves))
    games, commands, sizes = 0, 0, []
    with contextlib.closing(Engine(program)) as engine:
        for number in range(ROUNDS):
            mixed = engine.converse(soak_round(number))
            commands += sum(is_final(line.decode().strip()) for line in mixed)
            played = engine.converse(itertools.repeat(game, GAMES_A_ROUND))
            games += sum(line.startswith(b"gameover") for line in played)
            sizes.append(engine.resident_mib())
    yield games == ROUNDS * GAMES_A_ROUND, f"{games:,} games played out"
    yield commands >= ROUNDS * COMMANDS_A_ROUND, f"{commands:,} mixed commands answered"
    # The allocator takes a few rounds to settle.
    growth = max(sizes[ROUNDS // 2 :]) - max(sizes[: ROUNDS // 2])
    yield growth <= MOST_GROWTH_MIB, "MiB by round: " + " ".join(f"{size:.1f}" for size in sizes)
