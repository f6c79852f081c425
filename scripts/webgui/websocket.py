"""The server's side of a WebSocket (RFC 6455), for text. Python's standard library has none."""

import base64
import contextlib
import hashlib
import struct
import threading
from collections.abc import Iterator
from enum import IntEnum
from io import BufferedIOBase
from itertools import cycle

HANDSHAKE_SUFFIX = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
LONGEST_MESSAGE = 1 << 17  # above WGI's longest line, so that the engine explains that limit
LONGEST_REASON = 123
NORMAL_CLOSURE = struct.pack("!H", 1000)
LAST_FRAME = MASKED = 0x80


class Opcode(IntEnum):
    CONTINUATION = 0
    TEXT = 1
    CLOSE = 8
    PING = 9
    PONG = 10


def accept_key(key: str) -> str:
    digest = hashlib.sha1((key + HANDSHAKE_SUFFIX).encode(), usedforsecurity=False).digest()
    return base64.b64encode(digest).decode()


class WebSocket:
    """One thread may read while any others send."""

    def __init__(self, reader: BufferedIOBase, writer: BufferedIOBase) -> None:
        self._reader = reader
        self._writer = writer
        self._lock = threading.Lock()
        self._closed = False

    def messages(self) -> Iterator[str]:
        """Each message, until the browser closes the socket or goes away."""
        message = b""
        try:
            while True:
                last, opcode, payload = self._read_frame(LONGEST_MESSAGE - len(message))
                if opcode in (Opcode.TEXT, Opcode.CONTINUATION):
                    message += payload
                    if last:
                        yield message.decode(errors="replace")
                        message = b""
                elif opcode == Opcode.PING:
                    self._send_frame(Opcode.PONG, payload)
                elif opcode != Opcode.PONG:
                    raise ConnectionError("the page closed the connection")
        except OSError as error:
            self.close(str(error))

    def send(self, text: str) -> None:
        self._send_frame(Opcode.TEXT, text.encode())

    def close(self, reason: str) -> None:
        shortened = reason.encode(errors="replace")[:LONGEST_REASON].decode(errors="ignore")
        self._send_frame(Opcode.CLOSE, NORMAL_CLOSURE + shortened.encode())

    def _read_frame(self, room: int) -> tuple[bool, int, bytes]:
        first, second = self._read(2)
        length = second & ~MASKED
        if length >= 126:
            length = int.from_bytes(self._read(2 if length == 126 else 8), "big")
        if length > room or not second & MASKED:
            raise ConnectionError("the page sent a message that is too long, or malformed")
        mask = self._read(4)
        payload = bytes(byte ^ key for byte, key in zip(self._read(length), cycle(mask)))
        return bool(first & LAST_FRAME), first & 0x0F, payload

    def _read(self, count: int) -> bytes:
        data = self._reader.read(count)
        if len(data) < count:
            raise ConnectionError("the page went away")
        return data

    def _send_frame(self, opcode: Opcode, payload: bytes) -> None:
        first, length = LAST_FRAME | opcode, len(payload)
        if length < 126:
            header = struct.pack("!BB", first, length)
        elif length < 1 << 16:
            header = struct.pack("!BBH", first, 126, length)
        else:
            header = struct.pack("!BBQ", first, 127, length)
        # If the browser has gone, the reading thread finds out and cleans up.
        with self._lock, contextlib.suppress(OSError, ValueError):
            if not self._closed:
                self._closed = opcode == Opcode.CLOSE
                self._writer.write(header + payload)
