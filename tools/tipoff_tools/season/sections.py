"""Every table that a ledger gives, under the names by which they are asked for."""

from collections.abc import Collection, Mapping, Sequence

from tipoff.errors import TipoffError, did_you_mean
from tipoff_tools.game.reports import TEAMS_ONLY
from tipoff_tools.render.table import Section
from tipoff_tools.season import accuracy, figures, standings
from tipoff_tools.season.ledger import Ledger

OF_THE_REAL_SEASON = ("actual", "misses", "accuracy")
FEW_LEADERS = 5
_OF_PLAYERS = {"leaders": "player leaders", "highs": "best games", "players": "players' figures"}


def sections(ledger: Ledger, teams: Collection[str] | None, most_leaders: int) -> dict[str, Section]:
    """Those with nothing in them are left out. `teams` narrows the players' tables to those ids."""
    compared = accuracy.comparisons(ledger)
    totals = [table for key, table in figures.totals_tables(ledger).items() if teams is None or key in teams]
    found = {
        "standings": Section([standings.standings(ledger)]),
        "spread": Section([standings.spread_of_wins(ledger)] if ledger.repeats > 1 else []),
        "teams": Section([figures.team_table(ledger)]),
        "opponents": Section([figures.team_table(ledger, opponents=True)]),
        "leaders": Section(figures.leader_tables(ledger, most_leaders), "Figure"),
        "highs": Section(figures.high_tables(ledger), "Figure"),
        "players": Section(list(figures.player_tables(ledger, teams).values()), "Team"),
        "totals": Section(totals if ledger.report.statistics else [], "Team"),
        "actual": Section([accuracy.real_standings(ledger)]),
        "misses": Section([accuracy.miss_table(each) for each in compared], "Figure"),
        "accuracy": Section([accuracy.accuracy_table(compared)]),
    }
    return without_empty(found)


def without_empty(found: Mapping[str, Section]) -> dict[str, Section]:
    filled = {name: Section([each for each in own.tables if each.rows], own.part) for name, own in found.items()}
    return {name: section for name, section in filled.items() if section.tables}


def why_empty(ledger: Ledger, name: str) -> str:
    """Why one of the tables of players has nothing in it. For any other table, nothing."""
    if not (lacking := _OF_PLAYERS.get(name)):
        return ""
    if not ledger.has_carded_players:
        return TEAMS_ONLY.format(lacking)
    if not ledger.games:
        return f"No game has been played yet, so there are no {lacking}."
    if not any(team.players for team in ledger.teams.values()):
        return f"No game so far has a box score of its players, so there are no {lacking}."
    if not any(each.has_highs if name == "highs" else each.qualifies for each in ledger.report.figures):
        return f"These rules name no figure for which to list {lacking}."
    if name == "highs" and ledger.repeats > 1:
        return "Best games are kept only when the season is played once."
    return f"Nobody has yet done enough to be among the {lacking}."


def pick(ledger: Ledger, found: Mapping[str, Section], name: str) -> Section:
    if name not in found:
        said = [f"There is nothing to show in the table `{name}`.", why_empty(ledger, name)]
        raise TipoffError(" ".join(filter(None, [*said, f"Choose from {', '.join(found)}."])))
    return found[name]


def check_names(names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            mend = did_you_mean(name, known, f"Choose from {', '.join(known)}.")
            raise TipoffError(f"There is no table called `{name}`.{mend}")
