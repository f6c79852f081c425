#!/usr/bin/env python3
"""Play a match's shards on a Dask cluster, and gather their games into one match file.

Arguments that are not listed here go to `tilewright match`. Run the same command again to resume.
"""

from __future__ import annotations

import argparse
import errno
import json
import logging
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import distributed

# Dask has few annotations.
dask: Any = distributed

SHARDS_A_THREAD = 4
PAIRS_A_SHARD = 500
PROGRAM_FOLDER = ".tilewright"


class MatchError(Exception):
    """A failure that the user can mend, with the exit status that it calls for."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message, status)
        self.message, self.status = message, status


@dataclass(frozen=True)
class Job:
    """All that a worker needs, since it may share no disk with us."""

    command: list[str]
    files: dict[str, tuple[bytes, int]]
    """Contents and permissions, by path from the folder in which the command runs."""

    def unpack(self, folder: Path) -> None:
        for name, (contents, mode) in self.files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
            path.chmod(mode)


def start(command: list[str], folder: Path, log: IO[bytes]) -> subprocess.Popen[bytes]:
    while True:
        try:
            return subprocess.Popen(
                command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=log
            )
        except OSError as error:
            # Another thread's fork can hold a program that we have just written open for a moment.
            if error.errno != errno.ETXTBSY:
                raise MatchError(
                    f"a worker cannot run {command[0]}: {error}; see --worker-tilewright"
                ) from None
            time.sleep(0.05)


def play_shard(job: Job, shard: str, played: bytes) -> tuple[bytes, bytes]:
    """On a worker: resume a shard's file. Returns its first line, and the new games."""
    with tempfile.TemporaryDirectory(dir=dask.get_worker().local_directory) as scratch:
        folder, out = Path(scratch, "files"), Path(scratch, "shard")
        folder.mkdir()
        job.unpack(folder)
        out.write_bytes(played)
        program = str(folder / job.command[0]) if job.command[0] in job.files else job.command[0]
        # Only this worker holds the referee's stdin, so the referee stops if the worker is killed.
        own_flags = ["--shard", shard, "--out", "../shard", "--watch-stdin"]
        command = [program, *job.command[1:], *own_flags]
        with tempfile.TemporaryFile(dir=scratch) as log:
            with start(command, folder, log) as referee:
                status = referee.wait()
            if status != 0:
                log.seek(0)
                said = log.read().decode(errors="replace").rpartition("error: ")[2].strip()
                said = said.replace('match file "../shard"', "the match file")
                raise MatchError(f"shard {shard}: {said}", 2 if status == 2 else 1)
        with out.open("rb") as lines:
            header = lines.readline()
            lines.seek(max(len(header), len(played)))
            return header, lines.read()


class MatchFile:
    """The gathered match, which `tilewright match` can resume as well as this script."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise MatchError(f"another referee is writing {file.name}") from None
        file.seek(0)
        self.lines = file.readlines()
        if self.lines and not self.lines[-1].endswith(b"\n") and not is_json(self.lines[-1]):
            self.lines.pop()
        self.sound_length = sum(map(len, self.lines))
        self.lines = [line.rstrip() + b"\n" for line in self.lines if line.strip()]
        self.header = self.lines[0] if self.lines else None

    def split(self, shards: int) -> list[bytes]:
        """Each shard's own match file, as far as it has been played."""
        parts = [self.lines[:1] for _ in range(shards)]
        for line in self.lines[1:]:
            if pair := json.loads(line).get("pair"):
                parts[(pair - 1) % shards].append(line)
        return [b"".join(part) for part in parts]

    def add(self, header: bytes, games: bytes) -> None:
        if self.header not in (None, header):
            raise MatchError(
                "the workers' engines differ; install the same versions on all of them"
            )
        # A worker has accepted the configuration by now, so a torn last line is ours to drop.
        self.file.truncate(self.sound_length)
        self.file.seek(max(self.sound_length - 1, 0))
        lead_in = header if self.header is None else b"" if self.file.read(1) == b"\n" else b"\n"
        self.sound_length += self.file.write(lead_in + games)
        self.file.flush()
        self.header = header


def is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return False
    return True


def is_below_here(path: Path) -> bool:
    return not path.is_absolute() and ".." not in path.parts


def sent_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not is_below_here(path) or not path.exists():
            raise MatchError(
                f"--send {path}: name a file or folder below the current one, by a relative path", 2
            )
        yield from (file for file in [path, *path.rglob("*")] if file.is_file())


def pack(options: argparse.Namespace, match_arguments: list[str]) -> Job:
    sources = {path.as_posix(): path for path in sent_files(options.send)}
    program = options.worker_tilewright or f"{PROGRAM_FOLDER}/{Path(options.tilewright).name}"
    if not options.worker_tilewright:
        sources[program] = Path(options.tilewright)
    command = [program, "match", *match_arguments, "--pairs", str(options.pairs)]
    for flag in ("lexicon", "tiles"):
        if (name := getattr(options, flag)) and (path := Path(name)).is_file():
            there = path if is_below_here(path) else Path(flag, path.name)
            name = there.as_posix()
            sources[name] = path
            # A Hunspell list's encoding is named in the file beside it.
            if path.suffix == ".dic" and path.with_suffix(".aff").is_file():
                sources[there.with_suffix(".aff").as_posix()] = path.with_suffix(".aff")
        command += [f"--{flag}", name] if name else []
    return Job(
        command, {name: (path.read_bytes(), path.stat().st_mode) for name, path in sources.items()}
    )


def local_cluster(workers: int) -> Any:
    # The workers inherit this deafness, so Ctrl-C is ours to handle and they print no tracebacks.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        return dask.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            silence_logs=logging.CRITICAL,
        )
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


def check_resumable(options: argparse.Namespace) -> None:
    """Leave it to the referee to say whether an existing file is a sound match file."""
    if options.out.exists() and options.out.stat().st_size > 0:
        report = subprocess.run(
            [options.tilewright, "report", options.out], capture_output=True, check=False
        )
        if report.returncode != 0:
            raise MatchError(report.stderr.decode(errors="replace").removeprefix("error: ").strip())


def play(options: argparse.Namespace, job: Job) -> None:
    with ExitStack() as stack:
        match_file = MatchFile(stack.enter_context(options.out.open("a+b")))
        cluster = options.scheduler or stack.enter_context(local_cluster(options.workers))
        client = stack.enter_context(dask.Client(cluster))
        if not client.nthreads():
            print("waiting for a worker to join the cluster", file=sys.stderr, flush=True)
            client.wait_for_workers(1)
        threads = sum(client.nthreads().values())
        usual_shards = max(SHARDS_A_THREAD * threads, options.pairs // PAIRS_A_SHARD)
        shards = min(options.shards or usual_shards, options.pairs)
        # The job is large, but it travels once.
        warnings.filterwarnings("ignore", "Sending large graph")
        # Unlike scattered data, a task's result is made again if the worker that holds it dies.
        shared_job = client.submit(lambda: job, pure=False)
        pending = dask.as_completed(
            client.submit(play_shard, shared_job, f"{index}/{shards}", played, pure=False)
            for index, played in enumerate(match_file.split(shards), 1)
        )
        for done, future in enumerate(pending, 1):
            match_file.add(*future.result())
            future.release()
            print(f"{done}/{shards} shards", file=sys.stderr, flush=True)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError("write a whole number above 0")
    return int(text)


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    built = Path(__file__).resolve().parents[1] / "target" / "release" / "tilewright"
    usual = os.environ.get("TILEWRIGHT") or shutil.which(str(built)) or "tilewright"
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE", help="the match file to write or resume")
    add("--pairs", type=positive, required=True, metavar="N", help="pairs for each two engines")
    add("--scheduler", metavar="ADDRESS", help="a Dask scheduler (default: a local cluster)")
    add("--workers", type=positive, default=os.cpu_count(), metavar="N", help="local processes")
    add("--shards", type=positive, metavar="N", help="default: several for each worker")
    add("--lexicon", metavar="NAME|FILE", help="as for `match`; a file is sent to the workers")
    add("--tiles", metavar="NAME|FILE", help="likewise")
    add("--send", type=Path, action="append", default=[], metavar="PATH", help="more files to send")
    add("--tilewright", default=usual, metavar="PROGRAM", help="the referee, which is sent too")
    add("--worker-tilewright", metavar="PROGRAM", help="a referee that the workers already have")
    options, match_arguments = parser.parse_known_args()
    if not (found := shutil.which(options.tilewright)):
        parser.error(
            f"{options.tilewright} not found; run `cargo build --release`, or give --tilewright"
        )
    options.tilewright = found
    return options, [argument for argument in match_arguments if argument != "--"]


def main() -> int:
    options, match_arguments = parse_arguments()
    try:
        check_resumable(options)
        play(options, pack(options, match_arguments))
    except MatchError as error:
        print(f"error: {error.message}", file=sys.stderr)
        return error.status
    except (OSError, dask.KilledWorker) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("error: interrupted; the same command resumes", file=sys.stderr)
        return 1
    return subprocess.run([options.tilewright, "report", options.out], check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
