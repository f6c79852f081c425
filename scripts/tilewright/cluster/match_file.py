"""Reading the match file, and adding to it through `tilewright`."""

from __future__ import annotations

import argparse
import json
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .messages import RunError, error_in


def check_resumable(options: argparse.Namespace) -> None:
    """Leave it to the referee to say whether an existing file is a sound match file."""
    if options.out.exists() and options.out.stat().st_size > 0:
        report = subprocess.run(
            [options.tilewright, "report", options.out], capture_output=True, check=False
        )
        if report.returncode != 0:
            raise RunError(error_in(report.stderr))


class PlayedGames:
    """What the match file held at the start, which a shard need not play again."""

    def __init__(self, path: Path) -> None:
        # Lines with their numbers, by pair. Configurations are under None.
        self.lines: defaultdict[int | None, list[tuple[int, bytes]]] = defaultdict(list)
        for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else []):
            # `tilewright` has checked the file, so any other line is blank or was cut off.
            with suppress(ValueError):
                self.lines[json.loads(line).get("pair")].append((number, line + b"\n"))

    def of(self, pairs: range) -> bytes:
        lines = (line for pair in (None, *pairs) for line in self.lines.get(pair, []))
        return b"".join(line for _, line in sorted(lines))


class Merger:
    """`tilewright merge` or `tune --gather`, which locks, checks and writes the file.

    The first ends at a verdict.
    """

    def __init__(self, command: Sequence[str | Path], noun: str, *, is_shown: bool = False) -> None:
        self.noun = noun
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=None if is_shown else subprocess.DEVNULL,
            # Ctrl-C must not reach it before the last games do. Windows has only the second way.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def add(self, lines: bytes) -> None:
        assert self.process.stdin
        # Its status says why it has stopped reading.
        with suppress(OSError):
            self.process.stdin.write(lines)
            self.process.stdin.flush()

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def finish(self) -> None:
        self.process.communicate()
        if self.process.returncode != 0:
            raise RunError(f"the workers' {self.noun} could not all be added to the file")
