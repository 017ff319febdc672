"""The professional teams in `franchises.csv`: their names and abbreviations, season by season."""

import csv
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from tipoff_tools.statistics.names import plain_words

_LEAST_SHARE_KNOWN = 0.7


@dataclass(frozen=True)
class Franchise:
    """A team under one name. Its years are those in which its seasons ended; `last` is None while it plays."""

    league: str
    first: int
    last: int | None
    abbreviations: tuple[str, ...]
    """Basketball-Reference's comes first."""
    name: str
    spellings: frozenset[tuple[str, ...]]

    def is_abbreviated(self, text: str) -> bool:
        return text.upper() in self.abbreviations

    def is_called(self, text: str) -> bool:
        return self.is_abbreviated(text) or plain_words(text) in self.spellings


@dataclass(frozen=True)
class RealLeague:
    """The league that some teams belong to, if it is a known one, and who each of them is."""

    name: str = ""
    members: dict[str, Franchise] = field(default_factory=dict)


@cache
def franchises() -> list[Franchise]:
    rows = csv.DictReader(files(__package__).joinpath("franchises.csv").read_text("utf-8").splitlines())
    return [
        Franchise(
            row["league"],
            int(row["first"]),
            int(row["last"]) if row["last"] else None,
            tuple(row["abbreviations"].split()),
            row["names"].split("/")[0],
            frozenset(map(plain_words, row["names"].split("/"))),
        )
        for row in rows
    ]


def final_year(season: str) -> int | None:
    """1986, for both `1985-86` and `1986`."""
    found = re.search(r"(?<!\d)((?:19|20)\d\d)(\s?[-/_\u2013]\s?\d{2,4})?(?!\d)", season)
    return int(found[1]) + bool(found[2]) if found else None


def identify(teams: Collection[str], season: str) -> RealLeague:
    """WAS has been four teams, so the league and the year are those that the teams fit best together."""
    called = {text: [each for each in franchises() if each.is_called(text)] for text in teams}
    years = range(min(each.first for each in franchises()), max(each.first for each in franchises()) + 1)
    named_year, fits = final_year(season), []
    for league, year in ((league, year) for league in ("NBA", "WNBA", "ABA") for year in reversed(years)):
        playing = {each for each in franchises() if each.league == league and each.first <= year <= (each.last or year)}
        members = {text: each for text in teams for each in called[text] if each in playing}
        # A site's abbreviations are all Basketball-Reference's, or else say nothing of the year.
        is_usual = all(text.upper() == each.abbreviations[0] for text, each in members.items())
        is_whole = len(members) == len(playing)
        fits.append(((len(members), is_whole, year == named_year, is_whole and is_usual), RealLeague(league, members)))
    best = max(fits, key=lambda fit: fit[0])[1]
    return best if len(best.members) >= _LEAST_SHARE_KNOWN * len(teams) else RealLeague()
