#!/usr/bin/env python3
"""Check that hostile input is answered within 1 GiB, that cost grows as the job does, or that
memory stays flat. Unix only."""

from __future__ import annotations

import argparse
import itertools
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from stress_checks.clients import check_deaf_client, check_uploads, check_watcher
from stress_checks.commands import check_commands
from stress_checks.files import check_files, check_journal
from stress_checks.growth import check_growth
from stress_checks.soak import check_soak
from wgi import BUILT_ENGINE

CHECKS = {
    "limits": [check_commands, check_files, check_journal, check_uploads, check_watcher],
    "growth": [check_growth],
    "soak": [check_soak],
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=CHECKS)
    parser.add_argument("--engine", type=Path, default=BUILT_ENGINE, metavar="PROGRAM")
    options = parser.parse_args()
    if not options.engine.is_file():
        parser.error(f"{options.engine} not found; run `cargo build --release`, or give --engine")
    engine, failures = options.engine.resolve(), 0
    with ThreadPoolExecutor() as pool:
        # This one mostly waits, so it runs beside the others.
        waiting = (
            [pool.submit(lambda: [*check_deaf_client(engine)])] if options.part == "limits" else []
        )
        results = itertools.chain(*(check(engine) for check in CHECKS[options.part]))
        for holds, figures in itertools.chain(
            results, (it for job in waiting for it in job.result())
        ):
            print("ok  " if holds else "FAIL", figures, flush=True)
            failures += not holds
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
