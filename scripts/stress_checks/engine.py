"""An engine under the memory cap."""

from __future__ import annotations

import contextlib
import itertools
import resource
import subprocess
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

MEMORY_CAP = 1 << 30
SECONDS = 60
"""Only a guard against hangs: the time that each case takes is printed."""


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

    def feed(self, chunks: Iterable[bytes], then_end: bool = False) -> None:
        def write() -> None:
            assert self.process.stdin
            with contextlib.suppress(BrokenPipeError):
                self.process.stdin.writelines(chunks)
                self.process.stdin.flush()
                if then_end:
                    self.process.stdin.close()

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

    def run(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Every reply up to the engine's end, since a table's may come after `readyok`."""
        assert self.process.stdout
        self.feed(chunks, then_end=True)
        yield from self.process.stdout
        if self.process.wait() != 0:
            yield b"error the engine died"

    def resident_mib(self) -> float:
        query = ["ps", "-o", "rss=", "-p", str(self.process.pid)]
        return int(subprocess.check_output(query)) / 1024

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


def script(*commands: str) -> list[bytes]:
    return [f"{command}\n".encode() for command in commands]
