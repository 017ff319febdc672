"""Finds a finished rule for words that no condition has."""

from collections.abc import Mapping
from pathlib import Path

from tipoff_tools.rules.writing.house_rule import names_under
from tipoff_tools.rules.writing.wishes import stems, wish_in

FEWEST_WORDS = 2


def recipe_for(typed: str, house_rules: Mapping[str, str]) -> str | None:
    """The cookbook's file whose title and `about` have all those words. Only its files have absolute paths."""
    wanted = wish_in(typed).words
    if len(wanted) < FEWEST_WORDS:
        return None
    for file, title in house_rules.items():
        if Path(file).is_absolute():
            about = names_under(Path(file).read_text("utf-8"), "about")
            if wanted <= stems(" ".join([title, *about])):
                return file
    return None
