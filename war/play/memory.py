"""What this device remembers: preferences and the record. docs/architecture.md has the format."""

import json

from war.engine.options import BY_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Storage(Protocol):
        def get(self, key: str) -> str | None: ...
        def set(self, key: str, text: str) -> bool: ...


VERSION = 1
PREFERENCES = ("pace", "sound", "theme", "keys")
RECORD_FIELDS = ("finished", "won", "longest", "biggest_war")


class Memory:
    """Each change is made to a fresh reading, so that tabs don't undo one another's."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._unsaved: dict[str, dict[str, Any]] = {}  # kept for this visit if storage refuses

    def preferences(self) -> dict[str, str]:
        stored = self._read("war.preferences")
        texts = {name: stored[name] for name in PREFERENCES if isinstance(stored.get(name), str)}
        return {name: text for name, text in texts.items() if BY_NAME[name].can_read(text)}

    def prefer(self, name: str, text: str) -> None:
        self._update("war.preferences", {name: text})

    def record(self) -> dict[str, int]:
        stored = self._read("war.record")
        counts = {name: stored.get(name) for name in RECORD_FIELDS}
        return {name: n if type(n) is int and n > 0 else 0 for name, n in counts.items()}

    def add_game(self, won: bool, rounds: int, biggest_war: int) -> None:
        record = self.record()
        record["finished"] += 1
        record["won"] += won
        record["longest"] = max(record["longest"], rounds)
        record["biggest_war"] = max(record["biggest_war"], biggest_war)
        self._update("war.record", record)

    def clear_record(self) -> None:
        self._update("war.record", {name: 0 for name in RECORD_FIELDS})

    def _read(self, key: str) -> "dict[str, Any]":
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            stored = json.loads(self._storage.get(key) or "{}")
        except (ValueError, RuntimeError):  # damaged, or nested past all reason
            return {}
        return stored if isinstance(stored, dict) else {}

    def _update(self, key: str, changes: "dict[str, Any]") -> None:
        stored = self._read(key)
        stored.update(changes)
        version = stored.get("version")
        # A later release's data (another copy of the game on this origin) is never written over.
        if not (isinstance(version, int) and version > VERSION):
            stored["version"] = VERSION
            if self._storage.set(key, json.dumps(stored)):
                self._unsaved.pop(key, None)
                return
        self._unsaved[key] = stored
