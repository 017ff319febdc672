"""Games as a reader wants them: who played, and both scores together."""

import datetime
from collections.abc import Iterable

from tipoff.model.notation import print_number
from tipoff_tools.league.league import League
from tipoff_tools.league.reports.tables import game_number, preview, state_of
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.table import Cell, Name, Number, Score, Table


def scores_table(
    league: League, title: str, games: Iterable[LeagueGame], in_brief: bool = False, has_previews: bool = False
) -> Table:
    """A score is the away side's and then the home side's."""
    in_series = {
        number: f"{series.title}, game\N{NO-BREAK SPACE}{at}"
        for series in league.series
        for at, number in enumerate(series.numbers, 1)
    }

    def when(game: LeagueGame) -> Cell:
        """A game with no date sorts after those that have one."""
        words = in_series.get(game.number, f"Day\N{NO-BREAK SPACE}{game.day}")
        return game.played_on or Number(datetime.date.max.toordinal() + game.day, words)

    def row(game: LeagueGame) -> dict[str, Cell]:
        score, winner = preview(league, game) if has_previews else None, None
        if record := league.record_of(game):
            away, home = record.away, record.home
            text = f"{print_number(away.score)}-{print_number(home.score)}"
            score = Score(text, abs(away.score - home.score), game.number)
            winner = {1: game.away, -1: game.home}.get(away.outcome_against(home))
        first, second = (Name(league.full_names[team], team, has_won=team == winner) for team in game.teams)
        brief: dict[str, Cell] = {"When": when(game), "Away": first, "Home": second, "Score": score}
        brief["OT"] = "OT" if record and record.overtime else ""
        remarks = [state_of(league, game), "neutral ground" if game.neutral else ""]
        if record and record.awarded_to:
            remarks.append(f"won by {record.awarded_to}")
        real = "-".join(map(str, game.fixture.score or ()))
        more: dict[str, Cell] = {"Real": real, "How": ", ".join(filter(None, remarks)), "No.": game_number(game)}
        return brief if in_brief else brief | more

    return Table.of(title, list(map(row, games)), words=3).keyed("Score").without_empty_columns()
