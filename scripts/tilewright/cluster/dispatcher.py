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

from .connection import POLL_SECONDS, dask, require_same_python, share, submit
from .job import Job
from .match_file import Merger
from .messages import WRONG_CALL, RunError, say
from .worker import play_shard

# After so many failures in a row with no game, a worker gets no more, or a shard ends the run.
MOST_FAILURES = 5
# Shards that wait are what tells an adaptive cluster to grow.
SHARDS_IN_HAND_A_THREAD = 2
STOP_SECONDS = 10
LOST = None, "the worker was lost"


@dataclass
class Shard:
    pairs: range
    played: bytes
    losses: int = 0
    """Workers that were lost over it since its last game."""

    def __str__(self) -> str:
        return f"pairs {self.pairs[0]} to {self.pairs[-1]}"


@dataclass
class Attempt:
    """A shard's task."""

    shard: Shard
    future: Any
    worker: str | None = None
    """Where it has begun."""
    has_played: bool = False


@dataclass
class Dispatcher:
    """Hands shards to Dask's scheduler in order, and gathers the games as they end.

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
    threads: dict[str, int] = field(default_factory=dict)
    """Of each worker."""
    paused: set[str] = field(default_factory=set)
    failures: Counter[str] = field(default_factory=Counter)
    last_failure: str = ""
    shared_job: Any = None
    done: int = 0

    def run(self, interrupt: threading.Event) -> None:
        could_work = True
        while not (interrupt.is_set() or self.merger.has_ended()):
            if self.client.status != "running":
                raise ConnectionError("the connection closed")
            over = [key for key, attempt in self.attempts.items() if attempt.future.done()]
            self.gather()
            for key in over:
                self.settle(self.remove(key))
            self.follow_workers()
            can_work = bool(self.threads.keys() - self.paused)
            if could_work and not can_work:
                say(f"waiting for a worker to {'resume' if self.paused else 'join the cluster'}")
            could_work = can_work
            if not self.submit():
                return
            time.sleep(POLL_SECONDS)

    def gather(self) -> None:
        for key, worker, lines in self.queue.get(batch=True):
            if lines is None:
                self.running.discard(key)
                continue
            self.merger.add(lines)
            if attempt := self.attempts.get(key):
                self.running.add(key)
                attempt.worker = worker
                attempt.shard.played += lines
                attempt.has_played |= bool(lines)

    def follow_workers(self) -> None:
        """Has the scheduler place again any shard that might wait for ever where it is."""
        workers = self.client.scheduler_info(n_workers=-1)["workers"]
        threads = {name: worker["nthreads"] for name, worker in workers.items()}
        paused = {name for name, worker in workers.items() if worker["status"] == "paused"}
        if threads.keys() - self.threads.keys():
            require_same_python(self.client)
        is_restricted = any(count >= MOST_FAILURES for count in self.failures.values())
        # Dask does not move the only task of a worker that has paused.
        if paused - self.paused or (is_restricted and threads != self.threads):
            for key in [key for key, attempt in self.attempts.items() if attempt.worker is None]:
                self.waiting.append(self.remove(key).shard)
            if self.shared_job is not None and not self.shared_job.done():
                self.shared_job = None
        self.threads, self.paused = threads, paused

    def remove(self, key: str) -> Attempt:
        self.running.discard(key)
        attempt = self.attempts.pop(key)
        if not attempt.future.done():
            attempt.future.cancel()
        dask.Event(key, client=self.client).clear()
        return attempt

    def settle(self, attempt: Attempt) -> None:
        shard, worker, (status, message) = attempt.shard, attempt.worker, self.outcome(attempt)
        attempt.future.cancel()
        if worker and attempt.has_played:
            self.failures[worker] = shard.losses = 0
        if status == 0:
            self.done += 1
            say(f"{self.done} shards: {shard} are played")
            return
        if status == WRONG_CALL:
            raise RunError(message, WRONG_CALL)
        if worker and status is not None:
            self.failures[worker] += 1
            self.last_failure = message
        else:
            shard.losses += 1
        if shard.losses == MOST_FAILURES:
            raise RunError(f"{shard} failed {MOST_FAILURES} times in a row: {message}")
        say(f"warning: {shard} go on, after this on {worker or 'a worker'}: {message}")
        self.waiting.append(shard)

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
                return attempt.future.result(timeout=STOP_SECONDS) or LOST
        return LOST

    def submit(self) -> bool:
        """Keeps the scheduler supplied with shards. Says whether any work is left."""
        if self.shared_job is None or self.shared_job.status in ("error", "cancelled"):
            self.shared_job = share(self.client, self.job)
        sound = [name for name in self.threads if self.failures[name] < MOST_FAILURES]
        if self.threads and not sound:
            has_begun = any(attempt.worker for attempt in self.attempts.values())
            if not has_begun and (self.attempts or self.has_next()):
                raise RunError(self.last_failure)
            return bool(self.attempts)
        allowed = sound if len(sound) < len(self.threads) else None
        most = SHARDS_IN_HAND_A_THREAD * max(sum(self.threads.values()), 1)
        while len(self.attempts) < most and self.has_next():
            shard, key = self.waiting.pop(0), f"play-shard-{uuid.uuid4().hex}"
            arguments = self.shared_job, shard.pairs, shard.played, self.queue.name, key
            placement = {"key": key, "priority": -shard.pairs[0], "workers": allowed}
            self.attempts[key] = Attempt(
                shard, submit(self.client, play_shard, *arguments, **placement)
            )
        return bool(self.attempts)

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
