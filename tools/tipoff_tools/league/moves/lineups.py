"""Keeps a team's starters, minutes and who sits out, from game to game. Each operation gives what to tell."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tipoff.api.files import DISK
from tipoff.api.lineups import LineupOrder, Wish, orders_from, read_wishes, try_orders, typed_wishes
from tipoff.api.teams import matching_teams, no_one_team
from tipoff.errors import TipoffError
from tipoff.model.notation import print_number
from tipoff.model.teams import Team
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.books import Recording, When, check_has_players
from tipoff_tools.league.moves.game_logs import follow_lineups
from tipoff_tools.league.moves.orders import kept_lineup
from tipoff_tools.league.moves.people import people
from tipoff_tools.league.moves.rosters import players_on, roster_of, with_roster
from tipoff_tools.league.moves.spells import career_of, team_of
from tipoff_tools.league.moves.terms import MINUTES, OUT, STARTERS, Order, Terms
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.render.words import in_a_row

_KINDS = STARTERS, MINUTES, OUT
_SEAT = "away"
"""Orders are checked as if the team were about to visit itself."""


def team_meant(league: League, wanted: str | None) -> str:
    if wanted:
        return league.find_team(wanted)
    if len(league.mine) != 1:
        raise TipoffError("Say whose lineup this is.", league.hint("name_lineup_team"))
    return league.mine[0]


def keep(league: League, team: str | None, lists: Mapping[str, str], on: str | None = None) -> list[str]:
    """`lists` are by kind, as they are typed. Each takes the place of the team's list of that kind; `none` ends it."""
    check_has_players(league)
    key, recording = team_meant(league, team), Recording(league)
    typed = ("" if (text := lists.get(kind, "")).casefold() == "none" else text for kind in _KINDS)
    _add(league, recording, When.of(league, on), key, list(typed_wishes(*typed)), lists.keys())
    return recording.finish()


def keep_whole(league: League, team: str, wishes: Sequence[Wish], on: str | None = None) -> list[str]:
    """They take the place of all the team's lists."""
    recording = Recording(league)
    _add(league, recording, When.of(league, on), team, wishes, _KINDS)
    return recording.finish()


def clear(league: League, team: str | None, on: str | None = None) -> list[str]:
    return keep(league, team, dict.fromkeys(_KINDS, ""), on)


def read_lineups(league: League, path: Path, columns: Sequence[str] = (), on: str | None = None) -> list[str]:
    """A YAML file of lineups to keep, or a table of those that were really used."""
    check_has_players(league)
    if path.suffix.lower() not in (".yaml", ".yml"):
        if on:
            raise TipoffError("A table of lineups has its own dates, so it takes no other.")
        return follow_lineups(league, path, columns)
    by_team: dict[str, list[Wish]] = {}
    strangers: list[Wish] = []
    for wish in read_wishes(path, league.rules_and_cards().rules, DISK):
        found = matching_teams(wish.team, league.names.items(), whole_words=True)
        if len(found) == 1:
            by_team.setdefault(list(league.names)[found[0]], []).append(wish)
        else:
            strangers.append(wish)
    if not by_team:
        if not strangers:
            raise TipoffError(f"{path} holds no lineup.")
        why = no_one_team(strangers[0].team, league.names.items(), "in the league")
        raise strangers[0].refusal("unknown-name", why, strangers[0].team)
    recording = Recording(league)
    for team, wishes in by_team.items():
        own = [replace(each, team="") for each in wishes]
        _add(league, recording, When.of(league, on), team, own, _KINDS, may_repeat=True)
    passed = dict.fromkeys(f"The lineup for {each.team} is passed over: it is not in the league." for each in strangers)
    return [*passed, *recording.finish()]


def _add(
    league: League,
    recording: Recording,
    when: When,
    team: str,
    wishes: Sequence[Wish],
    kinds: Iterable[str],
    may_repeat: bool = False,
) -> None:
    day = when.days(league)(team)
    cards = with_roster(league, team, roster_of(team, players_on(league, team, day)))
    names = [card.name for card in cards.players]
    if other := next((each.team for each in wishes if each.team and league.find_team(each.team) != team), None):
        raise TipoffError(f"This is the lineup of {team}, so it cannot name a player of {other}.")
    read, _ = orders_from((replace(each, team=_SEAT) for each in wishes), league.rules_and_cards().rules, [cards] * 2)
    before = kept_lineup(league, team, day)
    orders = [each for each in before if each.kind not in kinds and each.name in names]
    orders += [Order(each.kind, names[each.player - 1], each.detail) for each in read]
    if set(orders) == set(before) and not may_repeat:
        raise TipoffError(f"{team} have that lineup already." if orders else f"No lineup is kept for {team}.")
    check_orders(league, cards, orders)
    for name in (names[each.player - 1] for each in read if each.kind != OUT):
        _check_is_here(league, team, name, when)
    recording.add(when, in_words(team, orders), Terms(lineups={team: orders}))


def check_orders(league: League, cards: Team, orders: Iterable[Order]) -> None:
    """Raises what the rules have to say against them."""
    names, machine = [card.name for card in cards.players], league.machine
    given = (LineupOrder(kind, _SEAT, names.index(name) + 1, detail) for kind, name, detail in orders)
    try_orders(given, machine, machine.set_up(cards, cards, False))


def _check_is_here(league: League, team: str, name: str, when: When) -> None:
    """One who was really traded has a card with the team all season, but is with it for only a part."""
    person = people(league).get((name, team))
    if person is None or career_of(league, person).taken:
        return
    stage: Stage = "season" if any(game.day >= when.days(league)(team) for game in league.schedule) else "playoff"
    is_bound = stage == "playoff" or league.rules_and_cards().season_options
    if is_bound and team_of(league, person, when.days(league)) != team:
        problem = f"{name} was really traded, and is not with {team} at this point."
        raise TipoffError(problem, league.hint("bring_in", player=name, team=team))


def in_words(team: str, orders: Sequence[Order]) -> str:
    starters = [f"{name} at {slot}" if slot else name for kind, name, slot in orders if kind == STARTERS]
    minutes = [f"{name} {print_number(count)}" for _, name, count in orders if isinstance(count, int | float)]
    out = [name for kind, name, _ in orders if kind == OUT]
    parts = {"start {}": starters, "give {} minutes": minutes, "sit {}": out}
    said = "; ".join(words.format(in_a_row(names)) for words, names in parts.items() if names)
    return f"{team} {said or 'leave their lineup to the coach'}".removesuffix(".") + "."
