"""A static web server on loopback that can be made slow or faulty.

The tests, the benchmark and the pictures for the docs all use it.
"""

import gzip
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar


@cache
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body)


class Host(ThreadingHTTPServer):
    """Serves `folder` until stopped. Its attributes may be changed while it runs."""

    request_queue_size = 128
    _ports_used: ClassVar[set[int]] = set()

    def __init__(self, folder: Path, compress: bool = False) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        # No port is used twice, because a browser keeps what it stored for an earlier host there.
        while self.server_port in self._ports_used:
            self.server_close()
            super().__init__(("127.0.0.1", 0), Handler)
        self._ports_used.add(self.server_port)
        self.folder = folder
        self.compress = compress
        self.headers: dict[str, str] = {}  # extra headers for every response
        self.latency = 0.0  # seconds before each response
        self.broken: tuple[str, ...] = ()  # endings of the paths that fail
        self.gated: tuple[str, ...] = (".wasm",)  # endings of the paths that wait for the gate
        self.gate = threading.Event()  # Clear it to hold those paths, and set it to release them.
        self.gate.set()
        self.stall_at = b""  # With `compress` off, a page pauses for a second before this text.
        self.types: dict[str, str] = {}  # content types by suffix, in place of the usual ones
        self.moved_to = ""  # where every request is redirected
        self.asked: list[str] = []  # the path and query of every request so far
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self) -> None:
        self.gate.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_: object) -> None:
        self.stop()


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def __init__(self, request: Any, address: Any, server: Host) -> None:
        with suppress(ConnectionError):
            super().__init__(request, address, server, directory=str(server.folder))

    def do_GET(self) -> None:
        host = self.server
        path = self.path.partition("?")[0]
        host.asked.append(self.path)
        time.sleep(host.latency)
        if path.endswith(host.gated):
            host.gate.wait()
        file = Path(self.translate_path(path))
        if path.endswith("/"):
            file /= "index.html"
        if path.endswith(host.broken):
            self.send_error(503)
        elif host.moved_to:
            self.send_response(302)
            self.send_header("Location", host.moved_to)
            self.end_headers()
        elif host.compress and file.is_file():
            body = gzipped(file.read_bytes())
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)
        else:
            # Dates have whole seconds, too coarse to tell a test's two builds apart.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def guess_type(self, path: Any) -> str:
        return self.server.types.get(Path(path).suffix) or super().guess_type(path)

    def copyfile(self, source: Any, outputfile: Any) -> None:
        body = source.read()
        stall_at = self.server.stall_at
        if stall_at and body.lower().startswith(b"<!doctype"):
            position = body.index(stall_at)
            outputfile.write(body[:position])
            body = body[position:]
            time.sleep(1)
        outputfile.write(body)

    def end_headers(self) -> None:
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing."""
