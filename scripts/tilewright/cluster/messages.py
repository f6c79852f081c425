"""What the user is told."""

from __future__ import annotations

import sys

WRONG_CALL = 2


class RunError(Exception):
    """A failure that the user can mend, with the exit status that it calls for."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message, status)
        self.message, self.status = message, status


def error_in(stderr: bytes) -> str:
    """What `tilewright` gave as its error, if anything."""
    return (b"\n" + stderr).partition(b"\nerror: ")[2].decode(errors="replace").strip()


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
