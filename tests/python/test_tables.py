import asyncio
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest

from wgi import AsyncEngine, CommandError, Engine

HOST = Path(__file__).parents[2] / "scripts" / "example_host.py"


def test_a_seat_is_a_table_that_refuses_more(engine_path):
    with Engine(engine_path) as engine:
        table = engine.table("lunch")
        table.new_game(start="A1", seed=0, clock="5:00")
        table.stop()
        assert engine.tables() == ["lunch"]
        for seat, line, code in (2, "pass", "not-your-turn"), (1, "moves 1", "forbidden"):
            with pytest.raises(CommandError, match=code):
                table.seat(seat).send(line)
        with pytest.raises(ValueError, match="one command"):
            table.seat(1).send("pass\nquit")
        with pytest.raises(ValueError, match="one word"):
            engine.table("a quit")
        assert table.seat(1).play("A1 a daisy") == 5
        table.seat(1).resign()
        table.clock("5:00", left=[7, 8])
        state = table.seat(2).state()
        assert (state.racks[0], state.winner, state.reason) == ("???????", 2, "resign")
        assert state.left == [7, 8]
        table.close()
        assert engine.tables() == []


def test_thousands_of_tables_play_beside_a_search_with_no_thread_for_each(engine_path):
    async def play(table):
        await table.new_game(start="A1", seed=0)
        return await table.seat(1).play("A1 a daisy")

    async def main():
        async with AsyncEngine(engine_path) as engine:
            threads, busy = threading.active_count(), engine.table("busy")
            await busy.new_game(start="A1")
            search = asyncio.create_task(busy.go(infinite=True))
            points = await asyncio.gather(*(play(engine.table(str(it))) for it in range(2000)))
            assert points == [5] * 2000 and not search.done()
            assert threading.active_count() == threads
            search.cancel()
            assert (await busy.state()).scores == [0, 0]

    asyncio.run(main())


def test_the_example_host_loses_no_game_with_its_engine(engine_path, tmp_path):
    environment = {**os.environ, "TILEWRIGHT": str(engine_path)}
    command = [sys.executable, HOST, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as host:
        try:
            address = "127.0.0.1", int(host.stdout.readline().split()[-1])

            def ask(seat, line):
                with socket.create_connection(address) as player:
                    player.sendall(f"lunch {seat}\n{line}\n".encode())
                    player.shutdown(socket.SHUT_WR)
                    return player.makefile().read().splitlines()

            assert ask(1, "pass") == ["ok"]
            before = ask(2, "state")
            (engine,) = psutil.Process(host.pid).children()
            engine.kill()
            assert ask(2, "state")[:4] == before[:4] and "turn 2" in before
            assert ask(2, "record")[0].startswith("error forbidden")
        finally:
            host.terminate()
