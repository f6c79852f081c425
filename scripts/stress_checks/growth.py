"""CPU time and peak memory at ten times a job. It needs GNU time."""

from __future__ import annotations

import json
import os
import string
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from .files import run_in
from .samples import COMMON_LETTERS, OPENING, gcg, journal, klv, kwg, leaves_csv, suite

MOST_GROWTH = 15
"""Caches make even linear work grow somewhat faster than the job."""

Job = tuple[str, dict[str, str | bytes]]
"""A command line, and the files in its folder. The one named `-` is its input, and `t` follows a
tuning's first pair."""
MATCH = "match --engine name=a --engine name=b --nodes 1 --pairs 1 --out m"
TUNE = "tune --engine --param MultiPV=1,1,20 --nodes 1 --pairs 1000000 --out t"


def tables(scale: int) -> Job:
    lines = ["@{0} newgame crossword", "@{0}/1 pass", "@{0}/2 state"]
    return "", {"-": "".join(f"{line}\n".format(n) for line in lines for n in range(5000 * scale))}


def siu(scale: int) -> Job:
    return "siu", {"-": f"{OPENING}\ngo gen\n" * 200 * scale}


def positions(scale: int) -> Job:
    return "", {"-": "newgame crossword\n" + f"{OPENING}\n" * 10_000 * scale}


def words(scale: int) -> Job:
    graph = kwg([*[range(1, 27)] * 3, range(1, 17), range(1, scale + 1), *COMMON_LETTERS[:4]])
    return "--lexicon w.kwg", {"w.kwg": graph, "-": "newgame crossword\n"}


def leaves(scale: int, as_csv: bool) -> Job:
    """German's leaves of 7 tiles are 9.3 times as many as English's of 6."""
    name, more, longest = ("english", "", 6) if scale == 1 else ("german", "ÄÖÜ", 7)
    tiles = f"?{string.ascii_uppercase}{more}"
    file = leaves_csv(tiles, longest) if as_csv else klv(len(tiles), longest)
    return f"--tiles {name}", {"l": file, "-": "setoption name Weights value l\n"}


def tuning(scale: int) -> Job:
    trial = {"plus": [2], "minus": [1], "result": 0, "forfeits": 0, "values": [1.5]}
    pairs = (json.dumps({"pair": pair} | trial) + "\n" for pair in range(2, 20_000 * scale + 1))
    return f"{TUNE} --gather", {"t": "".join(pairs), "-": ""}


def transcript(scale: int) -> Job:
    count = 10_000 * scale
    marks = "…*\n" + "a\n" * count + "b\n…*\nok\n"
    files: dict[str, str | bytes] = {
        "t.wgi": f"> show\n{marks}",
        "reply": "a\n" * 2 * count + "b\nok\n",
        "engine.sh": "#!/bin/sh\nread -r line; cat reply\n",
    }
    return "transcript t.wgi --engine ./engine.sh", files


JOBS: dict[str, Callable[[int], Job]] = {
    "5,000 tables, with a move and a seat's view": tables,
    "200 positions and searches of SIU": siu,
    "10,000 CGP positions": positions,
    "a GCG with 30,000 notes": lambda scale: ("convert --to gcg g", {"g": gcg(30_000 * scale)}),
    "a KWG of 280,000 words, and a game": words,
    "a KLV of 1.1 million leaves": lambda scale: leaves(scale, as_csv=False),
    "a CSV of as many": lambda scale: leaves(scale, as_csv=True),
    "a suite of 1,000 positions": lambda scale: (
        "suite --engine name=a option.Level=greedy --nodes 1 s",
        {"s": suite(1000 * scale)},
    ),
    "a tuning file of 20,000 pairs": tuning,
    "a review's journal of 10,000 games": lambda scale: (
        "review --nodes 1 --threads 1 --worst 0 m",
        {"m.review": journal(20_000 * scale)},
    ),
    "10,000 like lines between two marks": transcript,
}


def measure(program: Path, job: Job) -> tuple[float, float]:
    """Seconds of CPU and MiB. A child of this process would start with its peak as its own."""
    arguments, files = job
    with tempfile.TemporaryDirectory() as folder:
        run_in(folder, program, MATCH)
        run_in(folder, program, f"{TUNE} --to-pair 1")
        for name, contents in {"-": "", **files}.items():
            with Path(folder, name).open("ab") as file:
                file.write(contents.encode() if isinstance(contents, str) else contents)
                os.fchmod(file.fileno(), 0o700)
        command = ["time", "-f", "%M", "-o", "peak", str(program), *arguments.split()]
        with Path(folder, "-").open() as commands, Path(folder, "out").open("w") as out:
            child = subprocess.Popen(command, cwd=folder, stdin=commands, stdout=out, stderr=out)
            _, status, usage = os.wait4(child.pid, 0)
        output = Path(folder, "out").read_text()
        assert status == 0 and "error" not in output, output[-1000:]
        return usage.ru_utime + usage.ru_stime, int(Path(folder, "peak").read_text()) / 1024


def check_growth(program: Path) -> Iterator[tuple[bool, str]]:
    for name, job in JOBS.items():
        (time, memory), (more_time, more_memory) = (measure(program, job(it)) for it in (1, 10))
        ratios = more_time / time, more_memory / memory
        figures = f"{time:.2f} s x {ratios[0]:.1f}, {memory:.0f} MiB x {ratios[1]:.1f}"
        yield max(ratios) <= MOST_GROWTH, f"{name}: {figures}"
