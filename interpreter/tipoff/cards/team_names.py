"""Finds the team that a person means. The bundled `cards/franchises.csv` has real teams' other names."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tipoff.errors import TipoffError
from tipoff.model.names import fits_none, fits_several, folded, matching_names, plain_words
from tipoff.source.bundled import bundled_root

Teams = Collection[Sequence[str]]
"""Each is an id, a name, and then any other whole names, such as that of its file."""

_ANOTHER_PLACE = re.compile(r"state|st|tech|a&m|central|(north|south|east|west)\w*")
_YEAR = re.compile(r"['\u2019]?\b(?:\d{4}-|19|20)?(\d\d)\b")
_DATED_NAME = re.compile(r"(?P<season>(?:\w+ )*?\d{4}(?:-\d{2,4})?) (?P<rest>.+)")


@dataclass(frozen=True)
class Franchise:
    """A team under one name. Its years are those in which its seasons ended; `last` is None while it plays."""

    league: str
    first: int
    last: int | None
    abbreviations: tuple[str, ...]
    """The usual one comes first."""
    name: str
    spellings: frozenset[tuple[str, ...]]

    def is_abbreviated(self, text: str) -> bool:
        return text.upper() in self.abbreviations

    def is_called(self, text: str) -> bool:
        return self.is_abbreviated(text) or plain_words(text) in self.spellings


@cache
def franchises() -> list[Franchise]:
    rows = csv.DictReader((bundled_root() / "cards" / "franchises.csv").read_text("utf-8").splitlines())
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


def sure_matches(text: str, teams: Teams) -> Iterator[list[int]]:
    """The places of the teams that fit, by ever looser tests. All are sure enough for names that nobody typed."""
    ids, words = [team[0] for team in teams], plain_words(text)
    yield [at for at, key in enumerate(ids) if key.casefold() == text.casefold()]
    names = [plain_words(team[1]) for team in teams]
    exact = [at for at, team in enumerate(teams) if text.casefold() in map(str.casefold, team)]
    yield exact or [at for at, team in enumerate(teams) if words and words in map(plain_words, team)]
    known = [each for each in franchises() if each.is_called(text)]
    yield [at for at, name in enumerate(names) if any(name in each.spellings for each in known)]
    abbreviated = [at for at, key in enumerate(ids) if any(each.is_abbreviated(key) for each in known)]
    yield [at for at in abbreviated if not any(names[at] in each.spellings for each in franchises())]
    yield [at for at, name in enumerate(names) if words and _is_place_or_nickname(words, name)]


def _is_place_or_nickname(words: tuple[str, ...], name: tuple[str, ...]) -> bool:
    """The first or the last words of a name, but Michigan is not Michigan State."""
    if name[: len(words)] == words:
        return not any(map(_ANOTHER_PLACE.fullmatch, name[len(words) :]))
    return name[-len(words) :] == words and not _ANOTHER_PLACE.fullmatch(name[0])


def matching_teams(wanted: str, teams: Teams, *, whole_words: bool = False) -> list[int]:
    """The places of those that fit best. Ask for `whole_words` if the team may be absent: ORL is in New Orleans."""
    if not (wanted := wanted.strip()):
        return []
    names, words = [team[1] for team in teams], re.compile(rf"(?<!\w){re.escape(folded(wanted))}(?!\w)")
    found = next(filter(None, sure_matches(wanted, teams)), [])
    found = found or [at for at, name in enumerate(names) if words.search(folded(name))] or _by_year(wanted, teams)
    return found if found or whole_words else matching_names(wanted, names)


def _by_year(wanted: str, teams: Teams) -> list[int]:
    """Among names that begin with a season: `1986 Celtics`, `Boston '86`, or `Celtics` for those of every year."""
    year = _YEAR.search(wanted)
    dated = {
        at: (team[0].rstrip("0123456789"), name["rest"])
        for at, team in enumerate(teams)
        if (name := _DATED_NAME.fullmatch(team[1])) and (not year or name["season"].endswith(year[1]))
    }
    rest = _YEAR.sub(" ", wanted).strip()
    found = next(filter(None, sure_matches(rest, list(dated.values()))), []) if dated and rest else []
    return [list(dated)[at] for at in found]


def no_one_team(wanted: str, teams: Teams, where: str) -> str:
    """Why `wanted` will not do, when it fits no team or several."""
    if len(found := matching_teams(wanted, teams)) > 1:
        return fits_several(wanted, "team", [f"{team[0]} ({team[1]})" for at, team in enumerate(teams) if at in found])
    known = [name for team in teams for name in team[:2]]
    return fits_none(wanted, "team", where, known, f"Choose from {', '.join(team[0] for team in teams)}.")


def find_team(wanted: str, teams: Teams, where: str) -> str:
    """The id of the one team that is meant."""
    if len(found := matching_teams(wanted, teams)) != 1:
        raise TipoffError(no_one_team(wanted, teams, where))
    return list(teams)[found[0]][0]
