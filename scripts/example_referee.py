#!/usr/bin/env python3
"""Play two engines against each other, with a third as the arbiter.

The arbiter deals, judges and scores, so this script knows no rules. Each deal is played twice,
with the seats swapped. For Elo, clocks and many games at once, use `tilewright match`.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from wgi import BUILT_ENGINE, Engine, WgiError, value_after


def command_of(line: str) -> list[str]:
    """A program and its arguments, unless the whole line names a program."""
    folder, name = os.path.split(line)
    if whole := shutil.which(name, path=folder or None):
        return [str(Path(whole).absolute())]
    # To `shlex` the backslashes of a Windows path would be escapes.
    return shlex.split(line.replace(os.sep, "/"))


def write_files(arbiter: Engine, program: str, folder: Path) -> dict[str, Path]:
    """The arbiter's tiles and words, in the plain forms that every player can read."""
    files = {"Tiles": folder / "tiles.txt", "Lexicon": folder / "words.txt"}
    arbiter.new_game()
    rows = [
        f"{tile.split()[0]} {value_after('count', tile)} {value_after('value', tile)}\n"
        for tile in arbiter.send("tiles").lines("tile")
    ]
    files["Tiles"].write_text("".join(rows), "utf-8", newline="\n")
    files["Lexicon"].write_bytes(subprocess.check_output([program, "words"]))
    return files


def play_game(arbiter: Engine, seats: list[Engine], movetime: int) -> tuple[int, str]:
    """Play out the arbiter's game. Returns the winning seat, 0 for a draw, and how it ended."""
    state = arbiter.state()
    for player in seats:
        player.send(f"newgame {state.rules}")
    while state.winner is None:
        player = seats[state.turn - 1]
        view = arbiter.state(player=state.turn)
        try:
            player.send(view.position)
            arbiter.play(player.go(movetime=movetime))
        except WgiError as error:
            return 3 - state.turn, f"seat {state.turn} forfeits ({error})"
        state = arbiter.state()
    return state.winner, f"{state.scores[0]}-{state.scores[1]}"


def play_match(arguments: argparse.Namespace) -> None:
    timeout = 30 + arguments.movetime / 1000
    with (
        TemporaryDirectory() as folder,
        Engine(arguments.arbiter) as arbiter,
        Engine(command_of(arguments.a), timeout) as a,
        Engine(command_of(arguments.b), timeout) as b,
    ):
        for option, path in write_files(arbiter, arguments.arbiter, Path(folder)).items():
            a.set_option(option, path)
            b.set_option(option, path)
        a.send("isready")
        b.send("isready")

        results: Counter[str] = Counter()
        for seed in range(arguments.pairs):
            for names, seats in ("AB", [a, b]), ("BA", [b, a]):
                arbiter.new_game(f"scramble {arguments.rules}", seed=seed)
                winner, ending = play_game(arbiter, seats, arguments.movetime)
                result = f"{names[winner - 1]} wins" if winner else "drawn"
                results[result] += 1
                print(f"seed {seed}, {names[0]} v {names[1]}: {ending}, {result}", flush=True)
        print(", ".join(f"{name} {results[name]}" for name in ("A wins", "B wins", "drawn")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("a", help="engine A's command line")
    parser.add_argument("b", help="engine B's command line")
    parser.add_argument("--arbiter", default=str(BUILT_ENGINE), help="the path of tilewright")
    parser.add_argument("--pairs", type=int, default=2, help="deals to play, each from both seats")
    parser.add_argument("--movetime", type=int, default=50, help="milliseconds a move")
    parser.add_argument("--rules", default="start A1", help="keys of newgame")
    try:
        play_match(parser.parse_args())
    except WgiError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
