"""One player's season, and his games."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from tipoff.model.draft import SCOUT
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.reports.boxes import boxes_of
from tipoff_tools.league.reports.tables import game_number, outcome, round_titles
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.table import Cell, Name, Number, Paired, Table, fixed, shown
from tipoff_tools.season.figures import all_players, player_tables
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.sums import RealTeam, TeamSums, together

TOTAL = "Total"


def season_lines(ledger: Ledger, rosters: Mapping[str, Table], name: str, teams: Sequence[str]) -> Table:
    """His row from the table of each of his teams' players, and if he was traded, their total."""
    own = {team: rosters[team] for team in teams if team in rosters}
    rows: list[list[Cell]] = [
        [Name(team, team), *row[1:]] for team, table in own.items() for row in table.rows if str(row[0]) == name
    ]
    first = next(iter(own.values()), Table("", [], []))
    is_traded = len(rows) > 1 and len({ledger.careers.get((name, team), (team,)) for team in own}) == 1
    if is_traded:
        total = _total(ledger, name, teams)
        rows.append([TOTAL, *(total[str(heading)] for heading in first.headings[1:])])
    return Table(name, ["Team", *first.headings[1:]], rows, totals=int(is_traded), key=first.key)


def _total(ledger: Ledger, name: str, teams: Sequence[str]) -> dict[str, Cell]:
    """By heading. The real figures are those of his whole real season."""

    def cells(rosters: Iterable[TeamSums | RealTeam]) -> dict[str, Number | None]:
        own = [team for team in rosters if name in team.players]
        line, games = together(team.players[name] for team in own), max((team.totals.games for team in own), default=0)
        figures = {each.heading: fixed(ledger.figure(each, line, games), each.places) for each in ledger.report.figures}
        return {"G": fixed(line.games, 0), "GS": fixed(line.starts, 0), **figures} if own else {}

    ours = cells(ledger.teams[team] for team in teams if team in ledger.teams)
    career = ledger.careers.get((name, teams[0]))
    real = cells(each for key, each in ledger.real.items() if ledger.careers.get((name, key)) == career)
    return {key: Paired(cell, real.get(key)) if ledger.has_real_statistics else cell for key, cell in ours.items()}


def thumbnails(league: League) -> dict[tuple[str, str], str]:
    """By name and team, a few words for a list to pick from: a player's role, and his chief figures so far."""
    ledger, machine, parts = ledger_of(league), league.machine, defaultdict[tuple[str, str], list[str]](list)
    cards = league.teams().values() if league.settings.is_draft else league.rules_and_cards().teams
    # A draft's rules may give a player another role than his card does, which holds only in a draft league.
    listed = next((each for each in machine.program.player_card.fields if each.name == "position"), None)
    if machine.program.draft.groups:
        for team in cards:
            for player in machine.set_up(team, team, False)[0].roster:
                carded = getattr(player, listed.attribute) if listed and not league.settings.is_draft else None
                role = "/".join(map(str, carded)) if isinstance(carded, list | tuple) else machine.run(SCOUT, player)[1]
                parts[player.name, team.id].append(role)
    table, chief = all_players(ledger), ["G", *(each.heading for each in ledger.report.leading[:3])]
    rows = {row[0]: dict(zip(table.headings, map(shown, row), strict=True)) for row in table.rows}
    for person in ledger.people():
        own = rows.get(Name(person.name, person.teams[0], is_player=True), {})
        for key in person.teams:
            parts[person.name, key].append(", ".join(f"{own[each]} {each}" for each in chief if own.get(each)))
    return {key: " · ".join(filter(None, words)) for key, words in parts.items()}


def traded_table(ledger: Ledger, teams: Collection[str] | None = None) -> Table:
    """Everyone who has played for more than one team: a line for each, and a total."""
    traded = [each for each in ledger.people() if len(each.teams) > 1 and (not teams or set(teams) & set(each.teams))]
    rosters = player_tables(ledger) if traded else {}
    own = [(each, season_lines(ledger, rosters, each.name, each.teams)) for each in traded]
    rows: list[list[Cell]] = [
        [Name(each.name, each.teams[0], is_player=True), *row]
        for each, lines in own
        if lines.totals
        for row in lines.rows
    ]
    first = next((lines for _, lines in own if lines.totals), Table("", [], []))
    return Table("Traded players", ["Player", *first.headings], rows, words=2, key=first.key)


class GameLogs:
    def __init__(self, league: League, games: Iterable[LeagueGame]) -> None:
        self._headings = ["Game", "Teams", "Result", *league.machine.program.report.headings]
        self._key = league.machine.program.report.key_heading
        self._rows: dict[str, list[tuple[str, list[Cell]]]] = {}
        rounds = round_titles(league)
        for game in games:
            record, boxes = league.record_of(game), boxes_of(league, game)
            if not record:
                continue
            for side, other in ((record.away, record.home), (record.home, record.away)):
                if side.id not in boxes:
                    continue
                against = f"{side.id} {'v' if side.id == game.home or game.neutral else 'at'} {other.id}"
                start = (
                    game_number(game, game.date or rounds.get(game.number, "")),
                    Name(against, other.id),
                    outcome(game, side, other),
                )
                for name, *figures in boxes[side.id].rows:
                    if isinstance(name, Name):
                        self._rows.setdefault(name.text, []).append((side.id, [*start, *figures]))

    def of(self, name: str, teams: Sequence[str]) -> Table:
        rows = [row for team, row in self._rows.get(name, ()) if team in teams]
        return Table("Games", self._headings, rows, words=3, key=self._key)
