"""Tipoff's own files: where they are, their text and their YAML."""

from tipoff.source.bundled import bundled_root, portable_name
from tipoff.source.files import MOST_BYTES, YAML_ENDINGS, read_bytes, read_text, yaml_file, yaml_files
from tipoff.source.validation import FORMAT, validate_file
from tipoff.source.yaml_file import parse_yaml, read_yaml

__all__ = [
    "FORMAT",
    "MOST_BYTES",
    "YAML_ENDINGS",
    "bundled_root",
    "parse_yaml",
    "portable_name",
    "read_bytes",
    "read_text",
    "read_yaml",
    "validate_file",
    "yaml_file",
    "yaml_files",
]
