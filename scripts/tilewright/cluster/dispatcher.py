"""Keeping the workers busy with a match's shards, whatever befalls them."""

from __future__ import annotations

import asyncio
import concurrent.futures
import itertools
import threading
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from .connection import POLL_SECONDS, dask, share, submit
from .job import Job
from .match_file import Merger
from .messages import WRONG_CALL, RunError, say
from .worker import play_shard

# A worker whose referee fails so often in a row, with no game played, is given no more.
MOST_FAILURES = 5
STOP_SECONDS = 10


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
            raise RunError(message, WRONG_CALL)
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
                return 1, error.message if isinstance(error, RunError) else str(error)
        elif attempt.future.status == "finished":
            # The result is lost if its worker has just died.
            with suppress(TimeoutError, asyncio.TimeoutError, concurrent.futures.CancelledError):
                status, message = attempt.future.result(timeout=STOP_SECONDS)
                return status, message
        return None, "the worker was lost"

    def submit(self, threads: dict[str, int]) -> bool:
        """Keeps every sound worker busy. Says whether any work is left."""
        if self.shared_job is None or self.shared_job.status in ("error", "cancelled"):
            self.shared_job = share(self.client, self.job)
        sound = {name: n for name, n in threads.items() if self.failures[name] < MOST_FAILURES}
        free = Counter(sound) - Counter(attempt.worker for attempt in self.attempts.values())
        for worker in free.elements():
            if not self.has_next():
                break
            shard, key = self.waiting.pop(0), f"play-shard-{uuid.uuid4().hex}"
            arguments = self.shared_job, shard.pairs, shard.played, self.queue.name, key
            future = submit(self.client, play_shard, *arguments, workers=[worker])
            self.attempts[key] = Attempt(shard, worker, future)
        if threads and not sound and not self.attempts and self.has_next():
            raise RunError(self.last_failure)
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
