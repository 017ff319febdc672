"""Where files come from, and their text."""

from tipoff.source.bundled import bundled_root, portable_name
from tipoff.source.files import DISK, YAML_ENDINGS, Disk, Source
from tipoff.source.text import decode
from tipoff.source.validation import FORMAT

__all__ = ["DISK", "FORMAT", "YAML_ENDINGS", "Disk", "Source", "bundled_root", "decode", "portable_name"]
