"""Measure many games in one engine, through its pipes. Usage: bench_tables.py [ENGINE]"""

import itertools
import subprocess
import sys
import time

from wgi import Engine, Process, find_engine, is_final

GAMES = {"scramble": "start A1", "crossword": "", "boggle": ""}
TABLES = (100, 10_000)
SEEDS = 50
MOVES = 12  # about half a game


def openings(program: str, game: str) -> list[list[str]]:
    """For each seed, its `newgame` and the first greedy moves."""
    with Engine(program) as engine:
        games = []
        for seed in range(SEEDS):
            start = f"newgame {game} {GAMES[game]} seed {seed}"
            engine.send(start)
            moves = [engine.genmove(level="greedy").text for _ in range(MOVES)]
            games.append([start, *(f"play {move}" for move in moves)])
        return games


def exchange(engine: Process, lines: list[str]) -> float:
    """The seconds that these lines take. Each must be answered `ok`."""
    began = time.perf_counter()
    engine.write("\n".join(lines))
    for _ in lines:
        while not is_final(reply := engine.read()):
            pass
        if reply.split()[1] != "ok":
            sys.exit(reply)
    return time.perf_counter() - began


def measure(program: str, game: str, tables: int) -> str:
    engine, games = Process(program), openings(program, game)
    seconds = 0.0
    for _ in range(max(TABLES) // tables):
        dealt, *turns = zip(*itertools.islice(itertools.cycle(games), tables), strict=True)
        exchange(engine, [f"@{name} {line}" for name, line in enumerate(dealt)])
        moves = [f"@{name} {line}" for turn in turns for name, line in enumerate(turn)]
        seconds += exchange(engine, moves)
    kib = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(engine.pid)]))

    engine.write("setoption name Threads value 2")
    engine.read()
    exchange(engine, [f"@busy{name} newgame start A1" for name in range(4)])
    engine.write("\n".join(f"@busy{name} go infinite" for name in range(4)))
    waits = []
    for name in itertools.islice(itertools.cycle(range(tables)), 2000):
        exchange(engine, [f"@{name} undo"])
        waits.append(exchange(engine, [f"@{name} {games[name % SEEDS][-1]}"]))
    engine.close()
    rate, slow = max(TABLES) * MOVES / seconds, sorted(waits)[len(waits) * 99 // 100]
    return f"{kib / 1024:.0f} MiB, {rate:.0f} moves a second, p99 {slow * 1000:.2f} ms"


if __name__ == "__main__":
    chosen = sys.argv[1] if len(sys.argv) > 1 else str(find_engine())
    for name, count in itertools.product(GAMES, TABLES):
        print(f"{name}, {count} tables: {measure(chosen, name, count)}", flush=True)
