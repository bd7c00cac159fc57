"""Rewrites the scripts and stylesheets of index.html for a built site.

The built page asks at once for all that a first flip needs, and asks nothing of any other site.
"""

import html
import json
from collections.abc import Mapping
from pathlib import PurePosixPath

from war.site.page import Page
from war.site.parts import BACKGROUND, FIRST, ON_DEMAND
from war.site.sources import THEME, Files, read_text
from war.site.styles import SWITCHES, minify_and_polyfill

STYLESHEET_LINKS = 'head link[rel="stylesheet"][href]'
TROUBLE_STYLESHEET = "static/styles/trouble.css"


def load_game(page: Page, runtime: str, downloads: Files) -> None:
    """Makes `page` load `downloads`, which are the interpreter's files and the game's."""
    path_by_name = {PurePosixPath(path).name: path for path in downloads}
    later_parts = []
    for part in (*ON_DEMAND, BACKGROUND):
        path = path_by_name.pop(f"{part.name}.pack")
        later_parts.append({"path": path, "options": part.options, "size": len(downloads[path])})

    # static/boot/downloads.js fetches the later parts. The page preloads every other file.
    boot_script = page.one("script#boot")
    boot_script.attrs["src"] = path_by_name.pop("boot.js")
    boot_script.attrs["data-parts"] = json.dumps(later_parts, separators=(",", ":"))
    theme_link = f'<link rel="stylesheet" href="{THEME}">'
    preloads = _preload_tags(list(path_by_name.values()))
    page.replace(STYLESHEET_LINKS, theme_link + preloads + _inline_styles(page))

    _start_python(page, runtime, path_by_name)
    page.one("#licences").attrs["href"] = "LICENSES.txt"


def late_styles(page: Page, part: str) -> Files:
    """Returns the stylesheets that travel with a part, as their links' `data-part` says."""
    styles = {}
    for link in page.all(STYLESHEET_LINKS):
        if link.attrs.get("data-part") == part:
            path = link.attrs["href"] or ""
            styles[path] = _in_game_layer(minify_and_polyfill(read_text(path))).encode()
    return styles


def preload(path: str) -> str:
    """Returns a tag that starts a file's download before any script asks for it."""
    if path.endswith((".js", ".mjs")):
        return f'<link rel="modulepreload" href="{path}">'
    return f'<link rel="preload" href="{path}" as="fetch" crossorigin>'


def python_tags(runtime: str, pyscript: str, config: Mapping[str, object], source: str) -> str:
    """Returns the markup that runs the Python `source`. `pyscript` is the path of core.js."""
    script_type = "mpy" if runtime == "micropython" else "py"
    config_attribute = html.escape(json.dumps(config))
    return (
        f'<script type="module" src="{pyscript}"></script>'
        f'<script type="{script_type}" config="{config_attribute}">\n{source}</script>'
    )


def _preload_tags(paths: list[str]) -> str:
    """Returns a preload tag for each path. The WebAssembly is the largest file, so it is first."""
    webassembly = [path for path in paths if path.endswith(".wasm")]
    others = [path for path in paths if not path.endswith(".wasm")]
    return "".join(preload(path) for path in webassembly + others)


def _inline_styles(page: Page) -> str:
    """Returns a <style> element with every stylesheet that the first paint needs."""
    game_css = ""
    for link in page.all(f"{STYLESHEET_LINKS}:not([data-part])"):
        path = link.attrs["href"] or ""
        if path != TROUBLE_STYLESHEET:
            game_css += read_text(path)
    # A browser that is too old for layers must still show the notice that says it is too old.
    trouble_css = minify_and_polyfill(read_text(TROUBLE_STYLESHEET))
    return f"<style>{_in_game_layer(SWITCHES + minify_and_polyfill(game_css))}{trouble_css}</style>"


def _in_game_layer(css: str) -> str:
    """Wraps `css` in a cascade layer, so that any rule in the owner's theme overrides it."""
    return f"@layer game{{{css}}}"


def _start_python(page: Page, runtime: str, path_by_name: dict[str, str]) -> None:
    # PyScript ignores <base>, so a page in a language's folder must name the site's root itself.
    root = "../" if page.has("base") else "./"
    config = {
        "interpreter": root + path_by_name[f"{runtime}.js"],
        "files": {root + path_by_name[f"{FIRST.name}.pack"]: "first.pack"},
    }
    tags = python_tags(runtime, path_by_name["core.js"], config, read_text("static/start.py"))
    page.replace("#python > *", tags)
