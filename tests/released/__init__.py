"""What commit 19974cb left in a browser's localStorage, and the tables that it showed just then.

This is on people's devices, so it never changes.
"""

import json
from pathlib import Path

_WRITTEN = json.loads(Path(__file__).with_name("19974cb.json").read_text("utf-8"))
STORAGE = _WRITTEN["storage"]
TABLES = _WRITTEN["tables"]  # by the query of each one's address
