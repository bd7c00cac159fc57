"""Hosts as they come: a real nginx with its stock types, and hosts that get types wrong."""

import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.page.hosting.visitors import wait_for
from tests.page.table import Table
from tools.programs import find
from war.site.sources import ROOT

CONFIG = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  include "{types}"; default_type application/octet-stream; gzip on; access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  server {{ listen 127.0.0.1:{port}; root "{root}"; location = /favicon.ico {{ return 204; }} }}
}}"""


@contextmanager
def nginx(root, scratch):
    program = Path(find("nginx") or pytest.skip("nginx is not installed")).resolve()
    types = next(p for up in program.parents if (p := up / "etc/nginx/mime.types").exists())
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (scratch / "nginx.conf").write_text(CONFIG.format(types=types, port=port, root=root))
    with subprocess.Popen([program, "-p", scratch, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            wait_for((scratch / "nginx.pid").exists)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


@pytest.mark.both_runtimes
def test_stock_nginx_serves_a_build_that_then_plays_offline(chromium, sites, runtime, tmp_path):
    with nginx(sites, tmp_path) as url:
        assert chromium.install(f"{url}games/{runtime}/?embed=on").flips()
    assert chromium.play(f"{url}games/{runtime}/").flips()


@pytest.mark.slow
def test_stock_nginx_serves_the_checkout(new_page, tmp_path):
    with nginx(ROOT, tmp_path) as url:
        table = Table(new_page())
        table.page.goto(f"{url}?cards=KS/QH")
        expect(table.root).not_to_have_attribute("data-state", "loading")
        assert table["state"] == "ready"
        assert table.flip("over")["winner"] == "0"
        table.page.close()


@pytest.mark.slow
def test_a_host_with_no_type_for_webassembly_will_do(chromium, site):
    site.types = {".wasm": "application/octet-stream"}
    assert chromium.play(site.url).flips()


@pytest.mark.matrix
@pytest.mark.parametrize("fault", ["type", "cut short", "page in its place", "policy"])
def test_a_fault_of_the_host_is_not_blamed_on_the_connection(chromium, site, fault):
    wasm = next(site.folder.rglob("*.wasm"))
    if fault == "type":
        site.types = {".js": "application/octet-stream"}
    elif fault == "policy":
        site.headers = {"Content-Security-Policy": "script-src 'self'"}
    elif fault == "cut short":
        wasm.write_bytes(wasm.read_bytes()[:9000])
    else:
        site.types = {".pack": "text/html"}
        next(site.folder.rglob("first.pack")).write_text("<!doctype html>")
    chromium.go(site.url)
    chromium.until("game.state === 'error'")
    assert "This website can’t serve the game" in chromium.text()
