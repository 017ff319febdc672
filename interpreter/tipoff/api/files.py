"""Where files come from, and their text."""

from tipoff.source.bundled import bundled_root, portable_name
from tipoff.source.files import DISK, YAML_ENDINGS, Disk, expand_home
from tipoff.source.text import decode
from tipoff.source.validation import FORMAT
from tipoff.workspace.typed_text import TypedText

__all__ = [
    "DISK",
    "FORMAT",
    "YAML_ENDINGS",
    "Disk",
    "TypedText",
    "bundled_root",
    "decode",
    "expand_home",
    "portable_name",
]
