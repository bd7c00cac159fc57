"""What this device remembers. docs/architecture.md has the formats."""

import json

from war.options.checked import Preferences
from war.options.declared import BY_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from war.play.terms import Storage

VERSION = 1
LONGEST = 200_000  # characters: more than the game ever writes under one key
RECORD_FIELDS = ("finished", "won", "longest", "biggest_war")


class Memory:
    """Each change is made to a fresh reading, so that tabs don't undo one another's."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, dict[str, Any]] = {}  # kept for this visit if storage refuses

    def preferences(self) -> dict[str, str]:
        stored = self.read("war.preferences")
        texts = {name: stored.get(name) for name in Preferences.NAMES}
        return {n: t for n, t in texts.items() if isinstance(t, str) and BY_NAME[n].can_read(t)}

    def prefer(self, name: str, text: str) -> None:
        self.update("war.preferences", {name: text})

    def record(self) -> dict[str, int]:
        stored = self.read("war.record")
        counts = {name: stored.get(name) for name in RECORD_FIELDS}
        return {name: n if type(n) is int and n > 0 else 0 for name, n in counts.items()}

    def add_to_record(self, finished: int, won: int, longest: int, biggest_war: int) -> None:
        record = self.record()
        record["finished"] += finished
        record["won"] += won
        record["longest"] = max(record["longest"], longest)
        record["biggest_war"] = max(record["biggest_war"], biggest_war)
        self.update("war.record", record)

    def clear_record(self) -> None:
        self.update("war.record", {name: 0 for name in RECORD_FIELDS})

    def read(self, key: str) -> dict[str, Any]:
        if key in self._unsaved:
            return self._unsaved[key]
        return _parsed(self._storage.get(key))

    def listed(self, key: str, field: str) -> list[Any]:
        """A list that this version wrote. A later version's may mean something else."""
        stored = self.read(key)
        is_ours = stored.get("version") == VERSION
        return stored[field] if is_ours and isinstance(stored.get(field), list) else []

    def update(self, key: str, changes: dict[str, Any]) -> None:
        text = self._storage.get(key)
        on_device = _parsed(text)
        version = on_device.get("version")
        stored = dict(self._unsaved.get(key, on_device))
        stored.update(changes)
        stored["version"] = VERSION
        # Another copy of the game on this origin may be of a later release. Its data is never
        # written over, and neither is data that the browser refused to show.
        is_later = isinstance(version, int) and version > VERSION
        if text is not None and not is_later and self._storage.set(key, json.dumps(stored)):
            self._unsaved.pop(key, None)
        else:
            self._unsaved[key] = stored


def _parsed(text: str | None) -> dict[str, Any]:
    try:
        stored = json.loads(text or "{}")
    except (ValueError, RuntimeError):  # fmt: skip
        # The text is damaged or too deeply nested. MicroPython needs the brackets above,
        # which the formatter would remove.
        return {}
    return stored if isinstance(stored, dict) else {}
