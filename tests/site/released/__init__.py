"""A folder in the form that version 1.0.0 built, around its own worker and theme."""

import base64
import json
import zipfile
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
THEME = (HERE / "theme.css").read_bytes()
VERSION = "0123456789"
PAGE = f"""<!doctype html><html data-version="{VERSION}"><link rel="stylesheet" href="theme.css">
<div id="war" data-state="ready" data-edition="released"></div>
<script>navigator.serviceWorker.register("sw.js")</script>"""


def build_released(folder):
    files = {
        "runtime-aaaaaaaaaa/micropython.mjs": b"// runtime",
        "game-bbbbbbbbbb/war.pack": b"game",
        "manifest.webmanifest": b"{}",
        "LICENSES.txt": b"licences",
    }
    hashes = {
        n: f"sha256-{base64.b64encode(sha256(d).digest()).decode()}" for n, d in files.items()
    }
    site = json.dumps({"version": VERSION, "hashes": hashes, "ownerFiles": ["theme.css"]})
    worker = (HERE / "sw.js").read_text("utf-8").replace("SITE = null", f"SITE = {site}")
    files |= {"index.html": PAGE.encode(), "sw.js": worker.encode()}
    ledger = {name: sha256(data).hexdigest() for name, data in files.items()}
    with zipfile.ZipFile(f"{folder}.zip", "w") as zipped:
        zipped.comment = b"Written by war build"
        for name, data in (files | {"theme.css": THEME, ".nojekyll": b""}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
            zipped.writestr(zipfile.ZipInfo(name), data)  # This gives every run the same date.
    (folder / ".war-build.json").write_text(json.dumps(ledger))
    return folder
