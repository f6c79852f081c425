"""Running a proof in shards."""

from __future__ import annotations

import argparse
import concurrent.futures
import json
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from .connection import connect, dask, share, submit
from .job import Job
from .messages import WRONG_CALL, RunError, error_in, say
from .worker import SHARD_FILE, settle_shard

SHARDS_A_THREAD = 16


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
        raise RunError(error_in(merged.stderr))


def prove(options: argparse.Namespace, job: Job) -> None:
    with ExitStack() as stack:
        client = stack.enter_context(connect(options))
        count = options.shards or SHARDS_A_THREAD * max(sum(client.nthreads().values()), 1)
        shared = share(client, job)
        futures = [
            submit(client, settle_shard, shared, f"{nth}/{count}", settled, retries=2)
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
                message = error_in(output).replace(SHARD_FILE, str(options.out))
                raise RunError(
                    message or "a prover was killed", WRONG_CALL if status == WRONG_CALL else 1
                )
            add_classes(options, output)
            say(f"{done} of {count} shards are settled")
