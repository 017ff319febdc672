"""Where files come from, and their text."""

from tipoff.source.bundled import bundled_root, portable_name
from tipoff.source.files import DISK, YAML_ENDINGS, Disk, expand_home
from tipoff.source.text import decode
from tipoff.source.validation import FORMAT

__all__ = ["DISK", "FORMAT", "YAML_ENDINGS", "Disk", "bundled_root", "decode", "expand_home", "portable_name"]
