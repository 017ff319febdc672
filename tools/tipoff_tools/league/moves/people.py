"""The players of a league's cards, each once, however many teams he has a card with."""

from collections.abc import Sequence
from dataclasses import dataclass

from tipoff.api.simulation import traded_players
from tipoff.errors import TipoffError
from tipoff.model.names import matching_names
from tipoff.model.teams import Team
from tipoff_tools.league.league import League
from tipoff_tools.league.stays import CARDS_AND_SCHEDULE


@dataclass(frozen=True)
class Person:
    """`teams` are those that he has a card with, in order, or the one that drafted him. Not all need be members."""

    name: str
    home: str
    teams: tuple[str, ...]
    usual_card: str
    """The team whose card he takes to one that he has none with."""
    share: float
    """The part of a season's games that he really played."""


def people(league: League) -> dict[tuple[str, str], Person]:
    """By his name and his home, and by his name and each of his teams."""
    gather = _drafted if league.settings.is_draft else _carded
    return league.view("people", lambda: gather(league), *CARDS_AND_SCHEDULE)


def _drafted(league: League) -> dict[tuple[str, str], Person]:
    owners = league.board().owners
    found = (Person(name, "", (owners[name],) if name in owners else (), "", 1) for name in league.pool().prospects)
    return {(person.name, key): person for person in found for key in ("", *person.teams)}


def _carded(league: League) -> dict[tuple[str, str], Person]:
    teams, found = league.rules_and_cards().teams, {}
    traded = traded_players(league.machine, teams)
    for team in teams:
        for name, share in real_shares(league, team).items():
            if stays := traded.get((name, team.id)):
                # Stays with teams whose cards are not here are taken to have been like the others.
                whole = min(1, sum(stay.share for stay in stays) * stays[0].turns / len(stays))
                longest = max(stays, key=lambda stay: stay.share).team
                found[name, team.id] = Person(name, stays[0].team, tuple(stay.team for stay in stays), longest, whole)
            else:
                found[name, team.id] = Person(name, team.id, (team.id,), team.id, share)
    return found


def real_shares(league: League, team: Team) -> dict[str, float]:
    """By name, the part of its games that the rules take each of its players to have played."""

    def work_out() -> dict[str, float]:
        machine = league.machine
        return {each.name: machine.run("real_share", each) for each in machine.set_up(team, team, False)[0].roster}

    return league.view(("shares", team), work_out, *CARDS_AND_SCHEDULE)


def person_of(league: League, name: str, home: str) -> Person:
    if person := people(league).get((name, home)):
        return person
    raise TipoffError(f"A move names {name}, and these cards do not have him.", league.hint("see_table", table="moves"))


def parted(words: Sequence[str], names: Sequence[str]) -> list[str]:
    """Words that together are part of a name are one name, so that none needs quotes. A comma always parts two."""
    found: list[str] = []
    may_join = False
    for word in words:
        for at, part in enumerate(map(str.strip, word.split(","))):
            if part and may_join and not at and matching_names(f"{found[-1].rpartition('/')[2]} {part}", names):
                found[-1] += f" {part}"
            elif part:
                found.append(part)
            may_join = bool(part)
    return found
