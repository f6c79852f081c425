"""A typed client for WGI, the protocol in protocol.md. One file, standard library only.

>>> with Engine() as engine:
...     seed = engine.new_game(deal="classic", seed=0)
...     engine.play("B2 d RAP"), engine.genmove(level="greedy")
(3, Move(text='C2 a ANTICAR', points=7))
"""

from __future__ import annotations

import asyncio
import base64
import contextlib
import functools
import importlib.metadata
import os
import queue
import re
import shutil
import subprocess
import threading
import time
import weakref
from collections import Counter, deque
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, cast, overload

FINAL_WORDS = frozenset({"ok", "error", "wgiok", "readyok", "bestmove"})
SECONDS_TO_QUIT = 1.0
_LONGEST_REPLY_LINE = 1 << 20
_MOVE = re.compile(r"^(?:[A-Za-z]\d+ [ad] |[A-Za-z]\d+ |\d+[A-Za-z] |exchange )?\S*")
_ADDRESS = re.compile(r"\ufeff?[ \t]*(?:((@[^ \t/]*)[^ \t]*)[ \t]?)?")
BUILT_ENGINE = Path(__file__).resolve().parent.parent / "target" / "release" / "tilewright"

Command = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
Value = str | int | bool | Sequence[str] | Sequence[int]  # a list is joined with slashes
Cell = tuple[int, int]  # a Boggle tray's row and column, counted from 1

_P = ParamSpec("_P")
_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)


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


def find_engine() -> Path:
    """$TILEWRIGHT, or else the first there is of: this checkout's release build, the engine that
    pip installed, and `tilewright` on PATH."""
    if chosen := os.environ.get("TILEWRIGHT"):
        return Path(chosen)
    installed = [
        Path(str(file.locate())).resolve().parent
        for distribution in importlib.metadata.distributions(name="tilewright")
        for file in distribution.files or []
        if file.name in ("tilewright", "tilewright.exe")
    ]
    for folder in (BUILT_ENGINE.parent, *installed, None):
        if found := shutil.which("tilewright", path=folder):
            return Path(found)
    raise EngineGoneError("no engine found: run `cargo build --release`, or set TILEWRIGHT")


def split_tiles(text: str) -> list[str]:
    """A rack or a board's row as tiles: `CA[LL]E` is C, A, LL and E."""
    return [long or short for long, short in re.findall(r"\[(.+?)\]|(.)", text)]


def value_after(key: str, line: str, default: str | None = None) -> str:
    """The word after `key`. Keys are lower case and game words upper case, so they never clash."""
    words = line.split()
    if key in words[:-1]:
        return words[words.index(key) + 1]
    if default is None:
        raise WgiError(f"the engine's line {line!r} has no {key}")
    return default


def is_final(line: str) -> bool:
    return _unaddressed(line).partition(" ")[0] in FINAL_WORDS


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
    text: str  # `E3 d RAP`, `8D WINDy`, `exchange VX`, a Boggle word, `challenge` or `pass`
    points: int

    @staticmethod
    def parse(text: str) -> Move:
        """Read the move that `text` starts with."""
        return _take_move(text)[0]


@dataclass(frozen=True)
class Info:
    """One candidate in a search, from the mover's side."""

    rank: int
    move: Move
    spread: float  # in points
    win: float  # from 0 to 1
    nodes: int
    exact: bool
    pv: list[str]

    @staticmethod
    def parse(line: str) -> Info:
        move, rest = _take_move(line.partition(" move ")[2])
        fields, _, pv = rest.partition(" pv ")
        return Info(
            rank=int(value_after("multipv", line)),
            move=move,
            spread=int(value_after("spread", fields)) / 100,
            win=int(value_after("win", fields)) / 1000,
            nodes=int(value_after("nodes", fields)),
            exact=value_after("exact", fields, "no") == "yes",
            pv=pv.split(", ") if pv else [],
        )


@dataclass(frozen=True)
class Prospect:
    """A move, and what the mover could expect of it."""

    move: Move
    spread: float  # in points
    win: float  # from 0 to 1

    @staticmethod
    def parse(text: str) -> Prospect:
        move, rest = _take_move(text)
        spread, win = int(value_after("spread", rest)), int(value_after("win", rest))
        return Prospect(move, spread / 100, win / 1000)


@dataclass(frozen=True)
class MoveReview:
    """One move or pass of a game, beside the best one."""

    ply: int
    player: int
    played: Prospect
    best: Prospect
    verdict: str
    exact: bool

    @staticmethod
    def parse(text: str) -> MoveReview:
        played = text.partition(" move ")[2]
        best = _take_move(played)[1].partition(" best ")[2]
        rest = _take_move(best)[1]
        return MoveReview(
            ply=int(value_after("ply", text)),
            player=int(value_after("player", text)),
            played=Prospect.parse(played),
            best=Prospect.parse(re.sub(r"\bbest(?=points|spread|win)", "", best)),
            verdict=value_after("verdict", rest),
            exact=value_after("exact", rest, "no") == "yes",
        )


@dataclass(frozen=True)
class Review:
    """A game's judged moves, and the numbers of each player's `summary` line by key."""

    moves: list[MoveReview]
    summaries: list[dict[str, int]]

    @staticmethod
    def parse(reply: Reply) -> Review:
        pairs = (re.findall(r"(\w+) (\d+)", line) for line in reply.lines("summary"))
        summaries = [{key: int(number) for key, number in each} for each in pairs]
        return Review([MoveReview.parse(line) for line in reply.lines("review")], summaries)


@dataclass(frozen=True)
class State:
    """A game of Scramble or crossword. `rules` can follow `newgame`, and `position` is a command.

    In a rack, `?` is a hidden tile in Scramble. In crossword it is a blank, a hidden rack is empty,
    and a blank on the board is in lower case.
    """

    rules: str
    position: str
    board: list[str]
    racks: list[str]  # by seat, as the scores are
    scores: list[int]
    turn: int
    bag: int
    winner: int | None  # None while the game is on, and 0 for a draw
    zeros: int = 0  # scoreless turns in a row
    reason: str | None = None  # why the game is over
    left: list[int] | None = None  # each seat's milliseconds, in a timed game

    @property
    def cgp(self) -> str:
        """A crossword position's line, which has the mover first."""
        if not self.position.startswith("position cgp "):
            raise WgiError("only crossword has CGP")
        return self.position.removeprefix("position cgp ")

    @staticmethod
    def parse(reply: Reply) -> State:
        if not reply.lines("position"):
            raise WgiError(
                "this is no Scramble game, nor crossword: read a Boggle round with boggle_state()"
            )
        position = reply.lines("position")[0]
        if position.startswith("cgp "):
            board, racks, scores, (zeros,) = (field.split("/") for field in position.split()[1:5])
            board = [re.sub(r"\d+", lambda run: "." * int(run[0]), row) for row in board if row]
            turn = int(reply.lines("turn")[0].split()[0])
            racks, scores = (each[1 - turn :] + each[: 1 - turn] for each in (racks, scores))
        else:
            keys = "board", "racks", "scores"
            board, racks, scores = (value_after(key, position).split("/") for key in keys)
            turn, zeros = int(value_after("turn", position)), value_after("passes", position, "0")
        end = "".join(reply.lines("gameover"))
        return State(
            rules=reply.lines("rules")[0],
            position=f"position {position}",
            board=board,
            racks=[rack.strip("-") for rack in racks],
            scores=[int(it) for it in (value_after("scores", end).split("/") if end else scores)],
            turn=turn,
            bag=int(reply.lines("bag")[0].split()[0]),
            winner=int(value_after("winner", end).replace("none", "0")) if end else None,
            zeros=int(zeros),
            reason=value_after("reason", end, "") or None,
            left=_time_left(reply),
        )


@dataclass(frozen=True)
class Word:
    """A word on a Boggle tray. Its path is (row, column) pairs, counted from 1."""

    text: str
    points: int
    path: list[Cell]

    @staticmethod
    def parse(text: str) -> Word:
        return Word(text.split()[0], int(value_after("points", text)), _path(text))


@dataclass(frozen=True)
class Found:
    """A word that a player of a Boggle round found. `shared` is known once the round is over."""

    text: str
    points: int
    player: int
    shared: bool

    @staticmethod
    def parse(text: str) -> Found:
        points, player = int(value_after("points", text)), int(value_after("player", text, "1"))
        return Found(text.split()[0], points, player, value_after("shared", text, "no") == "yes")


@dataclass(frozen=True)
class Round:
    """A Boggle round. `rules` can follow `newgame`. Hidden players are left out."""

    rules: str
    tray: str
    found: list[Found]
    scores: dict[int, int]  # by player
    passed: list[int]
    winner: int | None  # None while the round is on, and 0 for a draw
    left: list[int] | None = None  # each player's milliseconds, in a timed round

    @staticmethod
    def parse(reply: Reply) -> Round:
        rules = reply.lines("rules")[0]
        if not rules.startswith("boggle "):
            raise WgiError("this is no Boggle round: read other games with state()")
        scores = {
            int(value_after("player", s, "1")): int(s.split()[0]) for s in reply.lines("score")
        }
        winners = [value_after("winner", line, "1") for line in reply.lines("gameover")]
        passed = [int(value_after("player", line)) for line in reply.lines("passed")]
        return Round(
            rules=rules,
            tray=value_after("tray", rules),
            found=[Found.parse(line) for line in reply.lines("found")],
            scores=scores,
            passed=list(scores) if winners else passed,
            winner=int(winners[0].replace("none", "0")) if winners else None,
            left=_time_left(reply),
        )


@dataclass(frozen=True)
class Score:
    """All that a Boggle tray holds."""

    words: int
    points: int

    @staticmethod
    def parse(line: str) -> Score:
        return Score(int(value_after("words", line)), int(value_after("points", line)))


@dataclass(frozen=True)
class ScoredTray:
    tray: str
    score: Score

    @staticmethod
    def parse(line: str) -> ScoredTray:
        return ScoredTray(value_after("tray", line), Score.parse(line))


@dataclass(frozen=True)
class Tile:
    """One kind of tile in a game of Scramble or crossword, where `?` is the blank."""

    letter: str
    count: int
    value: int
    unseen: int

    @staticmethod
    def parse(text: str) -> Tile:
        count, value, unseen = (int(value_after(key, text)) for key in ("count", "value", "unseen"))
        return Tile(text.split()[0].strip("[]"), count, value, unseen)


@dataclass(frozen=True)
class Lexicon:
    """The word list in use. `skipped` counts the file's entries that are no words."""

    words: int
    skipped: int
    knows_commonness: bool

    @staticmethod
    def parse(reply: Reply) -> Lexicon:
        known = value_after("commonness", reply.final) == "known"
        return Lexicon(reply.number("words"), reply.number("skipped"), known)


@dataclass(frozen=True)
class Option:
    type: str
    default: str
    choices: list[str]

    @staticmethod
    def parse(text: str) -> Option:
        choices = re.findall(r" var (\S+)", text)
        return Option(value_after("type", text), value_after("default", text, ""), choices)


@dataclass(frozen=True)
class _Request(Generic[_T]):
    """A command, and how to read its reply. `on_data` is given each data line as it comes."""

    line: str
    read: Callable[[Reply], _T]
    on_data: Callable[[str], object] | None = None


class _Call(Protocol[_P, _T_co]):
    """To a type checker: a method of `Engine`, and a coroutine of `AsyncEngine`."""

    @overload
    def __get__(self, engine: Engine | Table, owner: type, /) -> Callable[_P, _T_co]: ...
    @overload
    def __get__(
        self, engine: AsyncEngine | AsyncTable, owner: type, /
    ) -> Callable[_P, Coroutine[Any, Any, _T_co]]: ...
    @overload
    def __get__(self, engine: None, owner: type, /) -> Callable[..., Any]: ...


def _call(build: Callable[Concatenate[Any, _P], _Request[_T]]) -> _Call[_P, _T]:
    """Makes a method that builds a `_Request` into one that runs it, on either kind of engine."""

    @functools.wraps(build)
    def run(engine: Any, /, *arguments: _P.args, **keys: _P.kwargs) -> object:
        return engine._run(build(engine, *arguments, **keys))

    return cast("_Call[_P, _T]", run)


class _Calls:
    """A call for each command. Keyword arguments become its keys: `go(movetime=100)`."""

    id: dict[str, str]
    options: dict[str, Option]

    def _learn(self, hello: Reply) -> None:
        self.id = {line.partition(" ")[0]: line.partition(" ")[2] for line in hello.lines("id")}
        self.options = {value_after("name", o): Option.parse(o) for o in hello.lines("option")}

    @_call
    def is_ready(self, /) -> _Request[None]:
        return _Request("isready", _nothing)

    @_call
    def set_option(self, /, name: str, value: object) -> _Request[list[str]]:
        """Gives the engine's warnings."""
        text = str(value).lower() if isinstance(value, bool) else value
        return _Request(f"setoption name {name} value {text}", lambda reply: reply.lines("warning"))

    @_call
    def help(self, /, command: str = "") -> _Request[str]:
        return _Request(f"help {command}", _text)

    @_call
    def check(self, /, word: str) -> _Request[bool]:
        return _Request(f"check {word}", lambda reply: value_after("valid", reply.final) == "yes")

    @_call
    def define(self, /, word: str) -> _Request[list[str]]:
        return _Request(f"define {word}", _each("definition", str))

    @_call
    def lexicon(self, /) -> _Request[Lexicon]:
        return _Request("lexicon", Lexicon.parse)

    @_call
    def words(self, /, pattern: str | None = None, **keys: Value) -> _Request[list[str]]:
        line = _with_keys("words" if pattern is None else f"words pattern {pattern}", keys)
        return _Request(line, _each("word", lambda text: text.split()[0]))

    @_call
    def new_game(self, /, game: str = "scramble", **keys: Value) -> _Request[int]:
        """Gives the seed."""
        return _Request(_with_keys(f"newgame {game}", keys), lambda reply: reply.number("seed"))

    @_call
    def position(
        self, /, board: Sequence[str], racks: Sequence[str], **keys: Value
    ) -> _Request[None]:
        """Set up a Scramble position, from rows and racks as `State` has them."""
        command = f"position board {'/'.join(board)} racks {'/'.join(r or '-' for r in racks)}"
        return _Request(_with_keys(command, keys), _nothing)

    @_call
    def play(self, /, move: Move | str, **keys: Value) -> _Request[int]:
        """Gives the points. In Boggle `"pass"` is a word, and the `Move` from `go` is a pass."""
        line = "pass" if _is_pass(move) else f"play {_move_text(move)}"
        return _Request(_with_keys(line, keys), _points)

    @_call
    def try_move(self, /, move: Move | str, **keys: Value) -> _Request[int]:
        """Gives the points that `play` would, and changes nothing."""
        if _is_pass(move):  # it scores nothing, whereas `try pass` may score the word
            return _Request("isready", _points)
        return _Request(_with_keys(f"try {_move_text(move)}", keys), _points)

    @_call
    def pass_turn(self, /, **keys: Value) -> _Request[None]:
        return _Request(_with_keys("pass", keys), _nothing)

    @_call
    def resign(self, /, **keys: Value) -> _Request[None]:
        """Give the game up, for the mover or for `player`."""
        return _Request(_with_keys("resign", keys), _nothing)

    @_call
    def clock(self, /, control: str, **keys: Value) -> _Request[None]:
        """Start the clocks, as at `25:00+0`, or with each seat's milliseconds in `left`."""
        return _Request(_with_keys(f"clock {control}", keys), _nothing)

    @_call
    def tables(self, /) -> _Request[list[str]]:
        return _Request("tables", _each("table", str))

    @_call
    def undo(self, /) -> _Request[None]:
        return _Request("undo", _nothing)

    @_call
    def goto(self, /, ply: int | None = None) -> _Request[int]:
        """Go to the position after so many moves, or after the last. Gives how many there are."""
        return _Request(
            f"goto {'end' if ply is None else ply}", lambda reply: reply.number("plies")
        )

    @_call
    def go(
        self,
        /,
        on_info: Callable[[Info], object] | None = None,
        searchmoves: Sequence[Move | str] | str = (),
        **limits: Value,
    ) -> _Request[Move]:
        """Choose a move, of all or of `searchmoves`. `infinite=True` lasts until `stop`."""
        on_data = _reporter("info multipv ", Info.parse, on_info)
        return _Request(_with_keys("go", limits) + _among(searchmoves), _best_move, on_data)

    @_call
    def genmove(
        self, /, searchmoves: Sequence[Move | str] | str = (), **limits: Value
    ) -> _Request[Move]:
        """Choose a move, and play it."""
        return _Request(_with_keys("genmove", limits) + _among(searchmoves), _best_move)

    @_call
    def review(
        self, /, on_move: Callable[[MoveReview], object] | None = None, **limits: Value
    ) -> _Request[Review]:
        """Judge a game's moves, within the limits for each move. `on_move` is given each."""
        on_data = _reporter("review ", MoveReview.parse, on_move)
        return _Request(_with_keys("review", limits), Review.parse, on_data)

    @_call
    def moves(self, /, most: int | None = None) -> _Request[list[Move]]:
        return _Request("moves" if most is None else f"moves {most}", _each("move", Move.parse))

    @_call
    def perft(self, /, depth: int) -> _Request[int]:
        return _Request(f"perft {depth}", lambda reply: reply.number("nodes"))

    @_call
    def divide(self, /, depth: int) -> _Request[dict[Move, int]]:
        """Gives each first move's share of `perft`."""
        return _Request(
            f"divide {depth}",
            lambda reply: {
                move: int(value_after("nodes", rest))
                for move, rest in map(_take_move, reply.lines("move"))
            },
        )

    @_call
    def state(self, /, player: int | None = None) -> _Request[State]:
        return _Request(f"state player {player}" if player else "state", State.parse)

    @_call
    def tiles(self, /, player: int | None = None) -> _Request[list[Tile]]:
        return _Request(f"tiles player {player}" if player else "tiles", _each("tile", Tile.parse))

    @_call
    def show(self, /) -> _Request[str]:
        return _Request("show", _text)

    @_call
    def record(self, /) -> _Request[list[str]]:
        return _Request("record", lambda reply: reply.lines("record"))

    @_call
    def position_cgp(self, /, line: str) -> _Request[list[str]]:
        """Set up a crossword position, whose mover becomes player 1. Gives the warnings."""
        return _Request(f"position cgp {line}", lambda reply: reply.lines("warning"))

    @_call
    def read_gcg(self, /, contents: bytes | str) -> _Request[list[str]]:
        """Replace the crossword game with a GCG file's, of up to 49,000 bytes. Gives warnings."""
        text = base64.b64encode(contents.encode() if isinstance(contents, str) else contents)
        return _Request(f"gcg-read {text.decode()}", lambda reply: reply.lines("warning"))

    @_call
    def write_gcg(self, /) -> _Request[str]:
        return _Request("gcg-write", lambda reply: _text(reply) + "\n")

    @_call
    def exchange(self, /, tiles: str) -> _Request[None]:
        return _Request(f"play exchange {tiles}", _nothing)

    @_call
    def challenge(self, /) -> _Request[bool]:
        """Challenge the last play. Tells whether it was a phony, and came off."""
        return _Request("challenge", lambda reply: value_after("phony", reply.final) == "yes")

    @_call
    def verdict(self, /, phony: bool, **keys: Value) -> _Request[None]:
        """Enter a challenge that was decided elsewhere. A valid play may gain `points`."""
        return _Request(_with_keys(f"verdict phony {'yes' if phony else 'no'}", keys), _nothing)

    @_call
    def rack(self, /, tiles: str, **keys: Value) -> _Request[None]:
        """Give the mover, or another `player`, these of the unseen tiles."""
        return _Request(_with_keys(f"rack {tiles or '-'}", keys), _nothing)

    @_call
    def penalty(self, /, points: int, player: int) -> _Request[None]:
        """Take points from a player for overtime."""
        return _Request(f"penalty {points} player {player}", _nothing)

    @_call
    def note(self, /, line: str) -> _Request[None]:
        """Add a line to the note on the last move."""
        return _Request(f"note {line}", _nothing)

    @_call
    def tag(self, /, name: str, text: str) -> _Request[None]:
        """Name the game or a player: `name` is such as `title` or `player1`."""
        return _Request(f"tag {name} {text}", _nothing)

    @_call
    def boggle_state(self, /, player: int | None = None) -> _Request[Round]:
        """The whole round, or as much as one player may know."""
        return _Request(f"state player {player}" if player else "state", Round.parse)

    @_call
    def boggle_missed(self, /, player: int = 1) -> _Request[list[Word]]:
        """The words that a player has not found, common ones first."""

        def read(reply: Reply) -> list[Word]:
            lines = reply.lines("missed")
            return [
                Word.parse(line) for line in lines if value_after("player", line) == str(player)
            ]

        return _Request("review", read)

    @_call
    def boggle_path(self, /, word: str, **keys: Value) -> _Request[list[Cell]]:
        return _Request(_with_keys(f"boggle-path {word}", keys), lambda reply: _path(reply.final))

    @_call
    def boggle_draw(self, /, word: str, **keys: Value) -> _Request[str]:
        return _Request(_with_keys(f"boggle-draw {word}", keys), _text)

    @_call
    def boggle_solve(self, /, **keys: Value) -> _Request[list[Word]]:
        return _Request(_with_keys("boggle-solve", keys), _each("word", Word.parse))

    @_call
    def boggle_score(self, /, **keys: Value) -> _Request[Score]:
        return _Request(_with_keys("boggle-score", keys), lambda reply: Score.parse(reply.final))

    @_call
    def boggle_optimize(
        self, /, on_info: Callable[[ScoredTray], object] | None = None, **keys: Value
    ) -> _Request[ScoredTray]:
        """Search for the best tray. `on_info` is given each better one."""
        line = _with_keys("boggle-optimize", keys)
        on_data = _reporter("info tray ", ScoredTray.parse, on_info)
        return _Request(line, lambda reply: ScoredTray.parse(reply.final), on_data)


class Process:
    """A program's stdin and stdout as lines. Threads move them, so neither side can block.

    The program is ended and reaped by `close`, by garbage collection, or when Python exits.
    """

    def __init__(self, command: Command) -> None:
        arguments = _arguments(command)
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


class Engine(_Calls):
    """A running engine: `command`, or else the one that `find_engine` gives.

    `timeout` is the seconds that a command may take, or None for no limit. An engine that
    exceeds it is ended. Only `stop` and `close` may be called from a second thread.
    """

    def __init__(self, command: Command | None = None, timeout: float | None = 60) -> None:
        self.timeout = timeout
        self.process = Process(find_engine() if command is None else command)
        self._lock = threading.Lock()
        self._unanswered = Counter[str]()  # by table
        try:
            self._learn(self.send("wgi"))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.process.close()

    def send(self, line: str, on_data: Callable[[str], object] | None = None) -> Reply:
        """Run any command. `on_data` is given each data line as it comes."""
        _require_one_command(line)
        deadline = None if self.timeout is None else time.monotonic() + self.timeout
        stale = self._write(line)  # replies to `stop`, or to interrupted commands
        table, data = _table_of(line), []
        try:
            while stale:
                stale -= is_final(self._read(table, deadline))
            while not is_final(received := self._read(table, deadline)):
                data.append(received)
                if on_data:
                    on_data(received)
        except EngineTimeoutError:
            self.close()
            raise
        except BaseException:
            self._write(_stop_for(line))
            raise
        return _reply(data, received)

    def stop(self) -> None:
        """Cut the running search short. Call it from `on_info` or from another thread."""
        self._write("stop")

    def table(self, name: str) -> Table:
        return Table(self, _prefix_for(name))

    def _run(self, request: _Request[_T]) -> _T:
        return request.read(self.send(request.line, request.on_data))

    def _write(self, line: str) -> int:
        """Returns how many commands before this one, at its table, have no final line yet."""
        with self._lock:
            self.process.write(line)
            self._unanswered[_table_of(line)] += 1
            return self._unanswered[_table_of(line)] - 1

    def _read(self, table: str, deadline: float | None) -> str:
        """The table's next line, less its prefix. Other tables' lines can only be stale."""
        while True:
            left = None if deadline is None else deadline - time.monotonic()
            if left is not None and left <= 0:
                raise EngineTimeoutError("the engine did not finish in time")
            line = self.process.read(left)
            if is_final(line):
                with self._lock:
                    self._unanswered -= Counter([_table_of(line)])
            if _table_of(line) == table:
                return _unaddressed(line)


class Table(_Calls):
    """One of an `Engine`'s games, or a seat at one. `set_option` or `new_game` opens it."""

    def __init__(self, engine: Engine, prefix: str) -> None:
        self._engine, self._prefix = engine, prefix

    def seat(self, player: int) -> Table:
        """The table as one player may use it. Its `send` is safe for any line that they type."""
        return Table(self._engine, f"{self._prefix}/{player:d}")

    def send(self, line: str, on_data: Callable[[str], object] | None = None) -> Reply:
        return self._engine.send(f"{self._prefix} {line}", on_data)

    def stop(self) -> None:
        self._engine._write(_stop_for(self._prefix))

    def close(self) -> None:
        """End the table. The engine goes on."""
        self.send("close")

    def _run(self, request: _Request[_T]) -> _T:
        return request.read(self.send(request.line, request.on_data))


class AsyncEngine(_Calls):
    """An `Engine` for asyncio, whose calls are awaited: `async with AsyncEngine() as engine`.

    Calls from several tasks run in turn at each table. Cancelling one stops its search.
    """

    process: asyncio.subprocess.Process

    def __init__(self, command: Command | None = None, timeout: float | None = 60) -> None:
        self.timeout = timeout
        self._arguments = _arguments(find_engine() if command is None else command)
        self._calls: dict[str, deque[asyncio.Queue[str | None]]] = {}  # unanswered, by table
        self._turns = weakref.WeakValueDictionary[str, asyncio.Lock]()
        self._has_ended = False

    async def start(self) -> AsyncEngine:
        """For use without `async with`. End the engine with `close`."""
        pipe = asyncio.subprocess.PIPE
        try:
            self.process = await asyncio.create_subprocess_exec(
                *self._arguments, stdin=pipe, stdout=pipe, limit=_LONGEST_REPLY_LINE
            )
        except OSError as error:
            raise EngineGoneError(f"cannot start {self._arguments[0]}: {error.strerror}") from error
        assert self.process.stdin and self.process.stdout
        self._input = self.process.stdin
        self._drainer = asyncio.create_task(self._drain(self.process.stdout))
        try:
            self._learn(await self.send("wgi"))
        except BaseException:
            await self.close()
            raise
        return self

    async def __aenter__(self) -> AsyncEngine:
        return await self.start()

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._write("quit")
        self._input.close()
        try:
            await asyncio.wait_for(self.process.wait(), SECONDS_TO_QUIT)
        except asyncio.TimeoutError:
            # It may have ended in the meantime.
            with contextlib.suppress(ProcessLookupError):
                self.process.kill()
            await self.process.wait()

    async def send(self, line: str, on_data: Callable[[str], object] | None = None) -> Reply:
        """Run any command. `on_data` is given each data line as it comes."""
        _require_one_command(line)
        # A lock lives as long as someone holds it or waits for it.
        async with self._turns.setdefault(_table_of(line), asyncio.Lock()):
            try:
                return await asyncio.wait_for(self._exchange(line, on_data), self.timeout)
            except asyncio.TimeoutError:
                await self.close()
                raise EngineTimeoutError("the engine did not finish in time") from None

    def stop(self) -> None:
        """Cut the running search short. Call it from `on_info` or from another task."""
        self._write("stop")

    def table(self, name: str) -> AsyncTable:
        return AsyncTable(self, _prefix_for(name))

    async def _run(self, request: _Request[_T]) -> _T:
        return request.read(await self.send(request.line, request.on_data))

    async def _exchange(self, line: str, on_data: Callable[[str], object] | None) -> Reply:
        lines, data = self._write(line), []
        try:
            while (received := await lines.get()) is not None and not is_final(received):
                data.append(received)
                if on_data:
                    on_data(received)
        except BaseException:
            self._write(_stop_for(line))
            raise
        if received is None:
            await self.close()
            raise EngineGoneError(f"the engine ended with status {self.process.returncode}")
        return _reply(data, received)

    def _write(self, line: str) -> asyncio.Queue[str | None]:
        """Returns where the reply's lines will come, or None if the engine ends first."""
        lines: asyncio.Queue[str | None] = asyncio.Queue()
        if self._has_ended or self._input.is_closing():
            lines.put_nowait(None)
        else:
            self._input.write(line.encode() + b"\n")
            self._calls.setdefault(_table_of(line), deque()).append(lines)
        return lines

    async def _drain(self, pipe: asyncio.StreamReader) -> None:
        """Reads all the time, since a process with unread output cannot be waited for."""
        try:
            async for raw in pipe:
                line = raw.decode(errors="replace").rstrip("\r\n")
                if calls := self._calls.get(_table_of(line)):
                    (calls.popleft() if is_final(line) else calls[0]).put_nowait(_unaddressed(line))
                    if not calls:
                        del self._calls[_table_of(line)]
        finally:
            self._has_ended = True
            for calls in self._calls.values():
                for lines in calls:
                    lines.put_nowait(None)


class AsyncTable(_Calls):
    """A `Table` of an `AsyncEngine`. A call at one table waits for none at another."""

    def __init__(self, engine: AsyncEngine, prefix: str) -> None:
        self._engine, self._prefix = engine, prefix

    def seat(self, player: int) -> AsyncTable:
        return AsyncTable(self._engine, f"{self._prefix}/{player:d}")

    async def send(self, line: str, on_data: Callable[[str], object] | None = None) -> Reply:
        return await self._engine.send(f"{self._prefix} {line}", on_data)

    def stop(self) -> None:
        self._engine._write(_stop_for(self._prefix))

    async def close(self) -> None:
        await self.send("close")

    async def _run(self, request: _Request[_T]) -> _T:
        return request.read(await self.send(request.line, request.on_data))


def _address(line: str) -> re.Match[str]:
    """Its groups are `@NAME/SEAT` and `@NAME`, where the line has them."""
    return cast("re.Match[str]", _ADDRESS.match(line))


def _table_of(line: str) -> str:
    return _address(line)[2] or ""


def _unaddressed(line: str) -> str:
    return line[_address(line).end() :]


def _stop_for(line: str) -> str:
    return f"{_address(line)[1] or ''} stop".lstrip()


def _prefix_for(name: str) -> str:
    if not (name.isprintable() and re.fullmatch("[^ /]+", name)):
        raise ValueError(f"{name!r} is not one word with no slash")
    return f"@{name}"


def _time_left(reply: Reply) -> list[int] | None:
    times = (value_after("left", line).split("/") for line in reply.lines("clock"))
    return [int(left) for each in times for left in each] or None


def _arguments(command: Command) -> list[str | os.PathLike[str]]:
    return [command] if isinstance(command, str | os.PathLike) else list(command)


def _require_one_command(line: str) -> None:
    if "\n" in line or "\r" in line or line.lstrip("\ufeff \t")[:1] in ("", "#"):
        raise ValueError(f"{line!r} is not exactly one command")


def _reply(data: list[str], final: str) -> Reply:
    if final.partition(" ")[0] == "error":
        code, _, message = final.removeprefix("error ").partition(" ")
        raise CommandError(code, message)
    return Reply(data, final)


def _nothing(_: Reply) -> None:
    pass


def _text(reply: Reply) -> str:
    return "\n".join(reply.lines("text"))


def _points(reply: Reply) -> int:
    return int(value_after("points", reply.final, "0"))


def _best_move(reply: Reply) -> Move:
    return Move.parse(reply.final.partition(" ")[2])


def _each(kind: str, parse: Callable[[str], _T]) -> Callable[[Reply], list[_T]]:
    return lambda reply: [parse(line) for line in reply.lines(kind)]


def _reporter(
    start: str, parse: Callable[[str], _T], listener: Callable[[_T], object] | None
) -> Callable[[str], None]:
    """An `on_data` that gives `listener` the lines that begin with `start`, parsed."""

    def on_data(line: str) -> None:
        if listener and line.startswith(start):
            listener(parse(line))

    return on_data


def _take_move(text: str) -> tuple[Move, str]:
    """The move that `text` starts with, and the rest. A word of blanks could be taken for a key."""
    rest = _MOVE.sub("", text)
    points = value_after("points", re.split(" (?:best|pv) ", rest)[0], "0")
    return Move(text.removesuffix(rest), int(points)), rest


def _path(text: str) -> list[Cell]:
    return [(int(row), int(column)) for row, column in re.findall(r"<(\d+),(\d+)>", text)]


def _move_text(move: Move | str) -> str:
    return move.text if isinstance(move, Move) else move


def _is_pass(move: Move | str) -> bool:
    return isinstance(move, Move) and move.text == "pass"


def _among(moves: Sequence[Move | str] | str) -> str:
    text = moves if isinstance(moves, str) else ", ".join(map(_move_text, moves))
    return f" searchmoves {text}" if text else ""


def _with_keys(command: str, keys: dict[str, Value]) -> str:
    words = [command]
    for key, value in keys.items():
        if key in ("infinite", "probability"):
            words += [key] if value else []
        elif isinstance(value, bool):
            words += [key, "on" if value else "off"]
        elif isinstance(value, list | tuple):
            words += [key, "/".join(map(str, value))]
        else:
            words += [key, str(value)]
    return " ".join(words)
