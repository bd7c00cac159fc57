"""The game's later downloads: boot.js fetches them, and this puts what they hold in place."""

from functools import partial

from _pyscript import interpreter
from pyscript.ffi import create_proxy

from war.web.browser.dom import document, element, to_js, untyped
from war.web.browser.timers import Chores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Unpack = Callable[[str], Iterator[str]]


class Downloads:
    def __init__(self, unpack: Unpack) -> None:
        self._unpack = unpack
        self._unpacked: set[str] = set()
        self._modules: list[str] = []
        self._chores = Chores()
        self._on_fetched = create_proxy(self._fetched)
        self._on_done: Callable[[bool], None] | None = None

    def fetch(self, everything: bool, on_done: Callable[[bool], None]) -> None:
        """What this address needs to start, or everything."""
        if not self._on_done:
            self._everything = everything
            if everything:  # not in the way of the table's first frame
                self._chores.plan([self._begin], 30)
            else:
                self._begin()
        self._on_done = on_done

    def _begin(self) -> None:
        untyped.warDownload(self._everything).then(self._on_fetched)

    def _fetched(self, packs: Any) -> None:
        if packs is False:
            self._finish(False)
        elif self._everything:
            self._place_in_background(self._files(packs))
        else:
            for name in self._files(packs):
                self._place(name)
            self._finish(True)

    def _files(self, packs: Any) -> Iterator[str]:
        for pack in packs:
            if pack.path not in self._unpacked:
                self._unpacked.add(pack.path)
                interpreter.FS.writeFile("later.pack", pack.bytes)
                yield from self._unpack("later.pack")

    def _place_in_background(self, files: Iterator[str]) -> None:
        """A few files at a time, so that no press waits behind them."""
        for count, name in zip(range(8), files):
            self._place(name)
            if count == 7:
                self._chores.plan([lambda: self._place_in_background(files)], 0)
                return
        self._chores.plan([partial(__import__, module) for module in self._modules])
        self._finish(True)

    def _place(self, name: str) -> None:
        path, _dot, kind = name.rpartition(".")
        if kind == "css":
            style = document.createElement("style")
            style.textContent = interpreter.FS.readFile(name, to_js({"encoding": "utf8"}))
            element(document.head).append(style)
        else:
            self._modules.append(path.replace("/", "."))

    def _finish(self, arrived: bool) -> None:
        on_done, self._on_done = self._on_done, None
        assert on_done
        on_done(arrived)
