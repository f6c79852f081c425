"""The tasks that workers run."""

from __future__ import annotations

import errno
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from .connection import POLL_SECONDS, dask
from .job import Job
from .messages import RunError, error_in

SHARD_FILE = "../shard"


@contextmanager
def unpacked(job: Job, so_far: bytes) -> Iterator[Path]:
    """A scratch folder with the job's files in `files`, and `so_far` in the file `shard`."""
    parent = dask.get_worker().local_directory
    # Windows cannot remove the folder of an engine's child that is still being killed.
    with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        (folder / "files").mkdir()
        job.unpack(folder / "files")
        (folder / "shard").write_bytes(so_far)
        yield folder


def start(job: Job, flags: list[str], folder: Path) -> subprocess.Popen[bytes]:
    """Runs an unpacked job, which adds to the file `shard`. Its stderr is the file `log`."""
    name, *arguments = job.command
    program = str(folder / "files" / name) if name in job.files else name
    while True:
        try:
            with (folder / "log").open("wb") as log:
                return subprocess.Popen(
                    [program, *arguments, *flags, "--out", SHARD_FILE],
                    cwd=folder / "files",
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=log,
                )
        except OSError as error:
            # Another thread's fork can hold a program that we have just written open for a moment.
            if error.errno != errno.ETXTBSY:
                raise RunError(
                    f"a worker cannot run {program}: {error}; see --worker-tilewright"
                ) from None
            time.sleep(0.05)


def current_task() -> Any:
    """Dask cannot stop a thread. It marks the task as cancelled, also when the client has died."""
    worker = dask.get_worker()
    return worker.state.tasks[worker.get_current_task()]


def is_configuration(line: bytes) -> bool:
    return "format" in json.loads(line)


def follow(referee: subprocess.Popen[bytes], file: IO[bytes], header: bytes) -> Iterator[bytes]:
    """The games that a referee adds to its file, a batch at a time, each after its configuration.

    `header` is the last configuration so far. A cancelled task stops its referee.
    """
    task, unread, status = current_task(), b"", None
    while status is None:
        if task.state == "cancelled" and referee.stdin:
            referee.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            status = referee.wait(POLL_SECONDS)
        *lines, unread = (unread + file.read()).split(b"\n")
        # A referee writes at most one configuration, before its games.
        if lines and is_configuration(lines[0]):
            header = lines.pop(0)
        if lines or status == 0:
            yield b"\n".join([header, *lines, b""])


def play_shard(
    job: Job, pairs: range, played: bytes, queue: str, key: str
) -> tuple[int, str] | None:
    """On a worker: play the games that `played` lacks. Returns the referee's status and error.

    The queue gets the key and the worker: with no lines at the start, then with each batch, and
    with None at the end.
    """
    begun, worker = dask.Event(key, client=dask.get_client()), dask.get_worker().address
    if begun.is_set():
        # Dask is running it again for a lost worker, but `played` is out of date by now.
        return None
    begun.set()
    with ExitStack() as stack:
        batches = dask.Queue(queue, client=dask.get_client())
        stack.callback(batches.close)
        batches.put((key, worker, b""))
        stack.callback(batches.put, (key, worker, None))
        folder = stack.enter_context(unpacked(job, played))
        file = stack.enter_context((folder / "shard").open("rb", buffering=0))
        file.seek(len(played))
        # Only this worker holds the referee's stdin, so the referee stops if the worker is killed.
        flags = [*job.flags_for(pairs), "--watch-stdin"]
        referee = stack.enter_context(start(job, flags, folder))
        header = next(filter(is_configuration, reversed(played.splitlines())), b"")
        for batch in follow(referee, file, header):
            batches.put((key, worker, batch))
        said = error_in((folder / "log").read_bytes())
        said = re.sub(f'(match|tuning) file "{re.escape(SHARD_FILE)}"', r"the \1 file", said)
        return referee.returncode, said or f"the referee ended with {referee.returncode}"


def settle_shard(job: Job, shard: str, settled: bytes) -> tuple[int, bytes]:
    """On a worker: settle what `settled` lacks. Returns a status, and the file or the error."""
    task, flags = current_task(), ["--shard", shard, "--threads", "1"]
    with unpacked(job, settled) as folder, start(job, flags, folder) as prover:
        while prover.poll() is None:
            if task.state == "cancelled":
                prover.kill()
            time.sleep(POLL_SECONDS)
        return prover.returncode, (folder / ("log" if prover.returncode else "shard")).read_bytes()
