"""Counts, lists, chances, names and commands, as a message words them."""

import itertools
import os
import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

MOST_NAMED = 8


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"


def some(things: Iterable[object], most: int = MOST_NAMED) -> str:
    """The first few, each once, and how many more there are."""
    distinct = list(dict.fromkeys(map(str, things)))
    named = ", ".join(distinct[:most])
    return f"{named} and {len(distinct) - most:,} more" if len(distinct) > most else named


def there_are_more(count: int) -> str:
    """For after a list that was cut short."""
    return "There is 1 more." if count == 1 else f"There are {count} more."


def in_a_row(things: Iterable[object]) -> str:
    """All of them, as in `A, B and C`."""
    *others, last = map(str, things)
    return f"{', '.join(others)} and {last}" if others else last


def split_at_names(text: str, names: Iterable[str]) -> list[str]:
    """Each of the names that stands in it as whole words is a part of its own. There must be at least one name."""
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.split(rf"(?<!\w)({longest_first})(?!\w)", text)


def in_a_sentence(title: str) -> str:
    """Without its capital, unless that belongs to an abbreviation."""
    return title[0].lower() + title[1:] if title[1:2].islower() else title


def capitalized(words: str) -> str:
    """The other letters stay as they are."""
    return words[:1].upper() + words[1:]


def with_years(names: Sequence[str], seasons: Sequence[str]) -> list[str]:
    """Teams that are not all of one season each carry theirs."""
    if len(set(seasons)) < 2:
        return list(names)
    return [with_year(name, season) for name, season in zip(names, seasons, strict=True)]


def with_year(name: str, season: str) -> str:
    """A name that holds its season is left alone, and so is an id that ends in the year, as BOS86 does."""
    has_year = season in name or (season[-2:].isdecimal() and name.endswith(season[-2:]))
    return name if has_year else f"{season} {name}"


def numbered_names(name: str, joint: str = "-") -> Iterator[str]:
    """The name, then `name-2`, `name-3` and so on, from which to take the first that is free."""
    return itertools.chain([name], (f"{name}{joint}{number}" for number in itertools.count(2)))


def percent(chance: Fraction) -> str:
    return f"1 in {round(1 / chance):,}" if 0 < chance < Fraction(1, 1000) else f"{float(chance):.1%}"


def typed(name: object) -> str:
    """A name as it is typed in a command, on one line. Double quotes are the only kind that every shell reads."""
    word = re.sub(r"[^\S ]|[\x00-\x1f\x7f-\x9f]", " ", str(name))
    if re.fullmatch(r"[\w+=:./-]+", word):
        return word
    if os.name != "nt" and re.search(r'[$`"!\\]', word):
        return shlex.quote(word)
    return f'"{word}"'


def command(*words: object) -> str:
    return " ".join(map(typed, words))
