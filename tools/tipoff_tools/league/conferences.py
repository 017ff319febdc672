"""Which teams are in which conference: as a person says, or for the NBA, as `conferences.csv` does."""

import csv
from collections.abc import Collection, Mapping, Sequence
from importlib.resources import files

from tipoff.errors import Hint, TipoffError
from tipoff.model.names import split_names
from tipoff_tools.statistics.franchises import final_year, identify
from tipoff_tools.statistics.matching import typed_team

EAST, WEST = "East", "West"


def real_conferences(ids: Collection[str], season: str) -> dict[str, str]:
    """By id. It is empty unless the teams are those of a league, and a year, whose conferences are known."""
    league, year = identify(ids, season), final_year(season) or 0
    rows = csv.DictReader(files(__package__).joinpath("conferences.csv").read_text("utf-8").splitlines())
    east = {
        row["eastern team"]
        for row in rows
        if row["league"] == league.name and int(row["first"]) <= year <= int(row["last"] or year)
    }
    known = {key: franchise.abbreviations[0] for key, franchise in league.members.items()}
    if not east or len(known) < len(ids) or not east < set(known.values()):
        return {}
    return {key: EAST if known[key] in east else WEST for key in ids}


def given_conferences(words: Sequence[str], names: Mapping[str, str]) -> dict[str, str]:
    """From words like `North=BOS,NYK`. One conference may be a name alone, which takes the other teams."""
    found: dict[str, str] = {}
    rest = [word.strip() for word in words if "=" not in word]
    for conference, _, teams in (word.partition("=") for word in words if "=" in word):
        for key in (typed_team(team, names, "in the league") for team in split_names([teams])):
            if found.setdefault(key, conference.strip()) != conference.strip():
                raise TipoffError(f"{key} is in two conferences. Name it in one.")
    if len(rest) > 1 or "" in (*rest, *found.values()):
        raise TipoffError("Give a conference its name and its teams.", Hint("name_conference"))
    if (left := [key for key in names if key not in found]) and not rest:
        raise TipoffError(f"These teams are in no conference: {', '.join(left)}. A name alone takes all the rest.")
    found |= dict.fromkeys(left, "".join(rest))
    return found if len(set(found.values())) > 1 else {}
