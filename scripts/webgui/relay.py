"""WGI over a WebSocket: a command in each message from the page, and the engine's lines back."""

import threading

from webgui.gate import Gate
from webgui.websocket import WebSocket
from wgi import Command, EngineGoneError, Process, is_final


def relay(socket: WebSocket, command: Command, gate: Gate) -> None:
    """Run an engine for as long as the socket is open. When either ends, so does the other.

    The gate answers at once, so the page must await each reply before it sends anything but `stop`.
    """
    try:
        engine = Process(command)
    except EngineGoneError as error:
        socket.close(str(error))
        return
    threading.Thread(target=_forward_replies, args=[engine, socket], daemon=True).start()
    try:
        for line in socket.messages():
            if objection := gate.objection(line):
                socket.send(f"error refused {objection}")
            else:
                engine.write(line)
    finally:
        engine.write("stop")
        engine.close()


def _forward_replies(engine: Process, socket: WebSocket) -> None:
    """A reply may have thousands of lines, so it goes as one message; `info` goes at once."""
    lines = []
    try:
        while True:
            lines.append(engine.read())
            if is_final(lines[-1]) or lines[-1].startswith("info "):
                socket.send("\n".join(lines))
                lines.clear()
    except EngineGoneError as error:
        socket.close(str(error))
