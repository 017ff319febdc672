"""Trades, signings and releases. Each operation gives what to tell."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from tipoff.errors import Hint, TipoffError
from tipoff.model.names import fits_none, fits_several, matching_names
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.books import Recording, When, check_has_players
from tipoff_tools.league.moves.people import Person, parted, people
from tipoff_tools.league.moves.rosters import ever_joined
from tipoff_tools.league.moves.spells import carded_teams, career_of, team_of
from tipoff_tools.league.moves.terms import NO_TEAM, Terms, Transfer
from tipoff_tools.render.words import in_a_row

Routes = Mapping[Person, tuple[str, str]]
"""The team that each player leaves, and the one that he joins."""
Players = Sequence[str] | Mapping[Person, str]
"""Names as they are typed, or else people who were picked from a list, each with the team that it was of."""


def find_players(league: League, words: Players, when: When) -> dict[Person, str]:
    """Each with the team that he is with. A name is any clear part of one, and `BOS/Williams` says whose."""
    check_has_players(league)
    if isinstance(words, Mapping):
        return _still_there(league, words, when)
    everyone = list(dict.fromkeys(people(league).values()))
    named = parted(["," if word == "for" else word for word in words], [each.name for each in everyone])
    if not named:
        raise TipoffError("Name a player.")
    return dict(_find_player(league, wanted, everyone, when) for wanted in named)


def _still_there(league: League, picked: Mapping[Person, str], when: When) -> dict[Person, str]:
    if not picked:
        raise TipoffError("Pick a player.")
    for person, team in picked.items():
        now = team_of(league, person, when.days(league))
        if now != team and not (team and is_with(league, person, team, when)):
            raise TipoffError(f"At that time {person.name} is {_where(now)}.")
    return dict(picked)


def _find_player(league: League, wanted: str, everyone: Sequence[Person], when: When) -> tuple[Person, str]:
    typed_team, _, name = wanted.rpartition("/")
    team = league.find_team(typed_team) if typed_team else NO_TEAM
    own = [each for each in everyone if not team or is_with(league, each, team, when)]
    names = [each.name for each in own]
    found = [(own[at], team or team_of(league, own[at], when.days(league))) for at in matching_names(name, names)]
    if not found:
        raise TipoffError(fits_none(name, "player", f"with {team}" if team else "in the league's cards", names))
    if len(found) > 1:
        labels = [f"{place}/{each.name}" if place else each.name for each, place in found]
        raise TipoffError(fits_several(name, "player", labels))
    return found[0]


def is_with(league: League, person: Person, team: str, when: When) -> bool:
    """Until a move says where he is, he may be taken to be with any team that has a card of his."""
    if career_of(league, person).taken:
        return team_of(league, person, when.days(league)) == team
    return team in person.teams


def exchange(league: League, words: Players, on: str | None = None) -> list[str]:
    """The players of two teams change sides. If some have no team, they are signed and the others released."""
    players = find_players(league, words, when := When.of(league, on))
    if len(teams := list(dict.fromkeys(players.values()))) != 2:
        where = "; ".join(f"{each.name} is {_where(team)}" for each, team in players.items())
        raise TipoffError(f"A trade is between two teams, but {where}.", Hint("name_destination"))
    other = dict(zip(teams, reversed(teams), strict=True))
    return _make(league, when, {each: (team, other[team]) for each, team in players.items()})


def send(league: League, words: Players, team: str, on: str | None = None) -> list[str]:
    """To one team, from others or from none."""
    players, to = find_players(league, words, when := When.of(league, on)), league.find_team(team)
    routes = {each: (origin_for(league, each, place, to, when), to) for each, place in players.items()}
    for person, (origin, _) in routes.items():
        # One who was really traded may be kept from leaving.
        if origin == to and (person.teams[-1:] == (to,) or career_of(league, person).taken):
            raise TipoffError(f"{person.name} is with {to} already.")
    return _make(league, when, routes)


def origin_for(league: League, person: Person, place: str, to: str, when: When) -> str:
    """A first move with a date, to a team that has his card, says when he really came from his team before."""
    own = carded_teams(league, person)
    if when.day is None or to not in own or career_of(league, person).taken or league.settings.is_draft:
        return place
    return own[at - 1] if (at := own.index(to)) else NO_TEAM


def release(league: League, words: Players, on: str | None = None) -> list[str]:
    players = find_players(league, words, when := When.of(league, on))
    if free := [each for each, team in players.items() if not team]:
        raise TipoffError(f"{free[0].name} has no team to be released from.")
    return _make(league, when, {each: (team, NO_TEAM) for each, team in players.items()})


def _where(team: str) -> str:
    return f"with {team}" if team else "with no team"


def _make(league: League, when: When, routes: Routes) -> list[str]:
    recording = Recording(league)
    add_transfers(league, recording, when, routes)
    return recording.finish()


def add_transfers(league: League, recording: Recording, when: When, routes: Routes) -> None:
    joined = dict(ever_joined(league))
    for person, (_, to) in routes.items():
        holder = people(league).get((person.name, to)) or joined.setdefault((person.name, to), person)
        if to and holder != person:
            raise TipoffError(f"{to} has had another {person.name}, and its box scores could not tell the two apart.")
    terms = Terms([Transfer(each.name, each.home, *route) for each, route in routes.items()])
    recording.add(when, in_words(routes), terms, [team for each in routes for team in carded_teams(league, each)])


def in_words(routes: Routes) -> str:
    names: dict[tuple[str, str], list[str]] = defaultdict(list)
    for person, route in routes.items():
        names[route].append(person.name)
    said = []
    while names:
        origin, to = next(iter(names))
        players = in_a_row(names.pop((origin, to)))
        if not origin or not to:
            said.append(f"{origin} release {players}." if origin else f"{to} sign {players}.")
        elif origin == to:
            said.append(f"{to} keep {players}.")
        else:
            others = names.pop((to, origin), None)
            said.append(f"{origin} trade {players} to {to}" + (f" for {in_a_row(others)}." if others else "."))
    return " ".join(each[:-1] if each.endswith("..") else each for each in said)
