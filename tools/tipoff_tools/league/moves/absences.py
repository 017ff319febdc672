"""Who has been put out, and for how many more games. An absence follows a player from team to team."""

from collections import defaultdict

from tipoff_tools.league.days import games_before
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.people import Person, person_of
from tipoff_tools.league.moves.spells import NEVER, career_of
from tipoff_tools.league.moves.terms import CARDS_AND_MOVES, Absence, MadeMove, standing_moves

Absences = dict[Person, list[tuple[MadeMove, Absence]]]


def injury_state(league: League) -> str | None:
    """The first thing that the report `carries` for a player is taken to be the games that he will miss."""
    return next((each.name for each in league.machine.program.report.carries if each.per == "player"), None)


def absences_with(league: League, team: str) -> Absences:
    """All those of each player who is ever with the team, in order."""

    def sort_out() -> dict[str, Absences]:
        found: dict[str, Absences] = defaultdict(lambda: defaultdict(list))
        for move in standing_moves(league):
            for absence in move.terms.absences:
                person = person_of(league, absence.name, absence.home)
                for each in {spell.team for spell in career_of(league, person).spells}:
                    found[each][person].append((move, absence))
        return {each: dict(own) for each, own in found.items()}

    return league.view("absences", sort_out, *CARDS_AND_MOVES).get(team, {})


def is_overruled(league: League, person: Person, team: str, after: int, until: int) -> bool:
    """Whether an absence or a return begins between two days. It takes the place of any injury from the dice."""
    return any(after < move.start(team) <= until for move, _ in absences_with(league, team).get(person, ()))


def sitting_out(league: League, team: str, day: int) -> dict[str, int]:
    """By name, the games that each has still to miss, counting any on that day. NEVER is until he is brought back."""
    found = {}
    for person, own in absences_with(league, team).items():
        begun = [each for each in own if each[0].start(team) <= day]
        is_here = begun and any(each.team == team and each.holds(day) for each in career_of(league, person).spells)
        if is_here and (left := _left(league, person, *begun[-1], team, day)) > 0:
            found[person.name] = left
    return found


def _left(league: League, person: Person, move: MadeMove, absence: Absence, team: str, day: int) -> int:
    if absence.games is None:
        return NEVER
    if not absence.games:
        return 0
    left, spells = absence.games, career_of(league, person).spells
    # Of the teams that have his card all season, only one counts. The move that took him to it may be gone.
    own = absence.team if any(spell.team == absence.team for spell in spells) else team
    for spell in spells:
        if spell.kind != "carded" or spell.team == own:
            games = league.games_of(spell.team)
            # A team that he has left may have played on past this day.
            has_left = spell.team != team and spell.end != NEVER and spell.start <= day
            end = spell.end if has_left else min(spell.end, day)
            left -= max(0, games_before(games, end) - games_before(games, max(spell.start, move.start(spell.team))))
    return left
