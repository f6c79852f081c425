"""A typed client for WGI, the protocol in protocol.md. One file, standard library only.

>>> with Engine("target/release/tilewright") as engine:
...     seed = engine.new_game(deal="classic", seed=0)
...     engine.play("B2 d RAP"), engine.genmove(level="greedy")
(3, Move(text='C2 a ANTICAR', points=7))
"""

from __future__ import annotations

import contextlib
import os
import queue
import re
import subprocess
import threading
import time
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

FINAL_WORDS = frozenset({"ok", "error", "wgiok", "readyok", "bestmove"})
SECONDS_TO_QUIT = 1.0
BUILT_ENGINE = Path(__file__).resolve().parent.parent / "target" / "release" / "tilewright"

Command = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
Value = str | int | bool


class WgiError(Exception):
    """Anything that goes wrong with an engine."""


class CommandError(WgiError):
    """The engine answered `error CODE message`. Nothing changed, and it can go on."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class EngineGoneError(WgiError):
    """The process could not start, or has ended."""


class EngineTimeoutError(WgiError):
    """No answer came in time."""


def value_after(key: str, line: str, default: str | None = None) -> str:
    """The word after `key`. Keys are lower case and game words upper case, so they never clash."""
    words = line.split()
    if key in words[:-1]:
        return words[words.index(key) + 1]
    if default is None:
        raise WgiError(f"the engine's line {line!r} has no {key}")
    return default


def is_final(line: str) -> bool:
    return line.partition(" ")[0] in FINAL_WORDS


@dataclass(frozen=True)
class Reply:
    data: list[str]
    final: str

    def lines(self, kind: str) -> list[str]:
        """The data lines that start with the word `kind`, without that word."""
        return [line.partition(" ")[2] for line in self.data if line.partition(" ")[0] == kind]

    def number(self, key: str) -> int:
        """The number after `key` in the final line."""
        return int(value_after(key, self.final))


@dataclass(frozen=True)
class Move:
    text: str  # `E3 d RAP`, a Boggle word, or `pass`
    points: int

    @staticmethod
    def parse(text: str) -> Move:
        """Read the move that `text` starts with."""
        words = text.split()
        length = 3 if words[1:2] in (["a"], ["d"]) else 1
        return Move(" ".join(words[:length]), int(value_after("points", text, "0")))


@dataclass(frozen=True)
class Info:
    """One candidate in a Scramble search, from the mover's side."""

    rank: int
    move: Move
    spread: float  # in points
    win: float  # from 0 to 1
    nodes: int
    exact: bool
    pv: list[str]

    @staticmethod
    def parse(line: str) -> Info:
        fields, _, pv = line.partition(" pv ")
        return Info(
            rank=int(value_after("multipv", fields)),
            move=Move.parse(fields.partition(" move ")[2]),
            spread=int(value_after("spread", fields)) / 100,
            win=int(value_after("win", fields)) / 1000,
            nodes=int(value_after("nodes", fields)),
            exact=value_after("exact", fields, "no") == "yes",
            pv=pv.split(", ") if pv else [],
        )


@dataclass(frozen=True)
class State:
    """A Scramble game. `rules` can follow `newgame`, and `position` is a command."""

    rules: str
    position: str
    board: list[str]
    racks: list[str]
    scores: list[int]
    turn: int
    bag: int
    winner: int | None  # None while the game is on, and 0 for a draw

    @staticmethod
    def parse(reply: Reply) -> State:
        if not reply.lines("position"):
            raise WgiError("this is no Scramble game: read a Boggle round with send('state')")
        position = "position " + reply.lines("position")[0]
        winners = [value_after("winner", line) for line in reply.lines("gameover")]
        return State(
            rules=reply.lines("rules")[0],
            position=position,
            board=value_after("board", position).split("/"),
            racks=[rack.strip("-") for rack in value_after("racks", position).split("/")],
            scores=[int(score) for score in value_after("scores", position).split("/")],
            turn=int(value_after("turn", position)),
            bag=int(reply.lines("bag")[0].split()[0]),
            winner=int(winners[0].replace("none", "0")) if winners else None,
        )


@dataclass(frozen=True)
class Word:
    """A word on a Boggle tray. Its path is (row, column) pairs, counted from 1."""

    text: str
    points: int
    path: list[tuple[int, int]]

    @staticmethod
    def parse(text: str) -> Word:
        path = [(int(row), int(column)) for row, column in re.findall(r"<(\d+),(\d+)>", text)]
        return Word(text.split()[0], int(value_after("points", text)), path)


@dataclass(frozen=True)
class Option:
    type: str
    default: str
    choices: list[str]

    @staticmethod
    def parse(text: str) -> Option:
        choices = re.findall(r" var (\S+)", text)
        return Option(value_after("type", text), value_after("default", text, ""), choices)


class Process:
    """A program's stdin and stdout as lines. Threads move them, so neither side can block.

    The program is ended and reaped by `close`, by garbage collection, or when Python exits.
    """

    def __init__(self, command: Command) -> None:
        arguments = [command] if isinstance(command, str | os.PathLike) else list(command)
        try:
            self._child = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise EngineGoneError(f"cannot start {arguments[0]}: {error.strerror}") from error
        self.pid = self._child.pid
        self._input: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._output: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._finalizer = weakref.finalize(self, self._reap, self._child, self._input)
        feed, drain = (self._child.stdin, self._input), (self._child.stdout, self._output)
        threading.Thread(target=self._feed, args=feed, daemon=True).start()
        threading.Thread(target=self._drain, args=drain, daemon=True).start()

    def write(self, line: str) -> None:
        self._input.put(line.encode() + b"\n")

    def read(self, timeout: float | None = None) -> str:
        try:
            line = self._output.get(timeout=timeout)
        except queue.Empty:
            raise EngineTimeoutError("the engine did not answer in time") from None
        if line is None:
            self._output.put(None)
            self.close()
            raise EngineGoneError(f"the engine ended with status {self._child.wait()}")
        return line

    def close(self) -> None:
        self._finalizer()

    @staticmethod
    def _feed(pipe: IO[bytes], lines: queue.SimpleQueue[bytes | None]) -> None:
        # A broken pipe means that the program ended, which `read` reports.
        with contextlib.suppress(OSError), pipe:
            while (line := lines.get()) is not None:
                pipe.write(line)
                pipe.flush()

    @staticmethod
    def _drain(pipe: IO[bytes], lines: queue.SimpleQueue[str | None]) -> None:
        with pipe:
            for line in pipe:
                lines.put(line.decode(errors="replace").rstrip("\r\n"))
        lines.put(None)

    @staticmethod
    def _reap(child: subprocess.Popen[bytes], lines: queue.SimpleQueue[bytes | None]) -> None:
        lines.put(b"quit\n")
        lines.put(None)
        try:
            child.wait(SECONDS_TO_QUIT)
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()


class Engine:
    """A running engine. Keyword arguments become a command's keys: `go(movetime=100)`.

    `timeout` is the seconds that a command may take, or None for no limit. An engine that
    exceeds it is ended. Only `stop` and `close` may be called from a second thread.
    """

    def __init__(self, command: Command = BUILT_ENGINE, timeout: float | None = 60) -> None:
        self.timeout = timeout
        self.process = Process(command)
        self._lock = threading.Lock()
        self._sent = 0
        self._answered = 0
        try:
            hello = self.send("wgi")
        except BaseException:
            self.close()
            raise
        self.id = {line.partition(" ")[0]: line.partition(" ")[2] for line in hello.lines("id")}
        self.options = {value_after("name", o): Option.parse(o) for o in hello.lines("option")}

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.process.close()

    def send(self, line: str, on_data: Callable[[str], object] | None = None) -> Reply:
        """Run any command. `on_data` is given each data line as it comes."""
        if "\n" in line or "\r" in line or line.lstrip("\ufeff \t")[:1] in ("", "#"):
            raise ValueError(f"{line!r} is not exactly one command")
        deadline = None if self.timeout is None else time.monotonic() + self.timeout
        ticket = self._write(line)
        data = []
        try:
            while self._answered < ticket:  # replies to `stop`, or to interrupted commands
                self._read(deadline)
            while not is_final(received := self._read(deadline)):
                data.append(received)
                if on_data:
                    on_data(received)
        except EngineTimeoutError:
            self.close()
            raise
        except BaseException:
            self.stop()
            raise
        if received.partition(" ")[0] == "error":
            code, _, message = received.removeprefix("error ").partition(" ")
            raise CommandError(code, message)
        return Reply(data, received)

    def stop(self) -> None:
        """Cut the running search short. Call it from `on_info` or from another thread."""
        self._write("stop")

    def set_option(self, name: str, value: object) -> list[str]:
        """Returns the engine's warnings."""
        text = str(value).lower() if isinstance(value, bool) else value
        return self.send(f"setoption name {name} value {text}").lines("warning")

    def new_game(self, game: str = "scramble", **keys: Value) -> int:
        """Returns the seed."""
        return self.send(_with_keys(f"newgame {game}", keys)).number("seed")

    def play(self, move: Move | str) -> int:
        """Play a word, or pass with `"pass"`. Returns the points."""
        text = move.text if isinstance(move, Move) else move
        final = self.send("pass" if text == "pass" else f"play {text}").final
        return int(value_after("points", final, "0"))

    def go(self, on_info: Callable[[Info], object] | None = None, **limits: Value) -> Move:
        """Choose a move. With `infinite=True` the search lasts until `stop`."""

        def on_data(line: str) -> None:
            if on_info and line.startswith("info multipv "):
                on_info(Info.parse(line))

        return Move.parse(self.send(_with_keys("go", limits), on_data).final.partition(" ")[2])

    def genmove(self, **limits: Value) -> Move:
        return Move.parse(self.send(_with_keys("genmove", limits)).final.partition(" ")[2])

    def moves(self) -> list[Move]:
        return [Move.parse(line) for line in self.send("moves").lines("move")]

    def state(self, player: int | None = None) -> State:
        return State.parse(self.send(f"state player {player}" if player else "state"))

    def record(self) -> list[str]:
        return self.send("record").lines("record")

    def check(self, word: str) -> bool:
        return value_after("valid", self.send(f"check {word}").final) == "yes"

    def boggle_solve(self, **keys: Value) -> list[Word]:
        reply = self.send(_with_keys("boggle-solve", keys))
        return [Word.parse(line) for line in reply.lines("word")]

    def _write(self, line: str) -> int:
        """Returns how many commands came before this one."""
        with self._lock:
            self.process.write(line)
            self._sent += 1
            return self._sent - 1

    def _read(self, deadline: float | None) -> str:
        left = None if deadline is None else deadline - time.monotonic()
        if left is not None and left <= 0:
            raise EngineTimeoutError("the engine did not finish in time")
        line = self.process.read(left)
        self._answered += is_final(line)
        return line


def _with_keys(command: str, keys: dict[str, Value]) -> str:
    words = [command]
    for key, value in keys.items():
        if key == "infinite":
            words += [key] if value else []
        elif isinstance(value, bool):
            words += [key, "on" if value else "off"]
        else:
            words += [key, str(value)]
    return " ".join(words)
