"""How the built page loads: all that a first flip needs, side by side, from the site alone."""

import html
import json
from collections.abc import Mapping

from war.site.page import Page
from war.site.parts import BACKGROUND, FIRST, ON_DEMAND
from war.site.sources import THEME, Files, read_text
from war.site.styles import SWITCHES, lowered

STYLESHEETS = 'head link[rel="stylesheet"][href]'
TROUBLE = "static/styles/trouble.css"


def load_game(page: Page, runtime: str, downloads: Files) -> None:
    """`downloads` are the interpreter's files and the game's."""
    path_of = {path.rpartition("/")[2]: path for path in downloads}
    _load_early(page, path_of, downloads)
    _start_python(page, runtime, path_of)
    page.one("#licences").attrs["href"] = "LICENSES.txt"


def late_styles(page: Page, part: str) -> Files:
    """The stylesheets that travel in a part's download, which `data-part` names."""
    links = (link for link in page.all(STYLESHEETS) if link.attrs.get("data-part") == part)
    sheets = [link.attrs["href"] or "" for link in links]
    return {sheet: f"@layer game{{{lowered(read_text(sheet))}}}".encode() for sheet in sheets}


def _load_early(page: Page, path_of: dict[str, str], downloads: Files) -> None:
    later = {path_of[f"{part.name}.pack"]: part.options for part in (*ON_DEMAND, BACKGROUND)}
    boot = page.one("script#boot")
    boot.attrs["src"] = path_of["boot.js"]
    parts = [
        {"path": path, "options": options, "size": len(downloads[path])}
        for path, options in later.items()
    ]
    boot.attrs["data-parts"] = json.dumps(parts, separators=(",", ":"))

    needed = [path for path in path_of.values() if path not in (*later, path_of["boot.js"])]
    needed.sort(key=lambda path: not path.endswith(".wasm"))  # the largest first
    sheets = [link.attrs["href"] or "" for link in page.all(f"{STYLESHEETS}:not([data-part])")]
    game = lowered("".join(read_text(sheet) for sheet in sheets if sheet != TROUBLE))
    page.replace(
        STYLESHEETS,
        f'<link rel="stylesheet" href="{THEME}">{"".join(map(preload, needed))}'
        # A layer gives way to the owner's theme. Browsers too old for one must still say so.
        f"<style>@layer game{{{SWITCHES}{game}}}{lowered(read_text(TROUBLE))}</style>",
    )


def _start_python(page: Page, runtime: str, path_of: dict[str, str]) -> None:
    root = "../" if page.has("base") else "./"  # PyScript pays no heed to <base>
    config = {
        "interpreter": root + path_of[f"{runtime}.js"],
        "files": {root + path_of[f"{FIRST.name}.pack"]: "first.pack"},
    }
    start = read_text("static/start.py")
    page.replace("#python > *", python_tags(runtime, path_of["core.js"], config, start))


def preload(path: str) -> str:
    if path.endswith((".js", ".mjs")):
        return f'<link rel="modulepreload" href="{path}">'
    return f'<link rel="preload" href="{path}" as="fetch" crossorigin>'


def python_tags(runtime: str, pyscript: str, config: Mapping[str, object], source: str) -> str:
    """The markup that runs `source` on PyScript."""
    kind = "mpy" if runtime == "micropython" else "py"
    return (
        f'<script type="module" src="{pyscript}"></script>'
        f'<script type="{kind}" config="{html.escape(json.dumps(config))}">\n{source}</script>'
    )
