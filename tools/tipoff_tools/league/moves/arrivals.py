"""What the rules are told of a player who joins a team: when he is there, and how many games he is due."""

from tipoff_tools.league.days import games_before
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.people import real_shares
from tipoff_tools.league.moves.rosters import with_all_it_has_had
from tipoff_tools.league.moves.spells import NEVER, Spell, career_of, spells_before, spells_with
from tipoff_tools.league.moves.terms import CARDS_AND_MOVES
from tipoff_tools.league.stays import counts


def arrivals_at(league: League, team: str) -> list[Spell]:
    return [spell for spell in spells_with(league, team) if spell.kind != "carded"]


def later_arrivals(league: League, team: str, day: int) -> list[Spell]:
    """The spells elsewhere of those who were with this team on that day, and may bring an injury from it."""

    def gather() -> dict[str, list[tuple[Spell, Spell]]]:
        found: dict[str, list[tuple[Spell, Spell]]] = {}
        for arrival in (spell for member in league.members for spell in arrivals_at(league, member)):
            for earlier in spells_before(league, arrival):
                found.setdefault(earlier.team, []).append((earlier, arrival))
        return found

    pairs = league.view("later arrivals", gather, *CARDS_AND_MOVES).get(team, ())
    return [arrival for earlier, arrival in pairs if earlier.holds(day)]


def real_stay(league: League, spell: Spell) -> range:
    """The team's games, counted from 0, over which his card's are spread. A move without a date was not foreseen."""
    own = [each for each in career_of(league, spell.person).spells if (each.team, each.kind) == (spell.team, "real")]
    games = league.schedule_of(spell.team)
    return range(
        games_before(games, own[0].start), games_before(games, own[-1].end if own[-1].has_dated_end else NEVER)
    )


def calendar_on_arrival(league: League, spell: Spell) -> dict[str, float]:
    games = league.schedule_of(spell.team)
    gone = games_before(games, spell.start)
    after = len(games) - real_stay(league, spell).stop if spell.kind == "real" else 0
    told = counts(league, before_joining=gone, after_leaving=after, stays_to_come=0)
    if spell.kind == "real":
        return told
    # The rules owe him his card's games, less those played. This leaves him owed his usual part of the rest.
    carded = real_shares(league, with_all_it_has_had(league, spell.team))[spell.person.name] * len(games)
    return told | counts(league, played=round(carded - spell.person.share * (len(games) - gone)))
