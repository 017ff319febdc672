"""Tells which real league some teams belong to, from `cards/franchises.csv`."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import product

from tipoff.api.teams import Franchise, franchises

_LEAST_SHARE_KNOWN = 0.7


@dataclass(frozen=True)
class RealLeague:
    """The league that some teams belong to, if it is a known one, and who each of them is."""

    name: str = ""
    members: dict[str, Franchise] = field(default_factory=dict)


def final_year(season: str) -> int | None:
    """1986, for both `1985-86` and `1986`."""
    found = re.search(r"(?<!\d)((?:19|20)\d\d)(\s?[-/_\u2013]\s?\d{2,4})?(?!\d)", season)
    return int(found[1]) + bool(found[2]) if found else None


def playing_in(league: str, year: int) -> list[Franchise]:
    """In the season that ended in that year."""
    return [each for each in franchises() if each.league == league and each.first <= year <= (each.last or year)]


def identify(teams: Collection[str], season: str) -> RealLeague:
    """WAS has been four teams, so the league and the year are those that the teams fit best together."""
    called = {text: [each for each in franchises() if each.is_called(text)] for text in teams}
    years = range(min(each.first for each in franchises()), max(each.first for each in franchises()) + 1)
    named_year, fits = final_year(season), []
    for league, year in product(("NBA", "WNBA", "ABA"), reversed(years)):
        playing = set(playing_in(league, year))
        members = {text: each for text in teams for each in called[text] if each in playing}
        # A site's abbreviations are all Basketball-Reference's, or else say nothing of the year.
        is_usual = all(text.upper() == each.abbreviations[0] for text, each in members.items())
        is_whole = len(members) == len(playing)
        fits.append(((len(members), is_whole, year == named_year, is_whole and is_usual), RealLeague(league, members)))
    best = max(fits, key=lambda fit: fit[0])[1]
    return best if len(best.members) >= _LEAST_SHARE_KNOWN * len(teams) else RealLeague()
