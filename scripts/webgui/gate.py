"""Which lines a page may send to an engine."""

from __future__ import annotations

from dataclasses import dataclass

from wgi import Engine

# A list of what is allowed, so that a command added later cannot open a file unnoticed.
HARMLESS_COMMANDS = frozenset(
    {"wgi", "isready", "help", "stop", "check", "newgame", "position"}
    | {"play", "try", "pass", "undo", "go", "genmove"}
    | {"state", "show", "record", "moves", "tiles", "perft"}
    | {"boggle-path", "boggle-draw", "boggle-solve", "boggle-score", "boggle-optimize"}
)


@dataclass(frozen=True)
class Gate:
    harmless_options: frozenset[str]  # in lower case: those whose value cannot be a path
    file_settings: frozenset[str]  # the `setoption` lines that repeat the command line's files

    @staticmethod
    def for_engine(engine: Engine) -> Gate:
        engine.new_game()
        options = engine.options.items()
        return Gate(
            frozenset(name.lower() for name, o in options if o.type in ("check", "spin", "combo")),
            frozenset(line for line in engine.record() if line.startswith("setoption ")),
        )

    def objection(self, line: str) -> str | None:
        """Why the line may not pass, if it may not."""
        if line in self.file_settings:
            return None
        if not line.replace("\t", " ").isprintable():
            return "a command is one line, without control characters"
        match line.lower().split():
            case [command, *_] if command in HARMLESS_COMMANDS:
                return None
            case ["setoption", "name", name, "value", _] if name in self.harmless_options:
                return None
            case ["setoption", "name", "lexicon" | "tiles" as name, *_]:
                return f"the page cannot choose files: restart gui.py with --{name}"
            case ["setoption", *_]:
                return "the page can set only options that hold a number or a choice"
            case _:
                return "the page cannot send that command; `help` lists the engine's commands"
