#!/usr/bin/env python3
"""Start `tilewright gui`, which takes this script's flags: see `--help`."""

import argparse
import os
import sys

from wgi import EngineGoneError, find_engine


def main() -> None:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--engine")
    chosen = parser.parse_known_args()[0].engine
    try:
        program = str(find_engine())
    except EngineGoneError as error:
        program = chosen or sys.exit(f"error: {error}")
    try:
        os.execvp(program, [program, "gui", *sys.argv[1:]])
    except OSError as error:
        sys.exit(f"error: cannot start {program}: {error.strerror}")


if __name__ == "__main__":
    main()
