"""Oversized commands, and the files that they name."""

from __future__ import annotations

import contextlib
import gzip
import itertools
import random
import string
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from wgi import is_final

from .engine import SECONDS, Engine, script
from .samples import COMMON_LETTERS, OPENING, klv, kwg

MEGABYTE = b"a" * 1_000_000

Case = tuple[list[bytes], Sequence[str | tuple[str, ...]]]
"""Input, and how its final lines must start."""


def square(side: int, letters: Iterator[str]) -> str:
    return "/".join("".join(itertools.islice(letters, side)) for _ in range(side))


def write_long_lists(folder: Path) -> None:
    parts = ["".join(part) for part in itertools.product(string.ascii_lowercase, repeat=3)]
    for name, starts, middle in [("many", 1150, "word"), ("long", 170, "word" * 14)]:
        with (folder / name).open("w") as file:
            for start in parts[:starts]:
                file.write(f"{middle}{start}\n".join([*parts, ""]))
    for name, endings in [("all", parts[:1000]), ("one", ["0"] * 1000)]:
        rules = "".join(f"SFX A 0 {ending}/A .\n" for ending in endings)
        (folder / f"{name}.aff").write_text(f"SFX A Y 1000\n{rules}")
        stems = parts[:1000] if name == "all" else ["word"] * 1000
        (folder / f"{name}.dic").write_text("1000\n" + "".join(f"{stem}/A\n" for stem in stems))
    (folder / "cells").write_text('word,note\n"fig"' + "," * 100_000_000)
    (folder / "json").write_text('["fig"' + ",0" * 50_000_000 + "]")
    (folder / "deep").write_text("[" * 1_000_000 + "]" * 1_000_000)


def boggle_cases(folder: Path) -> dict[str, Case]:
    draw = random.Random(0)
    as_letters = bytes(ord("A") + byte % 26 for byte in range(256))
    unlike = (draw.randbytes(64).translate(as_letters) + b"\n" for _ in range(1_000_000))
    (folder / "unlike").write_bytes(b"".join(unlike))
    (folder / "most-dice").write_text(("ABCDEFGHIJKLMNO" * 17 + "\n") * 4095 + "Z\n")
    (folder / "more-dice").write_text("AB\n" * 4097)
    (folder / "long-die").write_text("A" * 50_000_000)
    dice, wild = "setoption name Dice value", square(32, itertools.repeat("?"))
    triple = square(32, itertools.repeat("T"))
    return {
        "a 32x32 tray of wild cells": (
            script(
                f"newgame boggle tray {wild} wrap on",
                f"boggle-score tray {wild} scoring values bonus {triple}",
                f"boggle-path {'a' * 64} tray {wild} scoring values bonus {triple}",
            ),
            ["error limit"] * 3,
        ),
        "a row of wild cells": (script(f"boggle-solve tray {'?' * 12}/"), ["ok words"]),
        "60 million beginnings of words": (
            script(
                f"setoption name Lexicon value {folder}/unlike", "newgame boggle", "check zebra"
            ),
            ["ok words", "error limit", "ok valid no"],
        ),
        "a million faces, and a word that needs one twice": (
            script(f"{dice} {folder}/most-dice", "newgame boggle size 32x32 contains dazzled"),
            ["ok dice 4096", "error limit"],
        ),
        "too many dice, and too long a die": (
            script(f"{dice} {folder}/more-dice", f"{dice} {folder}/long-die"),
            ["error limit"] * 2,
        ),
        "8 players on a 32x32 tray": (
            script(
                "newgame boggle size 32x32 dice derived players 8 wrap on",
                *(f"genmove level club player {1 + turn % 8}" for turn in range(80)),
                "review",
            ),
            ["ok", *["bestmove"] * 80, "ok count"],
        ),
    }


def crossword_cases(folder: Path) -> dict[str, Case]:
    alphabet = range(1, 27)
    (folder / "endless.kwg").write_bytes(kwg([alphabet] * 40))
    (folder / "polish.kwg").write_bytes(kwg([*[alphabet] * 4, range(1, 9), *COMMON_LETTERS[:7]]))
    (folder / "polish.klv2").write_bytes(klv(33, 6))
    (folder / "long.klv2").write_bytes(klv(2, 8).replace(b"\0\0\x80\0", b"\1\0\x80\0"))
    (folder / "leaves.gz").write_bytes(gzip.compress(b"A,1\n" * 250_000) * 2_000)
    (folder / "row.csv").write_text("A,1" + "," * 10_000_000)
    words, weights = "setoption name Lexicon value", "setoption name Weights value"
    operations = "".join(f" x{number};" for number in range(65))
    return {
        "a KWG of 26 to the 40th words": (script(f"{words} {folder}/endless.kwg"), ["error limit"]),
        "a KWG of more words than Polish has, and a game": (
            script(f"{words} {folder}/polish.kwg", "newgame crossword", "go nodes 1"),
            ["ok words 3655808", "ok", "bestmove"],
        ),
        "every Polish leave, and leaves that never end": (
            script(
                "setoption name Tiles value polish",
                *(f"{weights} {folder}/{name}" for name in ["polish.klv2", "long.klv2"]),
            ),
            ["ok", "ok", "error file"],
        ),
        "leaves of 2 GB, without end, and in a 10 MB row": (
            script(
                f"{weights} {folder}/leaves.gz",
                f"{weights} /dev/zero",
                f"{weights} {folder}/row.csv",
            ),
            ["error limit", "error file", "error file"],
        ),
        "a layout of 240x240, and a CGP of 65 operations or 30,000 rows": (
            script(
                f"newgame crossword layout {square(240, itertools.repeat('.'))}",
                "newgame crossword",
                OPENING + operations,
                f"position cgp {'1/' * 30_000} / 0/0 0",
            ),
            ["error", "ok", "error limit", "error bad-position"],
        ),
    }


def table_cases() -> dict[str, Case]:
    tables = script(*(f"@{number} newgame size 2x2" for number in range(100_001)))
    games = script(*(f"@{number} newgame crossword" for number in range(100)))
    searches = script(*(f"@{number} go nodes 20" for number in range(100)))
    return {
        "100,001 tables": (tables, [*["ok"] * 100_000, "error limit"]),
        "100 tables that search at once": (games + searches, ["ok"] * 100 + ["bestmove"] * 100),
        "a table's name and a seat of 60,000 characters": (
            script(f"@{'a' * 60_000} newgame", f"@a/{'9' * 60_000} pass"),
            ["error"] * 2,
        ),
    }


def siu_cases() -> dict[str, Case]:
    long_line = [b"position ", *[MEGABYTE] * 100, b"\n"]
    too_many = script(
        f"{OPENING} moves{' pass' * 1001}", OPENING, f"go gen searchmoves{' pass' * 1001}"
    )
    return {
        "a 100 MB line of SIU": (long_line, ["info string error bad-position"]),
        "1,001 moves of SIU": (too_many, [*["info string error bad-move"] * 2, "bestmove none"]),
        "5 MB of SIU behind a search": (
            [*script(OPENING, "go sim nodes 2000"), b"siunewgame\n" * 500_000],
            ["bestmove"],
        ),
    }


def hostile_cases(folder: Path) -> dict[str, Case]:
    (folder / "runs").write_text("".join("A" * length + "\n" for length in range(1, 65)))
    (folder / "bomb").write_bytes(gzip.compress(b"word\n" * 200_000) * 2_000)
    (folder / "wide").write_text("A" + " 1" * 500_000)
    write_long_lists(folder)
    load, huge = "setoption name Lexicon value", "9" * 30
    refused_and_kept = ["error limit", "ok valid yes"]
    endgame = ["newgame start A1 size 15x15 racksize 8", *["genmove level greedy"] * 17, "go"]
    every_search = ["newgame start A1", "go", "boggle-optimize", *endgame]
    searched = ["ok", "bestmove", "ok", "ok", *["bestmove"] * 18]
    letters = iter(random.Random(0).choices("EEEAAIIOSSTTRNLDPCMG", k=1024))
    return {
        "a 100 MB line": ([*[MEGABYTE] * 100, b"\n"], ["error limit"]),
        "a list that never ends": (script(f"{load} /dev/zero"), ["error limit"]),
        "a gzip file of 2 GB": (script(f"{load} {folder}/bomb"), ["error limit"]),
        "20 million words": (script(f"{load} {folder}/many", "check zebra"), refused_and_kept),
        "190 million letters": (script(f"{load} {folder}/long", "check zebra"), refused_and_kept),
        "affixes that make a billion words": (script(f"{load} {folder}/all.dic"), ["error limit"]),
        "affixes that make one word for ever": (
            script(f"{load} {folder}/one.dic"),
            ["error limit"],
        ),
        "a 100 MB row of cells": (script(f"{load} {folder}/cells"), ["error file"]),
        "100 MB of JSON": (script(f"{load} {folder}/json"), ["ok words 1"]),
        "JSON nested a million deep": (script(f"{load} {folder}/deep"), ["error file"]),
        "an 8x8 tray of one letter": (
            script(
                f"{load} {folder}/runs", f"boggle-solve tray {square(8, itertools.repeat('A'))}"
            ),
            ["ok", "error limit"],
        ),
        "500,000 columns of tiles": (
            script(f"setoption name Tiles value {folder}/wide"),
            ["error file"],
        ),
        "a 32x32 tray": (script(f"boggle-solve tray {square(32, letters)}"), ["ok words"]),
        **boggle_cases(folder),
        **crossword_cases(folder),
        **table_cases(),
        "perft 9, then stop": (script("newgame", "perft 9", "stop"), ["ok", "error stopped", "ok"]),
        "a pattern of 60,000 stars, and a rack as long": (
            script(f"words pattern {'*' * 60_000}{'?*' * 30}", f"words rack {'?' * 60_000}"),
            ["ok count", "error limit"],
        ),
        "6,000 searchmoves": (
            script("newgame", f"go nodes 100 searchmoves {'A1 a DAY, ' * 6000}pass"),
            ["ok", "bestmove"],
        ),
        "the largest table": (
            script("setoption name Hash value 512", "setoption name Hash value 513", *endgame),
            ["ok", "error bad-value", "ok", *["bestmove"] * 18],
        ),
        **{
            f"{first} and then {second}": (
                script(f"setoption name {first}", f"setoption name {second}", *every_search),
                [*[("ok", "error limit")] * 2, *searched],
            )
            for threads, mib in [(256, 512), (256, 300), (8, 400), (4, 512)]
            for first, second in itertools.permutations(
                [f"Threads value {threads}", f"Hash value {mib}"]
            )
        },
        "numbers too large": (
            script(f"newgame seed {huge}", f"newgame size {huge}x2", f"go nodes {huge}"),
            ["error bad-value"] * 3,
        ),
    }


def check_commands(program: Path) -> Iterator[tuple[bool, str]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, case in hostile_cases(Path(folder)).items():
            yield check_case(name, case, Engine(program))
    for name, case in siu_cases().items():
        yield check_case(name, case, Engine(program, "siu"))


def check_case(name: str, case: Case, engine: Engine) -> tuple[bool, str]:
    chunks, expected = case
    with contextlib.closing(engine):
        began, alarm = time.monotonic(), threading.Timer(SECONDS, engine.process.kill)
        alarm.start()
        replies = (line.decode().strip() for line in engine.run(chunks))
        bare = (line.partition(" ")[2] if line.startswith("@") else line for line in replies)
        finals = [line for line in bare if is_final(line) or line.startswith("info string error")]
        alarm.cancel()
    holds = len(finals) == len(expected) and all(map(str.startswith, finals, expected))
    return holds, f"{name}: {time.monotonic() - began:.2f} s, {finals[-1]:.60}"
