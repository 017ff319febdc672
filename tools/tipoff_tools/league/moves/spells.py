"""Where a player is on each day: with the teams that the cards give him, until a move takes him elsewhere."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tipoff_tools.league.days import games_before
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.people import Person, person_of
from tipoff_tools.league.moves.terms import CARDS_AND_MOVES, NO_TEAM, MadeMove, Transfer, standing_moves
from tipoff_tools.league.stays import is_there, opening_carry, stay_of

NEVER = 10**9
Days = Callable[[str], int]
"""Gives the day that is meant, for each team."""


@dataclass(frozen=True)
class Spell:
    """A player's time with one team, from the day `start` to the day before `end`.

    One that is `carded` is left to the cards' own stays. One that is `real` is a stay that a dated move has fixed,
    and he is due his card's games in it. In one that is `new`, he plays as often as he really did all season.
    """

    person: Person
    team: str
    kind: Literal["carded", "real", "new"]
    start: int = 0
    end: int = NEVER
    has_dated_end: bool = False

    def holds(self, day: int) -> bool:
        return self.start <= day < self.end


class Career(NamedTuple):
    """`taken` are the transfers that came about, and `lapsed` the moves whose transfer found him elsewhere."""

    spells: list[Spell]
    taken: list[tuple[MadeMove, Transfer]]
    lapsed: list[MadeMove]


def _transfers(league: League) -> dict[Person, list[tuple[MadeMove, Transfer]]]:
    def gather() -> dict[Person, list[tuple[MadeMove, Transfer]]]:
        found = defaultdict(list)
        for move in standing_moves(league):
            for transfer in move.terms.transfers:
                found[person_of(league, transfer.name, transfer.home)].append((move, transfer))
        return dict(found)

    return league.view("transfers", gather, *CARDS_AND_MOVES)


def carded_teams(league: League, person: Person) -> list[str]:
    return [team for team in person.teams if team in league.members]


def career_of(league: League, person: Person) -> Career:
    return league.view(("career", person), lambda: _career(league, person), *CARDS_AND_MOVES)


def _career(league: League, person: Person) -> Career:
    own = carded_teams(league, person)
    spells, career = [Spell(person, team, "carded") for team in own], Career([], [], [])
    for move, transfer in _transfers(league).get(person, ()):
        if career.taken:
            is_due = transfer.origin == career.taken[-1][1].to
        elif _is_real(league, person, move, transfer):
            is_due, spells = True, [Spell(person, team, "real") for team in own if team == transfer.origin]
        else:
            is_due = transfer.origin in own or transfer.origin == _as_carded(league, person, move.start)
        if not is_due:
            career.lapsed.append(move)
            continue
        career.taken.append((move, transfer))
        career.spells.extend(
            replace(each, end=move.start(each.team), has_dated_end=move.row.is_dated) for each in spells
        )
        is_real = move.row.is_dated and transfer.to in own and not league.settings.is_draft
        arrival = Spell(person, transfer.to, "real" if is_real else "new", move.start(transfer.to))
        spells = [arrival] if transfer.to else []
    career.spells.extend(spells)
    return career


def _is_real(league: League, person: Person, move: MadeMove, transfer: Transfer) -> bool:
    """Whether a first move dates what the cards could only estimate, and so also says where he is until then."""
    own = carded_teams(league, person)
    fits_cards = transfer.to in (NO_TEAM, *own) or len(person.teams) > 1
    return move.row.is_dated and transfer.origin in (NO_TEAM, *own[:1]) and fits_cards and not league.settings.is_draft


def _as_carded(league: League, person: Person, days: Days) -> str:
    """The last team that he has joined. Having left it for one outside the league, he has none."""
    own = carded_teams(league, person)
    for team in reversed(own):
        held = opening_carry(league, team)["players"].get(person.name, {})
        gone = games_before(league.schedule_of(team), days(team))
        if team == own[0] or gone >= stay_of(league, team, held).start:
            return team if is_there(league, team, held, gone) or team != own[-1] else NO_TEAM
    return NO_TEAM


def last_transfer(league: League, person: Person, days: Days) -> tuple[MadeMove, Transfer] | None:
    """Of those that have taken effect by then."""
    found = None
    for move, transfer in career_of(league, person).taken:
        team = transfer.origin or transfer.to
        if move.start(team) > days(team):
            break
        found = move, transfer
    return found


def team_of(league: League, person: Person, days: Days) -> str:
    if last := last_transfer(league, person, days):
        return last[1].to
    taken = career_of(league, person).taken
    return taken[0][1].origin if taken and _is_real(league, person, *taken[0]) else _as_carded(league, person, days)


def moved_people(league: League) -> list[Person]:
    return list(_transfers(league))


def spells_with(league: League, team: str) -> list[Spell]:
    """Those of the players whom some move has transferred."""

    def sort_out() -> dict[str, list[Spell]]:
        found = defaultdict(list)
        for spell in (spell for person in moved_people(league) for spell in career_of(league, person).spells):
            found[spell.team].append(spell)
        return dict(found)

    return league.view("spells", sort_out, *CARDS_AND_MOVES).get(team, [])


def spells_before(league: League, spell: Spell) -> list[Spell]:
    """In which he played before this one. Of those that are carded, only the one that his first move ended."""
    career = career_of(league, spell.person)
    earlier = career.spells[: next(at for at, each in enumerate(career.spells) if each is spell)]
    return [each for each in earlier if each.kind != "carded" or each.team == career.taken[0][1].origin]


def lapsed_moves(league: League) -> dict[tuple[int, Person], MadeMove]:
    """By its id and the player who does not move."""
    return {(move.row.id, each): move for each in moved_people(league) for move in career_of(league, each).lapsed}
