"""Installs the modules and stylesheets that follow the first download. boot.js fetches them."""

from functools import partial

from _pyscript import interpreter
from pyscript.ffi import create_proxy

from war.web.browser.dom import as_element, document, to_js, untyped_window
from war.web.browser.timers import BackgroundTasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    # This takes the path of a pack, writes out its files one at a time, and yields their names.
    Unpack = Callable[[str], Iterator[str]]

_FILES_PER_BATCH = 8
_PACK_FILE = "later.pack"


class Downloads:
    """Runs one download at a time, and tells its callback whether everything arrived."""

    def __init__(self, unpack: Unpack) -> None:
        self._unpack = unpack
        self._unpacked_paths: set[str] = set()
        self._modules: list[str] = []
        self._tasks = BackgroundTasks()
        self._fetched_proxy = create_proxy(self._on_fetched)
        self._on_done: Callable[[bool], None] | None = None
        self._is_in_background = False

    def fetch_for_start(self, on_done: Callable[[bool], None]) -> None:
        """Fetch only the parts that the options in the page's address need."""
        self._on_done = on_done
        untyped_window.warDownload(False).then(self._fetched_proxy)

    def fetch_in_background(self, on_done: Callable[[bool], None]) -> None:
        """Fetch every part. If a download is under way, only its callback is replaced."""
        if not self._on_done:
            self._is_in_background = True
            # The delay lets the browser paint the table first.
            self._tasks.schedule([self._fetch_every_part], 30)
        self._on_done = on_done

    def _fetch_every_part(self) -> None:
        untyped_window.warDownload(True).then(self._fetched_proxy)

    def _on_fetched(self, packs: Any) -> None:
        if packs is False:
            self._finish(False)
        elif self._is_in_background:
            self._install_in_batches(self._unpack_files(packs))
        else:
            for name in self._unpack_files(packs):
                self._install(name)
            self._finish(True)

    def _unpack_files(self, packs: Any) -> Iterator[str]:
        """Write out the files of each new pack one at a time, and yield their names."""
        for pack in packs:
            if pack.path not in self._unpacked_paths:
                self._unpacked_paths.add(pack.path)
                interpreter.FS.writeFile(_PACK_FILE, pack.bytes)
                yield from self._unpack(_PACK_FILE)

    def _install_in_batches(self, files: Iterator[str]) -> None:
        """Install a few files at a time, so that no press has to wait for them all."""
        for count, name in enumerate(files, 1):
            self._install(name)
            if count == _FILES_PER_BATCH:
                self._tasks.schedule([lambda: self._install_in_batches(files)], 0)
                return
        # The modules are imported ahead of time, so that the press that needs one is quick.
        self._tasks.schedule([partial(__import__, module) for module in self._modules])
        self._finish(True)

    def _install(self, name: str) -> None:
        """Add a stylesheet to the page, or note a module as one to import."""
        path, _dot, extension = name.rpartition(".")
        if extension == "css":
            style = document.createElement("style")
            style.textContent = interpreter.FS.readFile(name, to_js({"encoding": "utf8"}))
            as_element(document.head).append(style)
        else:
            self._modules.append(path.replace("/", "."))

    def _finish(self, arrived: bool) -> None:
        on_done = self._on_done
        assert on_done
        self._on_done = None  # The callback may start the next download.
        on_done(arrived)
