"""Oversized files on the command line."""

from __future__ import annotations

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from .engine import SECONDS, cap_memory
from .samples import gcg, journal, suite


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

    convert, suite_run = "convert --to gcg g", "suite --engine name=a --nodes 1 s"
    yield "a GCG of 400,001 lines", gcg(399_998), convert, "400000 lines"
    yield "a GCG of 17 MiB", gcg(0) + "\n" * (17 << 20), convert, "16 MiB"
    yield "a GCG with a 15 MB line", gcg(0) + "#note " + "a" * 15_000_000, convert, "64 KiB"
    names = f"#player3 {'é' * 30_000}\n#player1 a\n#player2 {'è' * 30_000}\n#player4 d\n"
    yield "a GCG with long names", names + ">d: A (time) -0 0\n" * 20_000, convert, ">d:"
    tags = "tag description a\n" * 50_000 + "tag title a\ntag id\n" * 25_000
    yield "a saved game of 100,000 tags", f"newgame crossword\n{tags}", convert, "#title a"
    yield "a suite of 10,001 positions", suite(10_001), suite_run, "1 to 10000 positions"
    yield "a suite of 17 MiB", suite(1) + "\n" * (17 << 20), suite_run, "16 MiB"
    yield "a suite with a 15 MB row", suite(1) + "," * 15_000_000 + "/", suite_run, "1 MiB"
    tune = "tune --engine --param MultiPV=1,1,20 --nodes 1 --out t"
    yield "a tuning file of one long line", "a" * 32_000_000, tune, "other than a tuning"


def check_journal(program: Path) -> Iterator[tuple[bool, str]]:
    with tempfile.TemporaryDirectory() as folder:
        run_in(folder, program, "match --engine name=a --engine name=b --nodes 1 --pairs 1 --out m")
        with Path(folder, "m.review").open("w") as file:
            file.write(journal(1))
            file.truncate(2 << 30)
        began, run = time.monotonic(), run_in(folder, program, "review --nodes 1 --threads 1 m")
    holds = run.returncode == 0 and b"cannot be resumed" in run.stderr
    yield (
        holds,
        f"a journal with a 2 GiB line: {time.monotonic() - began:.2f} s, status {run.returncode}",
    )


def run_in(folder: str, program: Path, arguments: str) -> subprocess.CompletedProcess[bytes]:
    command = [str(program), *arguments.split()]
    return subprocess.run(
        command, cwd=folder, capture_output=True, timeout=SECONDS, preexec_fn=cap_memory
    )


def check_files(program: Path) -> Iterator[tuple[bool, str]]:
    for name, text, arguments, expected in file_cases():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, arguments.split()[-1]).write_bytes(text.encode())
            began = time.monotonic()
            run = run_in(folder, program, arguments)
        holds = run.returncode in (0, 1) and expected.encode() in run.stdout + run.stderr
        yield holds, f"{name}: {time.monotonic() - began:.2f} s, status {run.returncode}"
