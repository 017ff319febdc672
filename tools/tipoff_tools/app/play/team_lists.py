"""Lists of teams, in which a team is found by the year that people know it by."""

import re
from collections.abc import Iterator, Mapping

from nicegui import ui

from tipoff.api.cards import Listing
from tipoff_tools.app.play.catalog import CardSet
from tipoff_tools.render.words import with_year

_SEASON = re.compile(r"\b(\d{4})-\d\d\b")


def teams_elsewhere(sets: Mapping[str, CardSet], card_set: str) -> Iterator[tuple[Listing, str]]:
    """Those of the other sets, each with a name that tells its year."""
    for name, each in sets.items():
        if name == card_set:
            continue
        for team in each.teams:
            yield team, team.name if team.name[:4].isdecimal() else with_year(team.name, each.title)


def findable(name: str, set_title: str = "") -> str:
    """A list is narrowed by its labels. So the name is followed by lines such as `1996 Bulls`, which are not shown."""
    if not (season := _SEASON.search(f"{name} {set_title}")):
        return name
    words, year = name.replace(season[0], "").split(), int(season[1]) + 1
    endings = [" ".join(words[at:]) for at in range(len(words))]
    return "\n".join([name, *(f"{season[0]} {each}\n{year} {each} {year}" for each in endings)])


def showing_names(teams: ui.select) -> ui.select:
    """For a list whose labels are `findable`."""
    teams.props[":option-label"] = "(option) => option?.label?.split('\\n')[0]"
    return teams
