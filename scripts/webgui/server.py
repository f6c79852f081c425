"""HTTP on 127.0.0.1: the page's files, and `/engine`, which opens a WebSocket to a new engine."""

import contextlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from webgui.gate import Gate
from webgui.relay import relay
from webgui.websocket import WebSocket, accept_key
from wgi import Command

PAGE = Path(__file__).with_name("page")
CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Server(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int, engine_command: Command, gate: Gate) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        port = self.server_address[1]
        self.url = f"http://127.0.0.1:{port}/"
        # Browsers leave the default port out of Host and Origin.
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
        self.engine_command = engine_command
        self.gate = gate
        # Requests are looked up here, and never turned into paths.
        self.files = {"/": PAGE / "index.html"} | {
            f"/{path.relative_to(PAGE).as_posix()}": path
            for path in PAGE.rglob("*")
            if path.suffix in CONTENT_TYPES
        }


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # browsers drop connections as they please
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if self._is_foreign():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url} instead")
        elif path == "/engine":
            self._run_engine()
        elif path in self.server.files:
            self._send_file(self.server.files[path])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is left to the engine's own warnings and logs."""

    def _is_foreign(self) -> bool:
        """Another site shows in Origin, or in Host if it has pointed its own name at 127.0.0.1."""
        host = self.headers["Host"]
        origin = self.headers["Origin"]
        return host not in self.server.hosts or origin not in (None, f"http://{host}")

    def _run_engine(self) -> None:
        key = self.headers["Sec-WebSocket-Key"]
        if not key or not self.headers["Origin"]:
            self.send_error(HTTPStatus.BAD_REQUEST, explain="This is the page's WebSocket")
            return
        self.send_response(HTTPStatus.SWITCHING_PROTOCOLS)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        self.send_header("Sec-WebSocket-Accept", accept_key(key))
        self.end_headers()
        self.close_connection = True
        relay(WebSocket(self.rfile, self.wfile), self.server.engine_command, self.server.gate)

    def _send_file(self, path: Path) -> None:
        content = path.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{CONTENT_TYPES[path.suffix]}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(content)
