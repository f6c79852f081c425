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
    """Options are named in lower case."""

    harmless_options: frozenset[str]  # those whose value cannot be a path
    files: dict[str, str]  # the word list and tile set that the command line chose

    @staticmethod
    def for_engine(engine: Engine) -> Gate:
        engine.new_game()
        options = engine.options.items()
        settings = [line.split(maxsplit=4) for line in engine.record()]
        return Gate(
            frozenset(name.lower() for name, o in options if o.type in ("check", "spin", "combo")),
            {words[2].lower(): words[4] for words in settings if words[0] == "setoption"},
        )

    def objection(self, line: str) -> str | None:
        """Why the line may not pass, if it may not."""
        if not line.replace("\t", " ").isprintable():
            return "a command is one line, without control characters"
        match line.lower().split():
            case [command, *_] if command in HARMLESS_COMMANDS:
                return None
            case ["setoption", "name", name, "value", _] if name in self.harmless_options:
                return None
            case ["setoption", "name", name, "value", _, *_] if name in self.files:
                if line.split(maxsplit=4)[4] == self.files[name]:
                    return None
                return f"the page cannot choose files: restart gui.py with --{name}"
            case ["setoption", *_]:
                return "the page can set only options that hold a number or a choice"
            case _:
                return "the page cannot send that command; `help` lists the engine's commands"
