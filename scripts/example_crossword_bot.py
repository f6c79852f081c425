#!/usr/bin/env python3
"""A rival engine for crossword that makes the highest-scoring play. Copy it to start your own.

It knows only the commands of "Playing in a match" in protocol.md, and imports nothing from this
project. Try `tilewright compliance --game crossword "python3 scripts/example_crossword_bot.py"`.
"""

import gc
import math
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

# The top left quarter of each named layout, with its middle row and column.
QUARTERS = {
    "standard": "T..2...T/.D...3../..D...2./2..D...2/....D.../.3...3../..2...2./T..2...D",
    "super": "Q..2...T..2/.D..3...D../..D..4...D./2..T..2...T/.3..D...3../..4..D...2./"
    "...2..D...2/T......D.../.D..3...3../..D..2...2./2..T..2...D",
}
LETTER_FACTORS = {"2": 2, "3": 3, "4": 4}
WORD_FACTORS = {"D": 2, "T": 3, "Q": 4}
EMPTY, BLANK, END = ".", "?", ""

Square = tuple[int, int]
ACROSS, DOWN = (0, 1), (1, 0)


class Trie(dict[str, "Trie"]):
    """What may follow a prefix, by tile. A word's node has the key END."""

    __slots__ = ()


def tiles_of(text: str) -> list[str]:
    """A tile of several letters is in brackets, and so may be a letter that could start one."""
    if "[" not in text:
        return list(text)
    return [tile[1] if len(tile) == 3 else tile for tile in re.findall(r"\[.*?\]|.", text)]


def premiums_of(layout: str) -> dict[Square, str]:
    rows = layout.upper().strip("/").split("/")
    if layout in QUARTERS:
        rows = [row + row[-2::-1] for row in QUARTERS[layout].split("/")]
        rows += rows[-2::-1]
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}


def step(square: Square, direction: Square, count: int = 1) -> Square:
    return square[0] + count * direction[0], square[1] + count * direction[1]


class Bot:
    def __init__(self) -> None:
        self.values: dict[str, int] = {}
        self.tile_count = 0
        self.letters: dict[str, str] = {}
        """The letter that each tile on a board stands for, blanks included."""
        self.blanks: dict[str, str] = {}
        self.words = Trie()
        self.rules: dict[str, str] = {}
        self.premiums: dict[Square, str] = {}
        self.board: dict[Square, str] = {}
        self.rack: Counter[str] = Counter()
        self.zeros = 0
        self.operations: dict[str, str] = {}
        self.deadline = math.inf

    def answer(self, line: str) -> str:
        # Letter case matters in a position, where lower case is a blank.
        match line.split():
            case ["wgi"]:
                return "id name Example crossword bot\nid author Tilewright\nid protocol 1\nwgiok"
            case ["isready"]:
                return "readyok"
            case ["setoption", "name", name, "value", _, *_]:
                self.set_option(name, line.split(maxsplit=4)[4])
            case ["newgame", "crossword", *keys]:
                self.rules = pairs(keys)
                self.premiums = premiums_of(self.rules["layout"])
            case ["position", "cgp", rows, racks, _scores, zeros, *operations]:
                self.set_board(rows)
                self.rack, self.zeros = Counter(tiles_of(racks.split("/")[0])), int(zeros)
                self.operations = dict(re.findall(r"(\w+) ?([^;]*);", " ".join(operations)))
            case ["go", *limits]:
                self.set_deadline(pairs(limits))
                return "bestmove " + self.choose()
            case ["quit"]:
                pass
            case _:
                return "error unknown-command this bot only plays crossword matches"
        return "ok"

    def set_option(self, name: str, path: str) -> None:
        if name == "Tiles":
            self.values, self.tile_count = {}, 0
            for text, count, value in map(str.split, Path(path).read_text("utf-8").splitlines()):
                tile = text if len(text) == 1 else f"[{text}]"
                self.values[tile] = int(value)
                self.tile_count += int(count)
                self.blanks[tile] = tile.lower() if tile.lower() != tile else f"[?{text}]"
                self.letters |= {tile: tile, self.blanks[tile]: tile}
        elif name == "Lexicon":
            self.words = Trie()
            for word in Path(path).read_text("utf-8").split():
                node = self.words
                for tile in tiles_of(word):
                    if tile not in node:
                        node[tile] = Trie()
                    node = node[tile]
                node[END] = self.words
        else:
            raise ValueError("this bot's options are Tiles and Lexicon")

    def set_board(self, rows: str) -> None:
        rows = re.sub(r"\d+", lambda gap: EMPTY * int(gap[0]), rows)
        self.board = {
            (r, c): tile
            for r, row in enumerate(rows.split("/"))
            for c, tile in enumerate(tiles_of(row))
            if tile != EMPTY
        }

    def set_deadline(self, limits: dict[str, str]) -> None:
        """Half of a move's time, or a twentieth of the clock."""
        shares = [
            int(limits[key]) / n for key, n in [("movetime", 2), ("time", 20)] if key in limits
        ]
        self.deadline = time.monotonic() + min(shares, default=math.inf) / 1000

    def choose(self) -> str:
        may_challenge = self.rules["challenge"] != "void" and "lmt" in self.operations
        if may_challenge and not all(map(self.is_word, self.words_on_board())):
            return "challenge"
        unseen = self.tile_count - len(self.board) - self.rack.total()
        if unseen == 0 or self.zeros >= int(self.rules.get("maxzeros", 6)):
            return "pass"
        if best := max(self.plays(), default=None):
            return best[1]
        in_bag = unseen - int(self.rules["racksize"])
        if in_bag >= max(int(self.rules.get("exchangemin", 7)), self.rack.total()):
            return "exchange " + "".join(self.rack.elements())
        return "pass"

    def run(self, square: Square, direction: Square, way: int) -> list[str]:
        """The tiles that follow a square (way 1) or lead up to it (way -1), in reading order."""
        tiles = []
        while (square := step(square, direction, way)) in self.board:
            tiles.append(self.board[square])
        return tiles[::way]

    def words_on_board(self) -> Iterator[list[str]]:
        for square, tile in self.board.items():
            for direction in ACROSS, DOWN:
                if not self.run(square, direction, -1) and (rest := self.run(square, direction, 1)):
                    yield [tile, *rest]

    def is_word(self, tiles: list[str]) -> bool:
        node = self.words
        for tile in tiles:
            if self.letters[tile] not in node:
                return False
            node = node[self.letters[tile]]
        return END in node

    def plays(self) -> Iterator[tuple[int, str]]:
        """Every play that there is time to find, after its points."""
        height, width = step(max(self.premiums), (1, 1))
        beside = {step(at, way, n) for at in self.board for way in (ACROSS, DOWN) for n in (1, -1)}
        anchors = beside - self.board.keys() or {(height // 2, width // 2)}
        for direction in ACROSS, DOWN:
            for start in self.premiums:
                reach = (step(start, direction, n) for n in range(self.rack.total() + 1))
                is_near = start in self.board or not anchors.isdisjoint(reach)
                if is_near and step(start, direction, -1) not in self.board:
                    row, column = start[0] + 1, chr(ord("A") + start[1])
                    place = f"{row}{column}" if direction == ACROSS else f"{column}{row}"
                    for word in self.extend(start, direction, anchors, self.words, [], False):
                        yield self.points(start, direction, word), f"{place} {self.text_of(word)}"

    def extend(
        self,
        square: Square,
        direction: Square,
        anchors: set[Square],
        node: Trie,
        word: list[str],
        is_anchored: bool,
    ) -> Iterator[list[str]]:
        """The words that begin with `word`, whose next tile would go on `square`."""
        onward = step(square, direction), direction, anchors
        if square in self.board:
            tile = self.board[square]
            if (letter := self.letters[tile]) in node:
                yield from self.extend(*onward, node[letter], [*word, tile], is_anchored)
            return
        if END in node and is_anchored and len(word) > 1:
            yield word
        if square not in self.premiums or time.monotonic() > self.deadline:
            return
        before, after = (self.run(square, (direction[1], direction[0]), way) for way in (-1, 1))
        for letter, child in node.items():
            for held, tile in (letter, letter), (BLANK, self.blanks.get(letter, END)):
                if not (letter and self.rack[held]):
                    continue
                if (before or after) and not self.is_word([*before, tile, *after]):
                    continue
                self.rack[held] -= 1
                yield from self.extend(
                    *onward, child, [*word, tile], is_anchored or square in anchors
                )
                self.rack[held] += 1

    def text_of(self, word: list[str]) -> str:
        """Where there is a tile LL, two tiles L are told from it by brackets."""
        has_long_tiles = any(len(tile) > 1 for tile in self.values)
        return "".join(f"[{tile}]" if has_long_tiles and len(tile) == 1 else tile for tile in word)

    def points(self, start: Square, direction: Square, word: list[str]) -> int:
        main, factor, crosses, placed = 0, 1, 0, 0
        for count, tile in enumerate(word):
            square, value = step(start, direction, count), self.values.get(tile, 0)
            if square not in self.board:
                mark, cross = self.premiums[square], (direction[1], direction[0])
                value *= LETTER_FACTORS.get(mark, 1)
                factor *= WORD_FACTORS.get(mark, 1)
                placed += 1
                if others := self.run(square, cross, -1) + self.run(square, cross, 1):
                    total = value + sum(self.values.get(other, 0) for other in others)
                    crosses += total * WORD_FACTORS.get(mark, 1)
            main += value
        bingo = int(self.rules["bingo"]) if placed == int(self.rules["racksize"]) else 0
        return main * factor + crosses + bingo


def pairs(words: list[str]) -> dict[str, str]:
    return dict(zip(words[::2], words[1::2], strict=True))


def main() -> None:
    # Looking through the trie for garbage would take longer than a move may.
    gc.disable()
    bot = Bot()
    for received in sys.stdin.buffer:
        line = received.decode("utf-8-sig", errors="replace").strip()
        if not line or line.startswith("#"):
            continue
        try:
            answer = bot.answer(line)
        except OSError as error:
            answer = f"error file {error}"
        except (LookupError, ValueError) as error:
            answer = f"error bad-value {error}"
        sys.stdout.buffer.write(answer.encode() + b"\n")
        sys.stdout.buffer.flush()
        if line == "quit":
            break


if __name__ == "__main__":
    main()
