"""Every table of a league, under the names by which they are asked for. Each is made only when it is wanted."""

from collections.abc import Callable, Sequence

from tipoff_tools.league import briefing, usage
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.reports import boxes, players, rosters, tables
from tipoff_tools.league.rows import TABLES as ROWS
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.render.table import Section
from tipoff_tools.season import sections as season
from tipoff_tools.season.figures import MOST_LEADERS
from tipoff_tools.season.sections import without_empty
from tipoff_tools.season.standings import standings

OF_A_SEASON = ("standings", "teams", "opponents", "leaders", "highs", "players", "totals", *season.OF_THE_REAL_SEASON)
OF_ROSTERS = ("rosters", "free-agents", "lineups", "moves", "traded")
OF_A_LEAGUE = ("schedule", "results", "playoffs", "usage", "injuries", *OF_ROSTERS, "boxes", "history")
TABLES = (*OF_A_SEASON, *OF_A_LEAGUE)


def sections(
    league: League,
    names: Sequence[str],
    stage: Stage = "season",
    teams: Sequence[str] | None = None,
    most_leaders: int = MOST_LEADERS,
) -> dict[str, Section]:
    """Those of `names` that have something in them. `teams` narrows the tables of players and of games."""
    chosen = teams or list(league.members)
    games = [game for game in league.games if not set(game.teams).isdisjoint(chosen)]
    games = [game for game in games if stage == "season" or league.stage_of(game) == "playoff"]
    played = [game for game in games if game.number in league.results]
    makers: dict[str, Callable[[], Section]] = {
        "schedule": lambda: Section([tables.games_table(league, "Schedule", games)]),
        "results": lambda: Section([tables.games_table(league, "Results", played)]),
        "playoffs": lambda: Section([tables.bracket_table(league)]),
        "usage": lambda: Section([usage.usage_table(league, team) for team in chosen], "Team"),
        "injuries": lambda: Section([briefing.injury_table(briefing.carried_by(league, chosen))]),
        "rosters": lambda: Section([rosters.roster_table(league, team) for team in chosen], "Team"),
        "free-agents": lambda: Section([rosters.free_agents(league)]),
        "lineups": lambda: Section([rosters.lineup_table(league, team) for team in chosen], "Team"),
        "moves": lambda: Section([rosters.moves_table(league, rosters.moves_of(league, teams))]),
        "traded": lambda: Section([players.traded_table(ledger_of(league, stage), teams)]),
        "boxes": lambda: Section([boxes.lines_table(league, played)]),
        "history": lambda: Section([tables.history_table(league)]),
    }
    found: dict[str, Section] = {}
    if set(names) & set(OF_A_SEASON):
        asked = "sections", stage, None if teams is None else tuple(teams), most_leaders
        found |= league.view(asked, lambda: _of_a_season(league, stage, teams, most_leaders), *ROWS)
    found |= {name: makers[name]() for name in names if name in makers}
    return without_empty({name: found[name] for name in names if name in found})


def _of_a_season(league: League, stage: Stage, teams: Sequence[str] | None, most_leaders: int) -> dict[str, Section]:
    ledger = ledger_of(league, stage)
    if not ledger.teams:
        return {}
    found = season.sections(ledger, teams, most_leaders)
    if league.conferences and stage == "season":
        found["standings"] = Section([standings(ledger, *each) for each in league.conferences.items()], "Conference")
    return found
