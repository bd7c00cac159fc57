"""Nothing that is shipped needs more than Safari 16.2, Chrome 111 and Firefox 115 have."""

import re
import subprocess
from shutil import which

import pytest
import tinycss2

from tests.checkout import copy_of_checkout
from tools.support import OLDEST, browser_sources, unsupported_css, unsupported_script
from war.site.files import site_files
from war.site.sources import ROOT, STATIC
from war.site.styles import minify_and_polyfill

# The game plays and reads the same without these.
HARMLESS_CSS = {
    "@property",
    "content: alternative text",
    "cursor: default",
    "cursor: pointer",
    "forced-color-adjust",
    "hyphens",
    "-webkit-tap-highlight-color",
}
# The game uses each of these only where it exists.
OPTIONAL_APIS = {
    ".canShare",
    ".changedTouches",
    ".exitFullscreen",
    ".fullscreenElement",
    ".requestFullscreen",
    "document.exitFullscreen",
    "document.fullscreenElement",
    "navigator.canShare",
    "navigator.share",
}
HARMLESS_IN_RUNTIME = {
    # PyScript supplies this where it is missing.
    "Promise.withResolvers",
    ".withResolvers",
    # PyScript needs these only to mount a folder, or to pass files and pictures to a worker.
    ".colorSpace",
    ".createWritable()",
    ".isActive",
    ".lastModifiedDate",
    ".pixelFormat",
    ".requestPermission()",
    ".userActivation",
    "navigator.userActivation",
    "showDirectoryPicker()",
    # These are the runtime's own names, which happen to be those of browser APIs too.
    ".errorCode",
    ".setStatus",
}
# canvas-confetti looks for OffscreenCanvas first, and needs it only for a worker or for pictures.
HARMLESS_IN_CONFETTI = {
    ".transferControlToOffscreen",
    ".transferControlToOffscreen()",
    ".transferToImageBitmap()",
    "new OffscreenCanvas",
}


@pytest.fixture(scope="module")
def built_scripts():
    files = site_files("micropython", release=True)
    return {name: data.decode() for name, data in files.items() if name.endswith(".js")}


def too_new_in_sources(root):
    """Maps each source file that needs a newer browser to the APIs that make it so."""
    found = {}
    for path in browser_sources(root):
        too_new = unsupported_script(path.read_text("utf-8")) - OPTIONAL_APIS
        if too_new:
            found[path] = too_new
    return found


@pytest.mark.parametrize(
    "path",
    [STATIC / "theme.css", *sorted(STATIC.glob("styles/**/*.css"))],
    ids=lambda path: path.name,
)
def test_the_stylesheets(path):
    assert unsupported_css(minify_and_polyfill(path.read_text("utf-8"))) - HARMLESS_CSS == set()


def test_what_the_sources_call():
    assert too_new_in_sources(ROOT) == {}


def test_a_new_api_is_found_in_every_source(tmp_path):
    copy_of_checkout(tmp_path)
    (tmp_path / "war/web/added").mkdir()
    (tmp_path / "war/web/added/module.py").touch()
    patterns = ("war/web/**/*.py", "static/*.py", "static/boot/*.js", "static/worker/*.js")
    expected = {}
    for pattern in patterns:
        paths = list(tmp_path.glob(pattern))
        assert paths, pattern
        for path in paths:
            path.write_text(path.read_text("utf-8") + "element.showPopover()\n", "utf-8")
            expected[path] = {".showPopover()"}
    assert too_new_in_sources(tmp_path) == expected


def test_what_the_built_scripts_call(built_scripts):
    for name, script in built_scripts.items():
        allowed = HARMLESS_IN_RUNTIME if name.startswith("runtime-") else set()
        if name.endswith("/confetti.js"):
            allowed = HARMLESS_IN_CONFETTI
        assert unsupported_script(script) - allowed == set(), name


def test_the_built_scripts_syntax(built_scripts):
    """A script has syntax that is too new if esbuild rewrites it for the oldest browsers."""

    def for_target(script, target):
        command = [which("npm"), "exec", "--no", "--", "esbuild", "--minify", f"--target={target}"]
        return subprocess.check_output(command, input=script.encode(), cwd=ROOT)

    oldest = ",".join(name.replace("safari_", "") + version for name, version in OLDEST.items())
    scripts = built_scripts | {"too new": "export const found = /(?<=a)b/"}
    rewritten = []
    for name, script in scripts.items():
        if for_target(script, oldest) != for_target(script, "esnext"):
            rewritten.append(name)
    assert rewritten == ["too new"]


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a { --x: light-dark(red, blue) }", "light-dark()"),
        ("a { color: rgb(from red r g b) }", "relative colours"),
        ("a:has(b) { color: red }", ":has"),
        ("a { b { color: red } }", "nesting"),
        ("@media (width < 9px) { a { color: red } }", "@media ranges"),
        ("@layer x { a { grid-template-rows: subgrid } }", "grid-template-rows: subgrid"),
        ("a { height: 1lh }", "lh"),
        ("a { user-select: none }", "user-select"),
        ("@starting-style { a { opacity: 0 } }", "@starting-style"),
    ],
)
def test_the_checker_sees_new_css(css, found):
    assert unsupported_css(css) == {found}


def test_the_checker_sees_new_calls():
    script = "Object.groupBy(a); URL.canParse(b); document.startViewTransition(); c.union(d).at(0)"
    assert unsupported_script(script) == {
        "Object.groupBy",
        "URL.canParse",
        "document.startViewTransition",
        ".canParse()",
        ".groupBy()",
        ".startViewTransition()",
        ".union()",
    }


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ("requestIdleCallback(draw)", "requestIdleCallback()"),
        ("any_name.requestIdleCallback(draw)", ".requestIdleCallback()"),
        ("window.scheduler", "window.scheduler"),
        ("new CloseWatcher()", "new CloseWatcher"),
        ("any_name.CloseWatcher.new()", "new CloseWatcher"),
        ('attempt("AbortSignal.any", signals)', "AbortSignal.any"),
        ("button.popoverTargetElement = menu", ".popoverTargetElement"),
    ],
)
def test_the_checker_sees_each_way_of_naming_an_api(script, found):
    assert unsupported_script(script) == {found}


def selectors_in(css):
    """Yields every selector, nested ones too, without the spaces that mean nothing."""
    for rule in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield re.sub(r"\s*([,>+~])\s*", r"\1", tinycss2.serialize(rule.prelude).strip())
        elif rule.type == "at-rule" and rule.content:
            yield from selectors_in(rule.content)


@pytest.mark.parametrize("path", sorted(STATIC.glob("styles/*.css")), ids=lambda path: path.name)
def test_minifying_changes_no_selector(path):
    """Inside `@container`, the minifier takes out the space of `a :is(b)`."""
    css = path.read_text("utf-8")
    assert list(selectors_in(minify_and_polyfill(css))) == list(selectors_in(css)) != []
