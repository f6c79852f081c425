"""Clients that send too much, or read too little."""

from __future__ import annotations

import contextlib
import itertools
import re
import socket
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from .engine import SECONDS, Engine
from .files import run_in


def answer_after_upload(address: str, size: int) -> bytes:
    """What the GUI's server answers to `isready` after a file of this size, unless it hangs up."""
    host, port = address.split(":")
    request = (
        f"GET /engine HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    no_mask, name = bytes(4), b"words\n"
    with socket.create_connection((host, int(port)), SECONDS) as link:
        link.sendall(request.encode())
        link.recv(4096)
        try:
            link.sendall(b"\x82\xff" + (len(name) + size).to_bytes(8, "big") + no_mask + name)
            link.sendall(bytes(size))
            link.sendall(b"\x81\x87" + no_mask + b"isready")
            return link.recv(4096)[2:]
        except ConnectionError:
            return b""


def check_uploads(program: Path) -> Iterator[tuple[bool, str]]:
    with contextlib.closing(Engine(program, "gui", "--no-browser", "--port", "0")) as server:
        assert server.process.stdout
        address = urlsplit(server.process.stdout.readline().decode().split()[3]).netloc
        for mib, is_taken in [(257, False), (256, True), (0, True)]:
            began, answer = time.monotonic(), answer_after_upload(address, mib << 20)
            figures = f"an upload of {mib} MiB: {time.monotonic() - began:.2f} s, {answer!r:.60}"
            yield (answer == b"readyok") == is_taken, figures


def status_of(address: str, path: bytes, headers: bytes) -> bytes:
    """The status that a server answers with, unless it hangs up."""
    host, port = address.split(":")
    with socket.create_connection((host, int(port)), SECONDS) as link:
        try:
            link.sendall(
                b"GET %b HTTP/1.1\r\nHost: %b\r\n%b\r\n" % (path, address.encode(), headers)
            )
            return link.recv(4096)[9:12]
        except ConnectionError:
            return b""


def check_watcher(program: Path) -> Iterator[tuple[bool, str]]:
    requests = [
        ("a 50 MB header", b"/", b"A: " + b"a" * 50_000_000 + b"\r\n", False),
        ("101 headers", b"/", b"A: a\r\n" * 100, False),
        ("a path of 100 kB", b"/?" + b"a" * 100_000, b"", False),
        ("100 headers", b"/", b"A: a\r\n" * 99, True),
    ]
    with tempfile.TemporaryDirectory() as folder:
        run_in(folder, program, "match --engine name=a --engine name=b --nodes 1 --pairs 1 --out m")
        with contextlib.closing(Engine(program, "watch", f"{folder}/m", "--no-browser")) as server:
            assert server.process.stdout
            (address,) = re.findall(r"127\.0\.0\.1:\d+", server.process.stdout.readline().decode())
            for name, path, headers, is_taken in requests:
                began, status = time.monotonic(), status_of(address, path, headers)
                figures = f"{name} to watch: {time.monotonic() - began:.2f} s, {status!r}"
                yield (status == b"200") == is_taken, figures


def check_deaf_client(program: Path) -> Iterator[tuple[bool, str]]:
    with contextlib.closing(Engine(program)) as engine:
        engine.feed(itertools.repeat(b"help\n" * 10_000))
        sizes = []
        for _ in range(2):
            time.sleep(2)
            sizes.append(engine.resident_mib())
    early, late = sizes
    yield 0 < late <= early, f"a client that never reads: {early:.1f} MiB, 2 s later {late:.1f} MiB"
