"""Reaching a Dask cluster."""

from __future__ import annotations

import argparse
import ctypes
import logging
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import cloudpickle  # type: ignore[import-untyped]
import distributed

from .job import Job
from .messages import RunError

# Dask has few annotations.
dask: Any = distributed

CONNECT_SECONDS = 10
POLL_SECONDS = 0.1


@contextmanager
def ignoring_interrupts() -> Iterator[None]:
    """Processes that start meanwhile ignore Ctrl-C for good."""
    with ExitStack() as stack:
        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        if sys.platform == "win32":
            # There a child inherits this setting, and not the signal's.
            set_handler = ctypes.windll.kernel32.SetConsoleCtrlHandler
            set_handler(None, True)
            stack.callback(set_handler, None, False)
        yield


def local_cluster(workers: int) -> Any:
    # Ctrl-C is ours to handle, and the workers print no tracebacks.
    with ignoring_interrupts():
        return dask.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            silence_logs=logging.CRITICAL,
        )


@contextmanager
def connect(options: argparse.Namespace) -> Iterator[Any]:
    """A client of the user's scheduler, or else of a local cluster."""
    cloudpickle.register_pickle_by_value(sys.modules["tilewright.cluster"])
    # The job is large, but it travels once.
    warnings.filterwarnings("ignore", "Sending large graph")
    with ExitStack() as stack:
        cluster = options.scheduler or stack.enter_context(local_cluster(options.workers))
        client = stack.enter_context(dask.Client(cluster, timeout=CONNECT_SECONDS))
        # Dask would log tracebacks for what we report in a line.
        logging.disable()
        require_same_python(client)
        yield client


def require_same_python(client: Any) -> None:
    """Tasks travel as bytecode, which crashes any other version."""
    versions, ours = client.get_versions(), "{}.{}".format(*sys.version_info)
    places = {f"the worker {name}": found for name, found in versions["workers"].items()}
    for place, found in ({"the scheduler": versions["scheduler"]} | places).items():
        theirs = ".".join(found["packages"]["python"].split(".")[:2])
        if theirs != ours:
            raise RunError(
                f"{place} has Python {theirs}, and this script {ours}; they need the same"
            )


def submit(client: Any, task: Callable[..., object], *arguments: object, **keys: object) -> Any:
    """Sends a task with its code, since workers need not have this package."""
    # Dask would send only the name of a named function, without asking cloudpickle.
    return client.submit(lambda *given: task(*given), *arguments, pure=False, **keys)


def share(client: Any, job: Job) -> Any:
    # Unlike scattered data, a task's result is made again if its worker dies.
    return submit(client, lambda: job)
