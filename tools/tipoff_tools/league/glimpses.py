"""What a list of leagues says of each. It is quick, since no rules or cards are checked."""

from dataclasses import dataclass
from pathlib import Path

from tipoff_tools.league.league import League
from tipoff_tools.league.rows import Pick
from tipoff_tools.league.store import open_league
from tipoff_tools.render.words import counted


@dataclass(frozen=True)
class Glimpse:
    title: str
    kind: str
    game: str
    """The id of its rule set."""
    state: str
    played: int
    scheduled: int
    is_over: bool


def kind_of(league: League) -> str:
    return "Draft league" if league.settings.is_draft else "Season replay" if league.schedule else "Tournament"


def _state(league: League, played: int) -> str:
    if league.champion:
        return f"{league.names[league.champion]} won the title."
    if league.in_progress:
        return f"Under way: {league.next_game}."
    if league.series:
        return f"{next(each.title for each in league.series if each.games and not each.winner)} of the playoffs."
    if league.settings.is_draft and not played:
        return f"{counted(len(league.rows(Pick)), 'pick')} made."
    return f"{played:,} of {counted(len(league.schedule), 'game')} played." if league.schedule else "No bracket yet."


def glimpse_of(path: Path) -> Glimpse:
    with open_league(path) as league:
        played = league.season_games_played
        title, game, state = league.settings.title, league.rules_copy.folder.id, _state(league, played)
        return Glimpse(title, kind_of(league), game, state, played, len(league.schedule), bool(league.champion))
