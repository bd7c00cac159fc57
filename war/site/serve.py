"""`war serve`: serves the site from memory, rebuilt on each page load so that edits show."""

import errno
import os
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

import click

from war.site.files import site_files
from war.site.sources import TYPES, SiteError


class GameServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # Windows would let two servers share the port.
    request_queue_size = 64

    def __init__(self, port: int, runtime: str) -> None:
        self.runtime = runtime
        self.files = site_files(runtime, release=False)
        super().__init__(("127.0.0.1", port), Handler)


class Handler(BaseHTTPRequestHandler):
    server: GameServer

    def handle(self) -> None:
        # A visitor may leave during the request or the response, and that is no error.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if path.endswith("/"):
            path += "index.html"
        name = path.lstrip("/")
        if name.endswith("index.html"):
            try:
                self.server.files = site_files(self.server.runtime, release=False)
            except SiteError as error:
                self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, explain=str(error))
                return
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        content_type = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, so that the game's address stays in view in the terminal."""


def run_server(port: int, runtime: str, open_browser: bool) -> None:
    try:
        server = GameServer(port, runtime)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        message = f"Port {port} is already in use. Choose another with --port, or --port 0 for any."
        raise SiteError(message) from error
    address = f"http://127.0.0.1:{server.server_port}/"
    with server, suppress(KeyboardInterrupt):
        click.echo(f"War is at {address}  (Ctrl-C stops it)")
        if open_browser:
            # This needs a thread, because a terminal browser blocks until it has been served.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
