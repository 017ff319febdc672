"""Which lines of different teams' box scores are one player's."""

from collections import defaultdict
from functools import partial

from tipoff_tools.league.days import next_day
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.people import Person, people
from tipoff_tools.league.moves.rosters import ever_joined
from tipoff_tools.league.moves.spells import carded_teams, team_of
from tipoff_tools.league.rows import TABLES


def careers(league: League) -> dict[tuple[str, str], tuple[str, ...]]:
    """For those whom a move or a draft's swap took to a new team: by name and team, all that he has played for."""
    return league.view("careers", lambda: _careers(league), *TABLES)


def _careers(league: League) -> dict[tuple[str, str], tuple[str, ...]]:
    who = dict(ever_joined(league))
    if not who and not league.settings.is_draft:
        return {}
    who |= {(person.name, team): person for person in set(who.values()) for team in carded_teams(league, person)}
    played_for: dict[Person, dict[str, None]] = defaultdict(dict)
    records = filter(None, map(league.record_of, league.games))
    for side in (side for record in records for side in (record.away, record.home)):
        for name in (player.name for player in side.players):
            # In a draft no two players share a name.
            if person := people(league).get((name, "")) or who.get((name, side.id)):
                who[name, side.id] = person
                played_for[person][side.id] = None

    def present(person: Person) -> str:
        return team_of(league, person, partial(next_day, league)) or next(iter(person.teams), "")

    return {key: tuple(played_for[person]) or (present(person) or key[1],) for key, person in who.items()}
