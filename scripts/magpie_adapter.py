#!/usr/bin/env python3
"""Lets a MAGPIE (github.com/jvc56/MAGPIE) that you have installed enter crossword matches.

It speaks WGI to the referee, and MAGPIE's console commands to MAGPIE. See magpie.md.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

RACK_SIZE, MAX_ZEROS, MOST_PEG_BAG = 7, 6, 4
# What MAGPIE's usual build cannot change. A rule that `newgame` leaves out is at this default.
FIXED_RULES = {
    "layout": "standard",
    "racksize": "7",
    "players": "2",
    "maxzeros": "6",
    "exchangemin": "7",
    "goingout": "double",
    "openracks": "off",
}
CONSOLE = (
    "-mode sync -hr false -shprompt false -printonfinish true -shwithmoves false "
    "-savesettings false -autosavegcg false -maxnumdplays 1 -pegoutcomes false"
)
# Candidates and plies are those of MAGPIE's own timed player. Its console's 500 iterations for
# each candidate would use up a short move, and its stopping rule would give time away.
STRENGTH = (
    "-threads 1 -wmp true -numplays 15 -plies 2 -sr tt -minplayiterations 30 -threshold none "
    "-sinfer false -eplies 25 -ttfraction 0.01"
)
# With no more than a rack in the bag, so many plies reach the game's end.
LAST_PLIES = 6
# The pre-endgame solver clears a large table and tries every play before it has an answer.
LEAST_PEG_SECONDS = 5
DEFAULT_MILLISECONDS, TILES_PER_TURN = 1000, 9
EMPTY_BOARD = "/".join(["15"] * 15)

TILE = re.compile(r"\[.*?\]|[^\d/]")
MOVE = r"(?P<move>pass|\(exch \S+\)|(?:\d+[A-Z]|[A-Z]\d+) \S+)"
NUMBER = r"[-+]?[\d.]+"
RANKED = rf"^1: +{MOVE} +(?:[^\d\s]+ +)?(?P<points>\d+)"
STATIC_ROW = re.compile(RANKED, re.MULTILINE)
SIMULATED_ROW = re.compile(
    rf"{RANKED} +\S+ +(?P<win>{NUMBER}) +\S+ +(?P<gain>{NUMBER})"
    rf"(?s:.*)^Iters: +(?P<iterations>\d+)\s+^Time: +(?P<seconds>{NUMBER})",
    re.MULTILINE,
)
ENDGAME_ROW = re.compile(
    rf"depth: (?P<depth>\d+), time: (?P<seconds>{NUMBER})s.*\n.*\n"
    rf"{MOVE}(?:(?<=pass)|(?<!pass) +(?P<points>\d+))"  # Here a pass has no points.
    rf" +(?:\(.*?\) +)?{NUMBER} +(?P<spread>{NUMBER})"
)
PEG_ROW = re.compile(
    rf"stage (?P<depth>-?\d+)\).* (?P<seconds>{NUMBER})s$(?s:.*?)"
    rf"^ *(?:\S+ +)?1 +{MOVE}(?: +[\d.]+){{3}} +(?P<win>[\d.]+) +(?P<spread>{NUMBER})",
    re.MULTILINE,
)


class MagpieError(Exception):
    """MAGPIE refused a command, or has ended."""


def link_folder(link: Path, folder: Path) -> None:
    if sys.platform == "win32":
        # A symbolic link needs a privilege there, and a junction does not.
        from _winapi import CreateJunction

        CreateJunction(str(folder), str(link))
    else:
        link.symlink_to(folder)


class Console:
    """A running MAGPIE, in a folder of its own, where it finds no saved settings."""

    def __init__(self, program: Path, data: Path) -> None:
        self.folder = tempfile.TemporaryDirectory(prefix="magpie-")
        link_folder(Path(self.folder.name, "data"), data)
        self.process = subprocess.Popen(
            [program, "set", *CONSOLE.split()],
            cwd=self.folder.name,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.read_through("finished setoptions")

    def set(self, settings: str) -> None:
        self.run(f"version {settings}")

    def run(self, *commands: str) -> str:
        """What the commands print. An empty `setoptions` marks the end, even after an error."""
        self.send(*commands, "setoptions")
        return checked(self.read_through("finished setoptions"))

    def run_for(self, command: str, seconds: float) -> str:
        """The same for a command that has to be stopped from outside."""
        # A mode holds from the next command on.
        self.send("version -mode async")
        self.read_through("finished version")
        is_done = threading.Event()

        def stop() -> None:
            wait = seconds
            while not is_done.wait(wait):
                self.send("stop")
                wait = 0.05

        stopper = threading.Thread(target=stop)
        self.send(f"{command} -mode sync")
        stopper.start()
        try:
            output = self.read_through(f"finished {command}")
        finally:
            is_done.set()
            stopper.join()
        # For a moment it may still take a line for one like `stop`, and refuse it.
        while True:
            self.send("setoptions")
            if "finished setoptions" in self.read_through("finished setoptions", "async command"):
                return output

    def send(self, *lines: str) -> None:
        assert self.process.stdin
        try:
            self.process.stdin.write("".join(f"{line}\n" for line in lines))
            self.process.stdin.flush()
        except OSError as error:
            raise MagpieError("it has ended") from error

    def read_through(self, *endings: str) -> str:
        assert self.process.stdout
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if any(ending in line for ending in endings):
                return "".join(lines)
        raise MagpieError(" ".join(["it has ended.", *"".join(lines[-3:]).split()]))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()


def checked(output: str) -> str:
    if error := re.search(r"^\(error.*", output, re.MULTILINE):
        raise MagpieError(error[0])
    return output


@dataclass
class Choice:
    """A move, and what MAGPIE says that it did to find it."""

    method: str
    move: str
    points: int | None = None
    spread: float = 0
    win: float = 0
    iterations: int = 0
    depth: int = 0
    seconds: float = 0

    def info(self) -> str:
        points = "" if self.points is None or self.move == "pass" else f" points {self.points}"
        return (
            f"info multipv 1 move {self.move}{points} spread {round(100 * self.spread)} "
            f"win {round(10 * self.win)} nodes {self.iterations} time {round(1000 * self.seconds)} "
            f"nps {round(self.iterations / max(self.seconds, 0.001))}"
        )


def choice_of(method: str, row: re.Pattern[str], output: str, lead: int = 0) -> Choice | None:
    if not (found := row.search(output)):
        return None
    fields = found.groupdict()
    spread = lead + float(fields["gain"]) if "gain" in fields else float(fields.get("spread", 0))
    return Choice(
        method,
        re.sub(r"[()]", "", fields["move"].replace("(exch ", "exchange ")),
        int(fields["points"]) if fields.get("points") else None,
        spread,
        float(fields.get("win", 50 + 50 * (spread > 0) - 50 * (spread < 0))),
        int(fields.get("iterations", 0)),
        int(fields.get("depth", 0)),
        float(fields.get("seconds", 0)),
    )


class Adapter:
    def __init__(self, program: Path, data: Path, lexicon: str) -> None:
        self.program, self.data, self.lexicon = program, data, lexicon
        self.options = {"Level": "best", "Settings": "", "PegTime": "0", "Log": ""}
        self.console: Console | None = None
        self.tiles: Counter[str] = Counter()
        self.random = random.Random(0)
        self.cgp, self.bag, self.lead, self.is_over = "", 0, 0, False
        self.plies = self.plays = ""

    def answer(self, line: str) -> str:
        match line.split():
            case ["wgi"]:
                return "id name MAGPIE\nid author MAGPIE's authors\nid protocol 1\nwgiok"
            case ["isready"]:
                return "readyok"
            case ["setoption", "name", name, "value", _, *_]:
                self.set_option(name, line.split(maxsplit=4)[4])
            case ["newgame", "crossword", *keys]:
                self.new_game(pairs(keys))
            case ["position", "cgp", rows, racks, scores, zeros, *_]:
                self.set_position(rows, racks, scores, int(zeros))
            case ["go", *limits]:
                return self.go(pairs(limits))
            case ["quit"]:
                pass
            case _:
                return "error unknown-command MAGPIE only plays crossword matches"
        return "ok"

    def set_option(self, name: str, value: str) -> None:
        if name == "Tiles":
            rows = map(str.split, Path(value).read_text("utf-8").splitlines())
            self.tiles = Counter({t if len(t) == 1 else f"[{t}]": int(n) for t, n, _ in rows})
        elif name == "Lexicon":
            self.check_words(Path(value))
        elif name not in self.options:
            raise ValueError(f"the options are Tiles, Lexicon, {', '.join(self.options)}")
        elif name == "Level" and value not in ("static", "best"):
            raise ValueError("Level is static or best")
        elif name == "PegTime" and not value.isdecimal():
            raise ValueError("PegTime is a number of milliseconds")
        else:
            self.options[name] = value
            self.close()

    def check_words(self, path: Path) -> None:
        """With another list than the referee's, MAGPIE would forfeit games or miss plays."""
        own = self.data / "lexica" / f"{self.lexicon}.txt"
        if not own.exists():
            raise ValueError(f"{own} is missing; MAGPIE's `convert dawg2text` makes it")
        lists = (file.read_text("utf-8").upper().split() for file in (path, own))
        theirs, ours = ({w for w in words if 2 <= length(w) <= 15} for words in lists)
        if odd := theirs ^ ours:
            raise ValueError(f"{own} and the match's list differ in {len(odd)}, such as {min(odd)}")

    def new_game(self, rules: dict[str, str]) -> None:
        for key, value in FIXED_RULES.items():
            if rules.get(key, value) != value:
                raise ValueError(f"MAGPIE only plays with {key} {value}")
        self.console = self.console or self.start()
        self.console.set(f"-bb {int(rules.get('bingo', 50))}")

    def start(self) -> Console:
        console = Console(self.program, self.data)
        try:
            # In one command, a setting can be given only once.
            settings = pairs(f"-lex {self.lexicon} {STRENGTH} {self.options['Settings']}".split())
            self.plies, self.plays = settings["-plies"], settings["-numplays"]
            console.set(" ".join(f"{name} {value}" for name, value in settings.items()))
            if self.options["Level"] == "best":
                self.warm_up(console)
        except (MagpieError, ValueError):
            console.close()
            raise
        return console

    def warm_up(self, console: Console) -> None:
        """Has MAGPIE make its endgame's table and load its chances before any clock runs."""
        tiles = sorted(self.tiles.elements(), key=lambda tile: tile == "?", reverse=True)
        racks = f"{tiles.pop()}/{tiles.pop()}"
        console.run(f"cgp {EMPTY_BOARD} {racks} 0/0 0", "gsimulate -tlim 0.01")
        down = ["a" if tile == "?" else tile for tile in tiles]
        rows = (down[start : start + 15] for start in range(0, 15 * 15, 15))
        board = "/".join("".join(row) + str(15 - len(row)) * (len(row) < 15) for row in rows)
        console.run(f"cgp {board} {racks} 0/0 0", "endgame")

    def set_position(self, rows: str, racks: str, scores: str, zeros: int) -> None:
        rack = racks.split("/")[0]
        down = ("?" if tile != tile.upper() else tile for tile in TILE.findall(rows))
        unseen = list((self.tiles - Counter([*down, *TILE.findall(rack)])).elements())
        # MAGPIE would count an empty rack's tiles as in the bag. Its searches deal the rack anew.
        other = "".join(self.random.sample(unseen, min(RACK_SIZE, len(unseen))))
        own, others = map(int, scores.split("/"))
        self.cgp = f"cgp {rows} {rack}/{other} {scores} {zeros}"
        self.bag, self.lead = max(0, len(unseen) - RACK_SIZE), own - others
        self.is_over = not unseen or zeros >= MAX_ZEROS

    def go(self, limits: dict[str, str]) -> str:
        if not (self.console and self.cgp):
            raise ValueError("newgame and position come first")
        if self.is_over:
            return "bestmove pass"
        start, is_static = time.monotonic(), self.options["Level"] == "static"
        choice = None if is_static else self.search(self.console, limits)
        if not choice:
            output = self.console.run(self.cgp, "generate -r1 best -numplays 1")
            choice = choice_of("static" if is_static else "fallback", STATIC_ROW, output)
        if not choice:
            raise MagpieError(f"it gave no move for {self.cgp}")
        if self.options["Log"]:
            record = asdict(choice) | {"bag": self.bag, "elapsed": time.monotonic() - start}
            with Path(self.options["Log"]).open("a", encoding="utf-8") as log:
                log.write(json.dumps(record) + "\n")
        is_searched = choice.method not in ("static", "fallback")
        return f"{choice.info()}\n" * is_searched + f"bestmove {choice.move}"

    def search(self, console: Console, limits: dict[str, str]) -> Choice | None:
        """None if MAGPIE's time ran out before it had judged a move."""
        seconds, peg_seconds = self.seconds(limits), int(self.options["PegTime"]) / 1000
        if self.bag == 0:
            console.run(self.cgp)
            return choice_of("endgame", ENDGAME_ROW, console.run_for("endgame", seconds))
        if self.bag <= MOST_PEG_BAG and (peg_seconds or seconds >= LEAST_PEG_SECONDS):
            output = console.run(self.cgp, f"peg -pegtlim {peg_seconds or seconds:.3f}")
            return choice_of("pre-endgame", PEG_ROW, output)
        plies = self.plies if self.bag > RACK_SIZE else max(int(self.plies), LAST_PLIES)
        iterations = int(limits.get("nodes", 10**12))
        output = console.run(
            self.cgp,
            f"generate -r1 all -numplays {self.plays}",
            f"simulate - -plies {plies} -tlim {seconds:.3f} -iterations {iterations}",
        )
        simulated = output.partition("finished generate")[2]
        return choice_of("simulation", SIMULATED_ROW, simulated, self.lead)

    def seconds(self, limits: dict[str, str]) -> float:
        """All of a move's time, or an even share of the clock."""
        shares = [int(limits["movetime"])] if "movetime" in limits else []
        if "time" in limits:
            left, gain = int(limits["time"]), int(limits.get("inc", 0))
            shares.append(min(left // (2 + self.bag // TILES_PER_TURN) + gain, left) * 3 // 4)
        # To MAGPIE, no time is no limit.
        return max(1, min(shares, default=DEFAULT_MILLISECONDS)) / 1000

    def close(self) -> None:
        if self.console:
            self.console.close()
        self.console = None


def length(word: str) -> int:
    return len(TILE.findall(word) if "[" in word else word)


def pairs(words: list[str]) -> dict[str, str]:
    if len(words) % 2:
        raise ValueError(f"each key needs one value in {' '.join(words)}")
    return dict(zip(words[::2], words[1::2], strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="MAGPIE's, with bin/magpie and data/")
    parser.add_argument("lexicon", help="the name of the match's list in data/lexica")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    if not (folder / "bin" / "magpie").is_file():
        parser.error(f"{folder} has no bin/magpie")
    adapter = Adapter(folder / "bin" / "magpie", folder / "data", arguments.lexicon)
    try:
        for received in sys.stdin.buffer:
            line = received.decode("utf-8-sig", errors="replace").strip()
            if not line or line.startswith("#"):
                continue
            try:
                answer = adapter.answer(line)
            except OSError as error:
                answer = f"error file {error}"
            except MagpieError as error:
                answer = f"error bad-value MAGPIE: {error}"
            except (LookupError, ValueError) as error:
                answer = f"error bad-value {error}"
            sys.stdout.buffer.write(answer.encode() + b"\n")
            sys.stdout.buffer.flush()
            if line == "quit":
                break
    finally:
        adapter.close()


if __name__ == "__main__":
    main()
