"""Reads and writes the JSON objects that the device stores. docs/architecture.md has them."""

import json

from war.options.checked import Preferences
from war.options.declared import BY_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.device import Storage

VERSION = 1
# The game never writes this many characters under one key, and reads a longer text as empty.
LONGEST = 200_000
PREFERENCES = "war.preferences"
_RECORD = "war.record"
RECORD_FIELDS = ("finished", "won", "longest", "biggest_war")


class Memory:
    """Each change is made to a fresh reading, so that tabs do not undo one another's changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        # What cannot be stored is kept here, so that it at least lasts for this visit.
        self._unsaved: dict[str, dict[str, Any]] = {}

    def preferences(self) -> dict[str, str]:
        """Return the stored preferences, without any that are damaged."""
        stored = self.read(PREFERENCES)
        preferences = {}
        for name in Preferences.NAMES:
            text = stored.get(name)
            if isinstance(text, str) and BY_NAME[name].can_read(text):
                preferences[name] = text
        return preferences

    def prefer(self, name: str, text: str) -> None:
        self.update(PREFERENCES, {name: text})

    def record(self) -> dict[str, int]:
        """Return the figures of all finished games. A damaged figure reads as 0."""
        stored = self.read(_RECORD)
        record = {}
        for name in RECORD_FIELDS:
            figure = stored.get(name)
            record[name] = max(0, figure) if type(figure) is int else 0
        return record

    def add_to_record(self, finished: int, won: int, longest: int, biggest_war: int) -> None:
        record = self.record()
        record["finished"] += finished
        record["won"] += won
        record["longest"] = max(record["longest"], longest)
        record["biggest_war"] = max(record["biggest_war"], biggest_war)
        self.update(_RECORD, record)

    def clear_record(self) -> None:
        self.update(_RECORD, {name: 0 for name in RECORD_FIELDS})

    def read(self, key: str) -> dict[str, Any]:
        if key in self._unsaved:
            return self._unsaved[key]
        return _parsed(self._storage.get(key))

    def read_list(self, key: str, field: str) -> list[Any]:
        """Return a stored list. One from a later version reads as empty, as its form may differ."""
        stored = self.read(key)
        items = stored.get(field)
        if stored.get("version") == VERSION and isinstance(items, list):
            return items
        return []

    def update(self, key: str, changes: dict[str, Any]) -> None:
        text = self._storage.get(key)
        on_device = _parsed(text)
        updated = dict(self._unsaved.get(key, on_device))
        updated.update(changes)
        updated["version"] = VERSION

        # Another copy of the game on this origin may be of a later release. Its data is never
        # written over, and neither is data that the browser refused to show.
        version = on_device.get("version")
        is_from_later_release = isinstance(version, int) and version > VERSION
        may_write = text is not None and not is_from_later_release
        if may_write and self._storage.set(key, json.dumps(updated)):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = updated


def _parsed(text: str | None) -> dict[str, Any]:
    try:
        stored = json.loads(text or "{}")
    except (ValueError, RuntimeError):  # fmt: skip
        # The text is damaged or too deeply nested. MicroPython needs the brackets above,
        # which the formatter would remove.
        return {}
    return stored if isinstance(stored, dict) else {}
