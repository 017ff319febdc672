"""The rule language and printed notation, as text."""

from tipoff.language.notation import how_to_write, type_pattern
from tipoff.language.ranges import read_range
from tipoff.language.readings import readings_of, typed_readings
from tipoff.language.syntax import Syntax, parse
from tipoff.language.templates import split_template
from tipoff.ruleset.outline import quoted

__all__ = [
    "Syntax",
    "how_to_write",
    "parse",
    "quoted",
    "read_range",
    "readings_of",
    "split_template",
    "type_pattern",
    "typed_readings",
]
