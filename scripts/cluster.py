#!/usr/bin/env python3
"""Play a match's shards on a Dask cluster, and gather their games into one match file.

Arguments that are not listed here go to `tilewright match`. Run the same command again to resume.
With --prove it runs the shards of `tilewright prove` instead.
"""

from __future__ import annotations

import argparse
import asyncio
import concurrent.futures
import errno
import itertools
import json
import logging
import math
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import distributed

# Dask has few annotations.
dask: Any = distributed

SHARDS_A_THREAD = 4
MOST_PAIRS_A_SHARD = 500
FEWEST_PAIRS_A_SPRT_SHARD = 8
PROOF_SHARDS_A_THREAD = 16
LAST_PAIR = 2**32 - 1
# A worker whose referee fails so often in a row, with no game played, is given no more.
MOST_FAILURES = 5
WRONG_CALL = 2
POLL_SECONDS = 0.1
STOP_SECONDS = 10
CONNECT_SECONDS = 10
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


def is_configuration(line: bytes) -> bool:
    return "format" in json.loads(line)


def follow(referee: subprocess.Popen[bytes], file: IO[bytes], header: bytes) -> Iterator[bytes]:
    """The games that a referee adds to its file, a batch at a time, each after its configuration.

    `header` is the last configuration so far. A cancelled task stops its referee.
    """
    worker, unread, status = dask.get_worker(), b"", None
    task = worker.state.tasks[worker.get_current_task()]
    while status is None:
        # Dask cannot stop a thread. It marks the task, also when the client has died.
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


def play_shard(job: Job, pairs: range, played: bytes, queue: str, key: str) -> tuple[int, str]:
    """On a worker: play the games that `played` lacks. Returns the referee's status and error.

    The queue gets the key with no lines at the start, with each batch, and with None at the end.
    """
    with ExitStack() as stack:
        batches = dask.Queue(queue, client=dask.get_client())
        stack.callback(batches.close)
        batches.put((key, b""))
        stack.callback(batches.put, (key, None))
        scratch = tempfile.TemporaryDirectory(dir=dask.get_worker().local_directory)
        folder = Path(stack.enter_context(scratch), "files")
        folder.mkdir()
        job.unpack(folder)
        file = stack.enter_context(folder.with_name("shard").open("w+b", buffering=0))
        file.write(played)
        log = stack.enter_context(tempfile.TemporaryFile(dir=folder.parent))
        program = str(folder / job.command[0]) if job.command[0] in job.files else job.command[0]
        # Only this worker holds the referee's stdin, so the referee stops if the worker is killed.
        flags = ["--from-pair", str(pairs[0]), "--pairs", str(pairs[-1]), "--watch-stdin"]
        command = [program, *job.command[1:], *flags, "--out", "../shard"]
        referee = stack.enter_context(start(command, folder, log))
        header = next(filter(is_configuration, reversed(played.splitlines())), b"")
        for batch in follow(referee, file, header):
            batches.put((key, batch))
        log.seek(0)
        _, found, said = log.read().decode(errors="replace").rpartition("error: ")
        said = said.strip().replace('match file "../shard"', "the match file")
        return referee.returncode, said if found else f"the referee ended with {referee.returncode}"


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
    """`tilewright merge`, which locks, checks and writes the match file, and ends at a verdict."""

    def __init__(self, tilewright: str, out: Path) -> None:
        self.process = subprocess.Popen(
            [tilewright, "merge", "-", "--out", out.absolute()],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            # Ctrl-C must not reach it before the last games do.
            start_new_session=True,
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
            raise MatchError("the workers' games could not all be added to the match file")


@dataclass
class Shard:
    pairs: range
    played: bytes


@dataclass
class Attempt:
    """A shard on a worker."""

    shard: Shard
    worker: str
    future: Any
    has_played: bool = False


@dataclass
class Dispatcher:
    """Gives each worker thread one shard at a time, in order, and gathers the games as they end.

    Dask's own retries would replay a shard from its start, and give up at the fourth lost worker.
    """

    client: Any
    job: Job
    shards: Iterator[Shard]
    merger: Merger
    queue: Any
    attempts: dict[str, Attempt] = field(default_factory=dict)
    waiting: list[Shard] = field(default_factory=list)
    running: set[str] = field(default_factory=set)
    """The keys of the tasks that have begun and not ended."""
    failures: Counter[str] = field(default_factory=Counter)
    last_failure: str = ""
    shared_job: Any = None
    done: int = 0

    def run(self, interrupt: threading.Event) -> None:
        had_workers = True
        while not (interrupt.is_set() or self.merger.has_ended()):
            if self.client.status != "running":
                raise ConnectionError("the connection closed")
            threads = self.client.nthreads()
            if had_workers and not threads:
                say("waiting for a worker to join the cluster")
            had_workers = bool(threads)
            over = [
                key
                for key, attempt in self.attempts.items()
                if attempt.future.done() or attempt.worker not in threads
            ]
            self.gather()
            for key in over:
                self.settle(self.attempts.pop(key))
                self.running.discard(key)
            if not self.submit(threads):
                return
            time.sleep(POLL_SECONDS)

    def gather(self) -> None:
        for key, lines in self.queue.get(batch=True):
            if lines is None:
                self.running.discard(key)
                continue
            self.merger.add(lines)
            if attempt := self.attempts.get(key):
                self.running.add(key)
                attempt.shard.played += lines
                attempt.has_played |= bool(lines)

    def settle(self, attempt: Attempt) -> None:
        status, message = self.outcome(attempt)
        attempt.future.cancel()
        pairs = f"pairs {attempt.shard.pairs[0]} to {attempt.shard.pairs[-1]}"
        if attempt.has_played:
            self.failures[attempt.worker] = 0
        if status == 0:
            self.done += 1
            say(f"{self.done} shards: {pairs} are played")
            return
        if status == WRONG_CALL:
            raise MatchError(message, WRONG_CALL)
        say(f"warning: {pairs} go on, after this on {attempt.worker}: {message}")
        self.waiting.append(attempt.shard)
        if status is not None:
            self.failures[attempt.worker] += 1
            self.last_failure = message

    @staticmethod
    def outcome(attempt: Attempt) -> tuple[int | None, str]:
        """The referee's status, or None if the fault was the cluster's, and what went wrong."""
        if attempt.future.status == "error":
            error = attempt.future.exception()
            if not isinstance(error, dask.KilledWorker):
                return 1, error.message if isinstance(error, MatchError) else str(error)
        elif attempt.future.status == "finished":
            # The result is lost if its worker has just died.
            with suppress(TimeoutError, asyncio.TimeoutError, concurrent.futures.CancelledError):
                status, message = attempt.future.result(timeout=STOP_SECONDS)
                return status, message
        return None, "the worker was lost"

    def submit(self, threads: dict[str, int]) -> bool:
        """Keeps every sound worker busy. Says whether any work is left."""
        if self.shared_job is None or self.shared_job.status in ("error", "cancelled"):
            # Unlike scattered data, a task's result is made again if its worker dies.
            job = self.job
            self.shared_job = self.client.submit(lambda: job, pure=False)
        sound = {name: n for name, n in threads.items() if self.failures[name] < MOST_FAILURES}
        free = Counter(sound) - Counter(attempt.worker for attempt in self.attempts.values())
        for worker in free.elements():
            if not self.has_next():
                break
            shard, key = self.waiting.pop(0), f"play-shard-{uuid.uuid4().hex}"
            arguments = self.shared_job, shard.pairs, shard.played, self.queue.name, key
            future = self.client.submit(play_shard, *arguments, workers=[worker], pure=False)
            self.attempts[key] = Attempt(shard, worker, future)
        if threads and not sound and not self.attempts and self.has_next():
            raise MatchError(self.last_failure)
        return bool(self.attempts) or self.has_next()

    def has_next(self) -> bool:
        if not self.waiting:
            self.waiting.extend(itertools.islice(self.shards, 1))
        return bool(self.waiting)

    def stop(self) -> None:
        """Cancels the shards in hand, and keeps the games that they had finished."""
        self.client.cancel([attempt.future for attempt in self.attempts.values()])
        deadline = time.monotonic() + STOP_SECONDS
        self.gather()
        while self.running and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
            self.gather()


def split_pairs(options: argparse.Namespace, threads: int) -> Iterator[range]:
    """Runs of pairs, in order, so that an SPRT can be weighed while later ones are in play."""
    last, first = options.pairs or LAST_PAIR, 1
    shards = SHARDS_A_THREAD * max(threads, 1)
    while first <= last:
        if options.shards and options.pairs:
            size = math.ceil(last / options.shards)
        elif options.has_sprt:
            # Shards grow with the test, so that little is in play when its verdict comes.
            size = min(max(first // shards, FEWEST_PAIRS_A_SPRT_SHARD), MOST_PAIRS_A_SHARD)
        else:
            size = min(math.ceil(last / shards), MOST_PAIRS_A_SHARD)
        yield range(first, min(first + size, last + 1))
        first += size


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def is_below_here(path: Path) -> bool:
    return not path.is_absolute() and ".." not in path.parts


def sent_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not is_below_here(path) or not path.exists():
            raise MatchError(
                f"--send {path}: name a file or folder below the current one, by a relative path",
                WRONG_CALL,
            )
        yield from (file for file in [path, *path.rglob("*")] if file.is_file())


def pack(options: argparse.Namespace, match_arguments: list[str]) -> Job:
    sources = {path.as_posix(): path for path in sent_files(options.send)}
    program = options.worker_tilewright or f"{PROGRAM_FOLDER}/{Path(options.tilewright).name}"
    if not options.worker_tilewright:
        sources[program] = Path(options.tilewright)
    command = [program, "prove" if options.prove else "match", *match_arguments]
    for flag in ("lexicon", "tiles", "openings"):
        if (name := getattr(options, flag)) and (path := Path(name)).is_file():
            there = path if is_below_here(path) else Path(flag, path.name)
            name = there.as_posix()
            sources[name] = path
            # A Hunspell list's affixes are in the file beside it.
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


@contextmanager
def deferred_interrupt() -> Iterator[threading.Event]:
    """Ctrl-C or `kill` sets the event, so that no batch is dropped. A second Ctrl-C is at once."""
    interrupt = threading.Event()

    def note(*_: object) -> None:
        interrupt.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield interrupt
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if interrupt.is_set():
        raise KeyboardInterrupt


def play(options: argparse.Namespace, job: Job) -> None:
    played = PlayedGames(options.out)
    # The job is large, but it travels once.
    warnings.filterwarnings("ignore", "Sending large graph")
    with ExitStack() as stack:
        merger = Merger(options.tilewright, options.out)
        stack.callback(merger.finish)
        cluster = options.scheduler or stack.enter_context(local_cluster(options.workers))
        client = stack.enter_context(dask.Client(cluster, timeout=CONNECT_SECONDS))
        # Dask would log tracebacks for what we report in a line.
        logging.disable()
        runs = split_pairs(options, sum(client.nthreads().values()))
        shards = (Shard(pairs, played.of(pairs)) for pairs in runs)
        dispatcher = Dispatcher(client, job, shards, merger, dask.Queue(client=client))
        try:
            with deferred_interrupt() as interrupt:
                try:
                    dispatcher.run(interrupt)
                except MatchError:
                    dispatcher.stop()
                    raise
                dispatcher.stop()
                dispatcher.queue.close()
        except (OSError, RuntimeError, concurrent.futures.CancelledError) as error:
            raise MatchError(
                f"the scheduler was lost ({error}); the same command resumes"
            ) from None


def settle_shard(job: Job, shard: str, settled: bytes) -> tuple[int, bytes]:
    """On a worker: settle what `settled` lacks. Returns a status, and the file or the error."""
    worker = dask.get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    with ExitStack() as stack:
        scratch = tempfile.TemporaryDirectory(dir=worker.local_directory)
        folder = Path(stack.enter_context(scratch), "files")
        folder.mkdir()
        job.unpack(folder)
        folder.with_name("shard").write_bytes(settled)
        log = stack.enter_context(folder.with_name("log").open("w+b"))
        program = str(folder / job.command[0]) if job.command[0] in job.files else job.command[0]
        flags = ["--shard", shard, "--threads", "1", "--out", "../shard"]
        prover = stack.enter_context(start([program, *job.command[1:], *flags], folder, log))
        while prover.poll() is None:
            if task.state == "cancelled":
                prover.kill()
            time.sleep(POLL_SECONDS)
        return prover.returncode, folder.with_name(
            "log" if prover.returncode else "shard"
        ).read_bytes()


def settled_by_shard(path: Path, count: int) -> list[bytes]:
    """The part of a proof's file that each shard goes on from."""
    lines = path.read_bytes().splitlines(keepends=True) if path.exists() else []
    shards = [lines[:1] for _ in range(count)]
    for line in lines[1:]:
        # The prover checks what it is given, and a line that was cut off is settled again.
        with suppress(ValueError, KeyError, TypeError):
            shards[(json.loads(line)["class"] - 1) % count].append(line.rstrip() + b"\n")
    return [b"".join(shard) for shard in shards]


def add_classes(options: argparse.Namespace, shard: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "shard")).write_bytes(shard)
        command = [options.tilewright, "prove", "--merge", file, "--out", options.out]
        merged = subprocess.run(command, capture_output=True, check=False)
    # It prints the findings once it has merged, and its status only says whether they are whole.
    if not merged.stdout:
        raise MatchError(merged.stderr.decode(errors="replace").removeprefix("error: ").strip())


def prove(options: argparse.Namespace, job: Job) -> None:
    warnings.filterwarnings("ignore", "Sending large graph")
    with ExitStack() as stack:
        cluster = options.scheduler or stack.enter_context(local_cluster(options.workers))
        client = stack.enter_context(dask.Client(cluster, timeout=CONNECT_SECONDS))
        logging.disable()
        count = options.shards or PROOF_SHARDS_A_THREAD * max(sum(client.nthreads().values()), 1)
        shared = client.submit(lambda: job, pure=False)
        futures = [
            client.submit(settle_shard, shared, f"{nth}/{count}", settled, pure=False, retries=2)
            for nth, settled in enumerate(settled_by_shard(options.out, count), 1)
        ]
        stack.callback(client.cancel, futures)
        for done, future in enumerate(dask.as_completed(futures), 1):
            try:
                status, output = future.result()
            except (dask.KilledWorker, concurrent.futures.CancelledError):
                say("warning: a shard was lost; the same command resumes")
                continue
            if status != 0:
                said = output.decode(errors="replace").rpartition("error: ")[2].strip()
                message = said.replace("../shard", str(options.out)) or "a prover was killed"
                raise MatchError(message, WRONG_CALL if status == WRONG_CALL else 1)
            add_classes(options, output)
            say(f"{done} of {count} shards are settled")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError("write a whole number above 0")
    return int(text)


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE", help="the match file to write or resume")
    add(
        "--pairs",
        type=positive,
        metavar="N",
        help="pairs for each two engines; optional with --sprt",
    )
    add("--prove", action="store_true", help="run a proof; other arguments go to `prove`")
    add("--scheduler", metavar="ADDRESS", help="a Dask scheduler (default: a local cluster)")
    add("--workers", type=positive, default=os.cpu_count(), metavar="N", help="local processes")
    add("--shards", type=positive, metavar="N", help="default: several for each worker")
    add("--lexicon", metavar="NAME|FILE", help="as for `match`; a file is sent to the workers")
    add("--tiles", metavar="NAME|FILE", help="likewise")
    add("--openings", metavar="FILE", help="likewise")
    add("--anchor", metavar="NAME[=RATING]", help="as for `report`")
    add("--dry-run", action="store_true", help="check the engines here, and print the schedule")
    add("--send", type=Path, action="append", default=[], metavar="PATH", help="more files to send")
    add("--tilewright", metavar="PROGRAM", help="the referee, which is sent too")
    add("--worker-tilewright", metavar="PROGRAM", help="a referee that the workers already have")
    options, match_arguments = parser.parse_known_args()
    options.has_sprt = any(word.partition("=")[0] == "--sprt" for word in match_arguments)
    if options.prove and (options.pairs or options.anchor or options.dry_run):
        parser.error("--prove takes no --pairs, --anchor or --dry-run")
    if not (options.prove or options.pairs or options.has_sprt):
        parser.error("give --pairs, or --sprt")
    return options, [argument for argument in match_arguments if argument != "--"]


def find_referee(name: str | None) -> str:
    # Workers run parts of this file, and need not have `wgi`.
    from wgi import WgiError, find_engine

    try:
        folder, name = os.path.split(name or find_engine())
    except WgiError as error:
        raise MatchError(f"{error}, or give --tilewright", WRONG_CALL) from None
    # With its folder given apart, a name may leave out `.exe` in every version of Python.
    if not (found := shutil.which(name, path=folder or None)):
        raise MatchError(f"{Path(folder, name)} not found; see --tilewright", WRONG_CALL)
    return str(Path(found).absolute())


def flags_of(options: argparse.Namespace, *names: str) -> list[str]:
    return [f"--{name}={value}" for name in names if (value := getattr(options, name))]


def main() -> int:
    options, match_arguments = parse_arguments()
    try:
        options.tilewright = find_referee(options.tilewright)
        if options.prove:
            prove(options, pack(options, match_arguments))
            return subprocess.call([options.tilewright, "prove", "--merge", options.out])
        if options.dry_run:
            flags = flags_of(options, "out", "pairs", "lexicon", "tiles", "openings", "anchor")
            return subprocess.call(
                [options.tilewright, "match", *match_arguments, *flags, "--dry-run"]
            )
        check_resumable(options)
        play(options, pack(options, match_arguments))
    except MatchError as error:
        print(f"error: {error.message}", file=sys.stderr)
        return error.status
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("error: interrupted; the same command resumes", file=sys.stderr)
        return 1
    return subprocess.call(
        [options.tilewright, "report", options.out, *flags_of(options, "anchor")]
    )


if __name__ == "__main__":
    sys.exit(main())
