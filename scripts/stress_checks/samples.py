"""Sound inputs of any size."""

from __future__ import annotations

import itertools
import json
import struct
from collections.abc import Sequence

EMPTY_BOARD = "/".join(["15"] * 15)
OPENING = f"position cgp {EMPTY_BOARD} DINNVWY/ 0/0 0"
ENDS_WORD, IS_LAST = 1 << 23, 1 << 22
COMMON_LETTERS = [[5], [1], [9], [15], [14], [18], [20], [19]]
"""As places in a word graph: E, A, I, O, N, R, T and S."""


def kwg(places: Sequence[Sequence[int]]) -> bytes:
    """Every word that has one of each place's letters, which count from 1."""
    nodes = [IS_LAST | 1]
    for number, letters in enumerate(places, 1):
        rest = ENDS_WORD if number == len(places) else len(nodes) + len(letters)
        nodes += [letter << 24 | rest for letter in letters]
        nodes[-1] |= IS_LAST
    return struct.pack(f"<{len(nodes)}I", *nodes)


def klv(kinds: int, longest: int) -> bytes:
    """Every leave of so many kinds of tile, each worth 0."""
    nodes, leaves = [IS_LAST | 1], 1
    for length in range(1, longest + 1):
        for tile in range(kinds):
            child = 1 + length * kinds + tile if length < longest else 0
            nodes.append(tile << 24 | ENDS_WORD | child)
        nodes[-1] |= IS_LAST
        leaves = leaves * (kinds + length) // length
    graph = struct.pack(f"<{len(nodes) + 2}I", len(nodes), *nodes, leaves - 1)
    return graph + bytes(4 * (leaves - 1))


def leaves_csv(tiles: str, longest: int) -> bytes:
    lengths = range(1, longest + 1)
    leaves = (itertools.combinations_with_replacement(tiles, length) for length in lengths)
    return ",1\n".join([*map("".join, itertools.chain(*leaves)), ""]).encode()


def gcg(notes: int) -> str:
    turn = "#player1 a Ann\n#player2 b Bo\n>a: DINNVWY 8D WINDY +32 32\n"
    return turn + "#note Keeps N and V.\n" * notes


def suite(rows: int) -> str:
    return "game,position,best\n" + f"crossword,{OPENING},8D WINDY / 8H WINDY\n" * rows


def journal(judgements: int) -> str:
    judgement = {"moves": 12, "mistakes": [], "forecasts": [500] * 12}
    lines = (json.dumps([f"{key:064x}", judgement]) + "\n" for key in range(judgements))
    return '{"format":"tilewright-review"}\n' + "".join(lines)
