"""The command and the files that are sent to the workers."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .messages import WRONG_CALL, RunError

PROGRAM_FOLDER = ".tilewright"


@dataclass(frozen=True)
class Job:
    """All that a worker needs, since it may share no disk with us."""

    command: list[str]
    files: dict[str, tuple[bytes, int]]
    """Contents and permissions, by path from the folder in which the command runs."""

    def flags_for(self, pairs: range) -> list[str]:
        """A tuning's --pairs is the length of the whole, on which its steps depend."""
        last = "--to-pair" if self.command[1] == "tune" else "--pairs"
        return ["--from-pair", str(pairs[0]), last, str(pairs[-1])]

    def unpack(self, folder: Path) -> None:
        for name, (contents, mode) in self.files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
            path.chmod(mode)


def is_below_here(path: Path) -> bool:
    # On Windows `\words` and `C:words` are not absolute, but they have an anchor.
    return not path.anchor and ".." not in path.parts


def sent_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not is_below_here(path) or not path.exists():
            raise RunError(
                f"--send {path}: name a file or folder below the current one, by a relative path",
                WRONG_CALL,
            )
        yield from (file for file in [path, *path.rglob("*")] if file.is_file())


def pack(options: argparse.Namespace, arguments: list[str]) -> Job:
    """`arguments` are those of `tilewright`, from the command's name on."""
    sources = {path.as_posix(): path for path in sent_files(options.send)}
    program = options.worker_tilewright or f"{PROGRAM_FOLDER}/{Path(options.tilewright).name}"
    if not options.worker_tilewright:
        sources[program] = Path(options.tilewright)
    command = [program, *arguments]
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
