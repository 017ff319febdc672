"""One player's season, and his games."""

from collections.abc import Iterable, Mapping, Sequence

from tipoff_tools.league.league import League
from tipoff_tools.league.reports.boxes import boxes_of
from tipoff_tools.league.reports.tables import game_number, outcome, round_titles
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.table import Cell, Name, Table


def season_lines(rosters: Mapping[str, Table], name: str, teams: Sequence[str]) -> Table:
    """His row from the table of each of his teams' players."""
    own = {team: rosters[team] for team in teams if team in rosters}
    rows: list[list[Cell]] = [
        [Name(team, team), *row[1:]] for team, table in own.items() for row in table.rows if str(row[0]) == name
    ]
    first = next(iter(own.values()), Table("", [], []))
    return Table(name, ["Team", *first.headings[1:]], rows, key=first.key)


class GameLogs:
    def __init__(self, league: League, games: Iterable[LeagueGame]) -> None:
        self._headings = ["Game", "Teams", "Result", *league.machine.program.report.headings]
        self._key = league.machine.program.report.key_heading
        self._rows: dict[str, list[tuple[str, list[Cell]]]] = {}
        rounds = round_titles(league)
        for game in games:
            record, boxes = league.record_of(game), boxes_of(league, game)
            for side, other in ((record.away, record.home), (record.home, record.away)) if record else ():
                against = f"{side.id} {'v' if side.id == game.home or game.neutral else 'at'} {other.id}"
                start = (
                    game_number(game, game.date or rounds.get(game.number, "")),
                    Name(against, other.id),
                    outcome(game, side, other),
                )
                for name, *figures in boxes[side.id].rows if side.id in boxes else ():
                    if isinstance(name, Name):
                        self._rows.setdefault(name.text, []).append((side.id, [*start, *figures]))

    def of(self, name: str, teams: Sequence[str]) -> Table:
        rows = [row for team, row in self._rows.get(name, ()) if team in teams]
        return Table("Games", self._headings, rows, words=3, key=self._key)
