#!/usr/bin/env python3
"""Check that hostile input is answered within 1 GiB, or that memory stays flat. Unix only."""

from __future__ import annotations

import argparse
import contextlib
import gzip
import itertools
import json
import random
import resource
import socket
import string
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from wgi import BUILT_ENGINE, is_final

MEMORY_CAP = 1 << 30
SECONDS = 60
"""Only a guard against hangs: the time that each case takes is printed."""
MEGABYTE = b"a" * 1_000_000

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

Case = tuple[list[bytes], Sequence[str | tuple[str, ...]]]
"""Input, and how its final lines must start."""


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


class Engine:
    """A process under the memory cap, fed by a thread so that neither pipe can block the other."""

    def __init__(self, program: Path, *arguments: str) -> None:
        self.process = subprocess.Popen(
            [program, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            preexec_fn=cap_memory,
        )

    def feed(self, chunks: Iterable[bytes]) -> None:
        def write() -> None:
            assert self.process.stdin
            with contextlib.suppress(BrokenPipeError):
                self.process.stdin.writelines(chunks)
                self.process.stdin.flush()

        threading.Thread(target=write, daemon=True).start()

    def converse(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """The replies to `chunks`. They end early if the engine does."""
        assert self.process.stdout
        self.feed(itertools.chain(chunks, [b"isready\n"]))
        for line in self.process.stdout:
            if line == b"readyok\n":
                return
            yield line
        yield b"error the engine died"

    def resident_mib(self) -> float:
        query = ["ps", "-o", "rss=", "-p", str(self.process.pid)]
        return int(subprocess.check_output(query)) / 1024

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def script(*commands: str) -> list[bytes]:
    return [f"{command}\n".encode() for command in commands]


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


def check_hostile_input(program: Path) -> Iterator[tuple[bool, str]]:
    with tempfile.TemporaryDirectory() as folder:
        for name, (chunks, expected) in hostile_cases(Path(folder)).items():
            with contextlib.closing(Engine(program)) as engine:
                began, alarm = time.monotonic(), threading.Timer(SECONDS, engine.process.kill)
                alarm.start()
                replies = (line.decode().strip() for line in engine.converse(chunks))
                finals = list(filter(is_final, replies))
                alarm.cancel()
            holds = len(finals) == len(expected) and all(map(str.startswith, finals, expected))
            yield holds, f"{name}: {time.monotonic() - began:.2f} s, {finals[-1]:.60}"


def file_cases() -> Iterator[tuple[str, str, str, str]]:
    """What a file is, its text, a command line that ends with it, and what that must print."""
    ready, block = "> isready\nreadyok\n", "\n```wgi\n> isready\nreadyok\n```\n"
    for name, text, expected in [
        ("60 million lines", "\n" * 60_000_000, "more than 2000000 lines"),
        ("2 million wrong replies", ready + "ok\n" * 1_999_998, "1 failed"),
        ("20,000 commands", ready * 20_000, "1 passed"),
    ]:
        yield f"a transcript of {name}", text, "transcript t.wgi", expected
    yield "4 MB of Markdown", "*a" * 2_000_000 + block, "transcript t.md", "1 passed"
    yield "60 MB of Markdown", "*a" * 30_000_000 + block, "transcript t.md", "4 MiB"

    match = "match --engine name=a --engine name=b --nodes 1 --pairs 1 --out m --openings o"
    yield "100,000 openings", "A1 a cat\n" * 100_000, match, "Games: 2"
    yield "more openings", "A1 a cat\n" * 100_001, match, "1 to 100000 openings"
    yield "an opening of 60 MB", "pass, " * 10_000_000, match, "longer than"
    yield "a million saved moves", "newgame\n" + "pass\n" * 999_999, "review g", "line 4"
    yield "more saved moves", "newgame\n" + "pass\n" * 3_000_000, "review g", "1000000 commands"
    yield "a match file of one long line", "[" + "0," * 8_000_000 + "0]\n", "report r", "not start"

    header = {"format": "tilewright-proof", "version": 1, "size": "4x4", "score": 1, "rules": ""}
    header |= {"words": 1, "sha256": "", "buckets": [], "classes": 500_000}
    classes = (f'\n{{"class":{number},"ms":1,"trays":[]}}' for number in range(1, 500_001))
    merge = "prove --merge p"
    yield "a proof of 500,000 classes", json.dumps(header) + "".join(classes), merge, "proven: no"
    yield "a proof of one long line", "[" + "0," * 16_000_000 + "0]\n", merge, "other than a proof"


def check_files(program: Path) -> Iterator[tuple[bool, str]]:
    for name, text, arguments, expected in file_cases():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, arguments.split()[-1]).write_text(text)
            began = time.monotonic()
            run = subprocess.run(
                [program, *arguments.split()],
                cwd=folder,
                capture_output=True,
                timeout=SECONDS,
                preexec_fn=cap_memory,
            )
        holds = run.returncode in (0, 1) and expected.encode() in run.stdout + run.stderr
        yield holds, f"{name}: {time.monotonic() - began:.2f} s, status {run.returncode}"


def answer_after_upload(address: str, size: int) -> bytes:
    """What the GUI's server answers to `isready` after a file of this size, unless it hangs up."""
    host, port = address.split(":")
    request = (
        f"GET /engine HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    no_mask, name = bytes(4), b"words\n"
    with socket.create_connection((host, int(port)), SECONDS) as link:
        link.sendall(request.encode())
        link.recv(4096)
        try:
            link.sendall(b"\x82\xff" + (len(name) + size).to_bytes(8, "big") + no_mask + name)
            link.sendall(bytes(size))
            link.sendall(b"\x81\x87" + no_mask + b"isready")
            return link.recv(4096)[2:]
        except ConnectionError:
            return b""


def check_uploads(program: Path) -> Iterator[tuple[bool, str]]:
    with contextlib.closing(Engine(program, "gui", "--no-browser", "--port", "0")) as server:
        assert server.process.stdout
        address = urlsplit(server.process.stdout.readline().decode().split()[3]).netloc
        for mib, is_taken in [(257, False), (256, True), (0, True)]:
            began, answer = time.monotonic(), answer_after_upload(address, mib << 20)
            figures = f"an upload of {mib} MiB: {time.monotonic() - began:.2f} s, {answer!r:.60}"
            yield (answer == b"readyok") == is_taken, figures


def check_deaf_client(program: Path) -> Iterator[tuple[bool, str]]:
    with contextlib.closing(Engine(program)) as engine:
        engine.feed(itertools.repeat(b"help\n" * 10_000))
        sizes = []
        for _ in range(2):
            time.sleep(2)
            sizes.append(engine.resident_mib())
    early, late = sizes
    yield 0 < late <= early, f"a client that never reads: {early:.1f} MiB, 2 s later {late:.1f} MiB"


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


def main() -> int:
    limits = [check_hostile_input, check_files, check_uploads, check_deaf_client]
    checks = {"limits": limits, "soak": [check_soak]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=checks)
    parser.add_argument("--engine", type=Path, default=BUILT_ENGINE, metavar="PROGRAM")
    options = parser.parse_args()
    if not options.engine.is_file():
        parser.error(f"{options.engine} not found; run `cargo build --release`, or give --engine")
    failures = 0
    for check in checks[options.part]:
        for holds, figures in check(options.engine.resolve()):
            print("ok  " if holds else "FAIL", figures, flush=True)
            failures += not holds
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
