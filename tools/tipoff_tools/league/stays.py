"""What the cards alone say of who is with a team when. A traded player's stays share out the schedule."""

from collections.abc import Mapping

from tipoff.api.simulation import opening_carries
from tipoff.model.schedule import Carry
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import CardChoice, Copy, LeagueGame, Member, Pick

CARDS_AND_SCHEDULE = Copy, CardChoice, Pick, Member, LeagueGame


def opening_carry(league: League, team: str) -> Carry:
    def work_out() -> dict[str, Carry]:
        fixtures = [game.fixture for game in league.schedule]
        return opening_carries(league.machine, list(league.teams().values()), fixtures)

    return league.view("opening carries", work_out, *CARDS_AND_SCHEDULE)[team]


def counts(league: League, **by_key: int) -> dict[str, float]:
    """Given by their keys in the report's `calendar`, under the names of its state. Any that it lacks is left out."""
    calendar = league.machine.program.report.calendar
    return {calendar[key].name: count for key, count in by_key.items() if key in calendar}


def count_in(league: League, held: Mapping[str, float], key: str) -> int:
    state = league.machine.program.report.calendar.get(key)
    return int(held.get(state.name, 0)) if state else 0


def stay_of(league: League, team: str, held: Mapping[str, float]) -> range:
    """Which of the team's games in the season, counted from 0, are those of the player who carries `held`."""
    games = len(league.schedule_of(team))
    return range(count_in(league, held, "before_joining"), games - count_in(league, held, "after_leaving"))


def is_there(league: League, team: str, held: Mapping[str, float], gone: int) -> bool:
    """Whether the rules let him play for the team, after so many of its games."""
    if gone >= len(league.schedule_of(team)):
        return max(count_in(league, held, "stays_to_come"), count_in(league, held, "after_leaving")) <= 0
    return gone in stay_of(league, team, held) or not league.rules_and_cards().season_options
