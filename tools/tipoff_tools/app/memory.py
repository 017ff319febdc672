"""What the app remembers from one visit to the next. It only fills in forms, so nothing is lost with its file."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from tipoff.errors import TipoffError
from tipoff_tools.app import folder
from tipoff_tools.files import saving

HOME = ".tipoff-memory"


def _file(topic: str, key: str) -> Path:
    return folder.named(HOME, f"{topic} {key}", ".json")


def remember(topic: str, key: str, **facts: object) -> None:
    with suppress(TipoffError, OSError):
        saving.save_file(_file(topic, key), json.dumps({"key": key, **facts}), replace=True)


def recall(topic: str, key: str) -> dict[str, Any]:
    """Two keys may come to one file's name, so the file says whose it is."""
    with suppress(TipoffError, OSError, ValueError):
        facts = json.loads(_file(topic, key).read_bytes())
        if isinstance(facts, dict) and facts.get("key") == key:
            return facts
    return {}
