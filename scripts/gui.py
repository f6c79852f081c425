#!/usr/bin/env python3
"""Play Scramble and Boggle in the browser, against a Tilewright engine on this computer."""

import argparse
import contextlib
import shutil
import signal
import sys
import threading
import webbrowser

from webgui.gate import Gate
from webgui.server import Server
from wgi import BUILT_ENGINE, Engine, WgiError


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--engine", metavar="PATH", help="default: the release build, or else tilewright on PATH")
    add("--port", metavar="N", type=port_number, default=0, help="default: 0, which picks one")
    add("--no-browser", action="store_true", help="only print the address")
    add("--lexicon", metavar="NAME|FILE", help="the word list to play with")
    add("--tiles", metavar="NAME|FILE", help="the tile set to play with")
    return parser.parse_args()


def engine_command(arguments: argparse.Namespace) -> list[str]:
    program = arguments.engine or shutil.which(str(BUILT_ENGINE)) or shutil.which("tilewright")
    if not program:
        sys.exit("error: no engine found: run `cargo build --release`, or give --engine PATH")
    files = {"--tiles": arguments.tiles, "--lexicon": arguments.lexicon}
    return [program, *(f"{flag}={value}" for flag, value in files.items() if value)]


def main() -> None:
    arguments = parse_arguments()
    command = engine_command(arguments)
    try:
        with Engine(command) as engine:
            gate = Gate.for_engine(engine)
        server = Server(arguments.port, command, gate)
    except WgiError as error:
        sys.exit(f"error: {error}; check --engine, --lexicon and --tiles")
    except OSError as error:
        sys.exit(f"error: cannot listen on port {arguments.port}: {error.strerror}; try --port 0")

    # Leaving by an exception lets Python's exit handlers end the engines.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Tilewright is at {server.url} (Ctrl-C stops it)", flush=True)
        if not arguments.no_browser:
            # A text-mode browser keeps `open` from returning.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
