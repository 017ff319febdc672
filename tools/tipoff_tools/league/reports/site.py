"""A league as a folder of linked web pages, with its tables as CSV and its JSON beside them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tipoff_tools.files import saving
from tipoff_tools.files.sheet_writing import csv_bytes
from tipoff_tools.league import usage
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.playoffs import Series
from tipoff_tools.league.reports import boxes, old_pages, tables
from tipoff_tools.league.reports.addresses import Addresses
from tipoff_tools.league.reports.agenda import progress
from tipoff_tools.league.reports.documents import league_json
from tipoff_tools.league.reports.players import GameLogs, season_lines
from tipoff_tools.league.reports.sections import OF_A_SEASON, TABLES, sections
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.game_page import game_view
from tipoff_tools.render.game_report import GameReport
from tipoff_tools.render.pages import render
from tipoff_tools.render.spreadsheet import as_rows
from tipoff_tools.render.table import Name, Table
from tipoff_tools.season.figures import player_tables
from tipoff_tools.season.page import overview

FRONT = "index.html"
LATEST = 10
_TEMPLATES = "league/reports"


class _Seed(NamedTuple):
    """One side of a series, as a bracket shows it."""

    team: Name
    seed: int | None
    wins: int | None
    goes_on: bool


def save_site(league: League, folder: Path, replace: bool) -> Path:
    """Gives the front page. A file that would not change is left alone, so that only new pages need posting."""
    saving.check_room(folder, [FRONT, *(f"csv/{name}.csv" for name in TABLES if replace)], replace)
    files = _Site(league).files()
    changed = {name: content for name, content in files.items() if not saving.holds(folder / name, content)}
    outdated = old_pages.outdated(folder, files) if replace else []
    saving.save(folder, changed, replace, outdated=outdated, wait_for_disk=False)
    return folder / FRONT


class _Site:
    def __init__(self, league: League) -> None:
        self._league, self._addresses = league, Addresses(league)
        self._sections = sections(league, TABLES)
        self._players = {
            "season": player_tables(ledger_of(league)),
            "playoff": player_tables(ledger_of(league, "playoff")),
        }
        optional = {"playoffs.html": "Playoffs"} if league.series else {}
        self._menu = {"../index.html": "Standings", "schedule.html": "Schedule", **optional, "history.html": "History"}

    def files(self) -> dict[str, str | bytes]:
        league = self._league
        pages = {
            "style.css": render(f"{_TEMPLATES}/style.css"),
            "schedule.html": self._page("Schedule", self._tables("schedule")),
            "history.html": self._page("History", self._tables("history"), wraps=True),
            **({"playoffs.html": self._playoffs()} if league.series else {}),
            **{address: self._team(key) for key, address in self._addresses.teams.items()},
            **dict(self._people()),
            **{f"game-{game.number}.html": self._game(game) for game in league.games if game.number in league.results},
        }
        return {
            FRONT: self._front(),
            **{f"pages/{name}": page for name, page in pages.items()},
            **{f"csv/{name}.csv": csv_bytes(as_rows(section)) for name, section in self._sections.items()},
            "league.json": json.dumps(league_json(league), indent=1) + "\n",
        }

    def _tables(self, name: str) -> list[Table]:
        return list(self._sections[name].tables) if name in self._sections else []

    def _render(self, template: str, **context: object) -> str:
        league, credit = self._league.settings.title, self._league.rules_and_cards().credit
        return render(f"{_TEMPLATES}/{template}", league=league, credit=credit, menu=self._menu, **context)

    def _page(self, title: str, shown: Iterable[Table], **more: object) -> str:
        return self._render("page.html", title=title, shown=shown, link=self._addresses, **more)

    def _front(self) -> str:
        league = self._league
        own = {name: self._sections[name] for name in OF_A_SEASON if name in self._sections and name != "players"}
        played = [game for game in league.games if game.number in league.results]
        latest = [game for game in played if league.is_mine(game)] or played
        return self._render(
            "front.html",
            title=league.settings.title,
            summary=progress(league),
            notes=[],
            link=self._addresses.from_front,
            bracket=self._bracket(),
            news=[tables.games_table(league, "Latest results", reversed(latest[-LATEST:])), *self._tables("injuries")],
            **overview(ledger_of(league), own),
        )

    def _bracket(self) -> list[tuple[str, list[list[_Seed | None]]]]:
        rounds: dict[str, list[list[_Seed | None]]] = {}
        for series in self._league.series:
            sides = [self._seed(series, at) for at in range(2)]
            rounds.setdefault(series.title, []).append(sides)
        return list(rounds.items())

    def _seed(self, series: Series, at: int) -> _Seed | None:
        if (side := series.sides[at]) is None:
            return None
        wins = series.wins[at] if series.games else None
        return _Seed(Name(self._league.names[side.team], side.team), side.seed, wins, side == series.winner)

    def _playoffs(self) -> str:
        found = sections(self._league, ("schedule", "teams", "leaders"), "playoff")
        leaders = found.pop("leaders").tables if "leaders" in found else []
        shown = [table for section in found.values() for table in section.tables]
        return self._page("Playoffs", shown, bracket=self._bracket(), leaders=leaders)

    def _team(self, key: str) -> str:
        league, ledger = self._league, ledger_of(self._league)
        team, real = ledger.teams[key], ledger.real.get(key)
        headlines = [(str(team.record), "won and lost")]
        if real and real.record:
            headlines.append((str(real.record), "in the real season"))
        if games := team.record.games:
            headlines += [
                (f"{team.score / games:.1f}", "scored a game"),
                (f"{team.allowed / games:.1f}", "allowed a game"),
            ]
        titled = {
            "The team": tables.team_lines(self._sections, key),
            "Players": self._players["season"].get(key),
            "Players in the playoffs": self._players["playoff"].get(key),
            "Carried into the next game": usage.injury_table(usage.carried_by(league, [key])),
            "Usage": usage.usage_table(league, key),
            "Draft": tables.roster_table(league, key) if league.settings.is_draft else None,
            "Games": tables.team_games_table(league, key),
        }
        shown = (table.titled(title) for title, table in titled.items() if table)
        return self._page(team.name, shown, headlines=headlines)

    def _people(self) -> Iterator[tuple[str, str]]:
        logs = GameLogs(self._league, self._league.games)
        for address, (name, teams) in self._addresses.people.items():
            lines = [
                season_lines(self._players[stage], name, teams).titled(title)
                for stage, title in (("season", "Season"), ("playoff", "Playoffs"))
            ]
            yield address, self._page(name, [*lines, logs.of(name, teams)])

    def _game(self, game: LeagueGame) -> str:
        league = self._league
        played, shown = boxes.as_game(league, league.results[game.number]), list(boxes.boxes_of(league, game).values())
        teams = {self._addresses.teams[team]: team for team in game.teams}
        view = game_view(GameReport(played, shown, [tables.caption(league, game)]))
        return self._render(
            "game.html", teams=teams, link=self._addresses, box_link=self._addresses, box_marks=None, **view
        )
