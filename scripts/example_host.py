"""Host crossword games for people, on one engine. Usage: example_host.py FOLDER [PORT]

A player connects to 127.0.0.1, types a game's name and a seat, as in `lunch 1`, and then commands.
Each game is saved after every move, so it outlasts the engine. A real site must check who plays.
"""

import asyncio
import re
import sys
from collections import defaultdict
from pathlib import Path

from wgi import AsyncEngine, AsyncTable, CommandError, EngineGoneError


class Host:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.engine: AsyncEngine | None = None
        self.open: set[str] = set()
        self.starting = asyncio.Lock()
        self.turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def answer(self, game: str, seat: int, line: str) -> list[str]:
        """A move is answered only once it is saved, so after a crash it can be sent again."""
        async with self.turns[game]:
            try:
                return await self.relay(game, seat, line)
            except EngineGoneError:
                return await self.relay(game, seat, line)

    async def relay(self, game: str, seat: int, line: str) -> list[str]:
        table = await self.table(game)
        try:
            reply = await table.seat(seat).send(line)
        except CommandError as error:
            return [f"error {error.code} {error.message}"]
        await self.save(game, table)
        return [*reply.data, reply.final]

    async def table(self, game: str) -> AsyncTable:
        """Starts the engine, and deals or brings back the game, as far as that is needed."""
        async with self.starting:
            if self.engine is None or self.engine.process.returncode is not None:
                self.engine, self.open = await AsyncEngine().start(), set()
            table, is_open = self.engine.table(game), self.open
        if game not in is_open:
            saved = self.folder / f"{game}.wgi"
            new = ["newgame crossword clock 25:00+0"]
            for line in saved.read_text(encoding="utf-8").splitlines() if saved.exists() else new:
                await table.send(line)
            await self.save(game, table)
            is_open.add(game)
        return table

    async def save(self, game: str, table: AsyncTable) -> None:
        draft = self.folder / f"{game}.draft"
        draft.write_text("".join(f"{line}\n" for line in await table.record()), encoding="utf-8")
        draft.replace(draft.with_suffix(".wgi"))

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            if seated := re.fullmatch(rb"([a-z0-9]{1,64}) ([12])\s*", await reader.readline()):
                async for typed in reader:
                    line = " ".join(typed.decode(errors="replace").split())
                    reply = await self.answer(seated[1].decode(), int(seated[2]), line)
                    writer.write("".join(f"{each}\n" for each in reply).encode())
                    await writer.drain()
            else:
                writer.write(b"error syntax first type a game and a seat, as in: lunch 1\n")
        finally:
            writer.close()


async def main(folder: str, port: str = "0") -> None:
    Path(folder).mkdir(exist_ok=True)
    server = await asyncio.start_server(Host(Path(folder)).serve, "127.0.0.1", int(port))
    print("Listening on 127.0.0.1, port", server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    asyncio.run(main(*sys.argv[1:]))
