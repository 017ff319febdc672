"""A league as a folder of linked web pages, with its tables as CSV and its JSON beside them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tipoff_tools.files import saving
from tipoff_tools.files.sheet_writing import csv_bytes
from tipoff_tools.league import usage
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.playoffs import Series
from tipoff_tools.league.reports import boxes, narrowing, old_pages, rosters, series, tables
from tipoff_tools.league.reports.addresses import Addresses, series_address
from tipoff_tools.league.reports.agenda import progress
from tipoff_tools.league.reports.documents import league_json
from tipoff_tools.league.reports.players import GameLogs, season_lines
from tipoff_tools.league.reports.scores import scores_table
from tipoff_tools.league.reports.sections import OF_A_SEASON, TABLES, sections
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.render.game_page import game_view
from tipoff_tools.render.pages import render
from tipoff_tools.render.spreadsheet import as_rows
from tipoff_tools.render.table import Name, Table, shown
from tipoff_tools.render.words import in_a_sentence
from tipoff_tools.season.figures import all_players, glossary, player_tables
from tipoff_tools.season.page import overview
from tipoff_tools.season.sections import why_empty

FRONT, DOCUMENT = "index.html", "league.json"
LATEST = 6
_TEMPLATES = "league/reports"
_STAGES: dict[Stage, str] = {"season": "Season", "playoff": "Playoffs"}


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
        self._sheets = {f"{name}.csv": f"csv/{name}.csv" for name in self._sections}
        self._has_moves = bool(self._sections.keys() & {"moves", "traded"})
        self._menu = {
            f"../{FRONT}": "Standings",
            "schedule.html": "Schedule",
            "players.html": "Players",
            **({"playoffs.html": "Playoffs"} if league.series else {}),
            **({"moves.html": "Moves"} if self._has_moves else {}),
            "history.html": "History",
            f"../{FRONT}#downloads": "CSV",
        }

    def files(self) -> dict[str, str | bytes]:
        league = self._league
        pages = {
            "style.css": render(f"{_TEMPLATES}/style.css"),
            "page.js": render("render/page.js"),
            "schedule.html": self._schedule(),
            "players.html": self._all_players(),
            "history.html": self._page("History", self._tables("history"), sheet="history", wraps=True),
            **({"moves.html": self._moves()} if self._has_moves else {}),
            **({"playoffs.html": self._playoffs()} if league.series else {}),
            **{series_address(each): self._series(each) for each in league.series if each.games},
            **{address: self._team(key) for key, address in self._addresses.teams.items()},
            **dict(self._people()),
            **{f"game-{game.number}.html": self._game(game) for game in league.games if game.number in league.results},
        }
        return {
            FRONT: self._front(),
            **{f"pages/{name}": page for name, page in pages.items()},
            **{f"csv/{name}.csv": csv_bytes(as_rows(section)) for name, section in self._sections.items()},
            DOCUMENT: json.dumps(league_json(league), indent=1) + "\n",
        }

    def _tables(self, name: str) -> list[Table]:
        return list(self._sections[name].tables) if name in self._sections else []

    def _render(self, template: str, **context: object) -> str:
        league, credit = self._league.settings.title, self._league.rules_and_cards().credit
        return render(f"{_TEMPLATES}/{template}", league=league, credit=credit, menu=self._menu, **context)

    def _page(self, title: str, shown: Iterable[Table], sheet: str = "", **more: object) -> str:
        """`sheet` names the table whose CSV file it links to."""
        address = self._sheets.get(f"{sheet}.csv")
        return self._render("page.html", title=title, shown=shown, sheet=address, link=self._addresses, **more)

    def _front(self) -> str:
        league = self._league
        own = {name: self._sections[name] for name in OF_A_SEASON if name in self._sections and name != "players"}
        played = [game for game in reversed(league.games) if game.number in league.results]
        mine = " and ".join(league.full_names[team] for team in league.mine[:2])
        latest = {"Latest results": played, "Coming up": league.open_games}
        if 0 < len(league.mine) <= 2:
            latest[f"Latest from {mine}"] = list(filter(league.is_mine, played))
        return self._render(
            "front.html",
            title=league.settings.title,
            summary=progress(league),
            notes=[],
            link=self._addresses.from_front,
            marks=None,
            downloads=self._sheets | {DOCUMENT: DOCUMENT},
            champion=league.champion and Name(league.full_names[league.champion], league.champion),
            bracket=series.bracket(league),
            scores=[scores_table(league, title, games[:LATEST], in_brief=True) for title, games in latest.items()],
            news=self._tables("injuries"),
            **overview(ledger_of(league), own),
        )

    def _schedule(self) -> str:
        league = self._league
        table = scores_table(league, "Schedule", league.games)
        lacks = [] if table.rows else ["This league has no season, and its playoffs have not begun."]
        return self._page(
            "Schedule", [table], "schedule", narrowing=narrowing.of_games(league), lacks=lacks, wraps=True
        )

    def _all_players(self) -> str:
        """A tournament has only its playoffs to count."""
        league = self._league
        is_tournament = bool(league.series) and not league.schedule
        ledger = ledger_of(league, "playoff" if is_tournament else "season")
        if not (table := all_players(ledger)).rows:
            return self._page("Players", [], lacks=[why_empty(ledger, "players")])
        about = f"Everyone who has played in the {'playoffs' if is_tournament else 'regular season'}."
        narrowed = narrowing.of_players(league, ledger, table)
        return self._page("Players", [table], "players", about=[about], narrowing=narrowed, glossary=glossary(ledger))

    def _moves(self) -> str:
        moves = rosters.move_lines(self._league, rosters.moves_of(self._league))
        # A pool or a card set may hold hundreds who never were in the league.
        free = [
            replace(table, rows=[row for row in table.rows if isinstance(row[0], Name)])
            for table in (self._tables("free-agents") if moves else ())
        ]
        lacks = [] if moves else ["No move has been made. These players changed teams as their cards say."]
        shown = [*self._tables("traded"), *free]
        return self._page("Moves", shown, "moves" if moves else "traded", moves=moves, lacks=lacks)

    def _playoffs(self) -> str:
        league, ledger = self._league, ledger_of(self._league, "playoff")
        found = sections(league, ("teams", "leaders"), "playoff")
        leaders = found.pop("leaders").tables if "leaders" in found else []
        return self._page(
            "Playoffs",
            found["teams"].tables if "teams" in found else [],
            "playoffs",
            about=[f"{league.full_names[league.champion]} won the title."] if league.champion else [],
            bracket=series.bracket(league),
            scores=scores_table(league, "Games", league.playoff_games),
            leaders=leaders,
            lacks=[] if leaders else [why_empty(ledger, "leaders")],
        )

    def _series(self, played: Series) -> str:
        league = self._league
        games, *players = series.series_tables(league, played)
        title, story = series.series_title(league, played), series.series_story(league, played)
        return self._page(title, players, about=[story], scores=games)

    def _team(self, key: str) -> str:
        league, ledger = self._league, ledger_of(self._league)
        team, real = ledger.teams[key], ledger.real.get(key)
        headlines = [(str(team.record), "won, lost and tied" if team.record.ties else "won and lost")]
        if real and real.record:
            headlines.append((str(real.record), "in the real season"))
        if games := team.record.games:
            headlines += [
                (f"{team.score / games:.1f}", "scored a game"),
                (f"{team.allowed / games:.1f}", "allowed a game"),
            ]
        fixtures = tables.team_games_table(league, key)
        seen = {str(row[0]) for each in self._players.values() if key in each for row in each[key].rows}
        roster, moves = rosters.roster_table(league, key), rosters.moves_of(league, [key])
        unseen = [row[0] for row in roster.rows if str(row[0]) not in seen]
        titled = {
            "Players": self._players["season"].get(key),
            "Players in the playoffs": self._players["playoff"].get(key),
            "Yet to play": Table("", ["Player"], [[name] for name in unseen]),
            "The team": tables.team_lines(self._sections, key),
            "Games": fixtures.without([0]) if "When" in fixtures.headings else fixtures,
            "Carried into the next game": usage.injury_table(usage.carried_by(league, [key])),
            "Lineup": rosters.lineup_table(league, key),
            "Usage": usage.usage_table(league, key),
            "Roster": roster.without_empty_columns() if league.settings.is_draft or moves else None,
        }
        return self._page(
            team.full_name,
            (table.titled(title) for title, table in titled.items() if table),
            about=["Won the title."] if key == league.champion else [],
            headlines=headlines,
            later_moves=rosters.move_lines(league, (move for move in moves if move.row.stands)),
            lacks=[] if seen else [self._why_no_players(key)],
        )

    def _why_no_players(self, key: str) -> str:
        ledger = ledger_of(self._league)
        if any(team.players for team in ledger.teams.values()):
            return f"No game of {ledger.teams[key].full_name} has a box score of its players yet."
        return why_empty(ledger, "players")

    def _people(self) -> Iterator[tuple[str, str]]:
        league = self._league
        logs, overall = GameLogs(league, league.games), all_players(ledger_of(league))
        totals = {self._addresses(row[0]): dict(zip(overall.headings, row, strict=True)) for row in overall.rows}
        for address, (name, teams) in self._addresses.people.items():
            lines = [
                season_lines(ledger_of(league, stage), self._players[stage], name, teams).titled(title)
                for stage, title in _STAGES.items()
            ]
            own = totals.get(address, {})
            headlines = [
                (shown(own[each.heading]), in_a_sentence(each.title))
                for each in league.machine.program.report.leading
                if own.get(each.heading)
            ]
            log = logs.of(name, teams)
            lacks = [] if log.rows else [f"{name} has not appeared in a box score."]
            moves = rosters.move_lines(league, rosters.moves_about(league, name, teams))
            more = {"about": self._named(teams), "headlines": headlines, "lacks": lacks, "later_moves": moves}
            yield address, self._page(name, [*lines, log], "", **more)

    def _named(self, teams: Sequence[str]) -> list[str | Name]:
        names = (Name(self._league.full_names.get(team, team), team) for team in teams)
        return [part for name in names for part in (", ", name)][1:]

    def _game(self, game: LeagueGame) -> str:
        league = self._league
        within = next((each for each in league.series if game.number in each.numbers), None)
        return self._render(
            "game.html",
            link=self._addresses,
            box_link=self._addresses,
            box_marks=None,
            series=within and (series_address(within), within.title),
            **game_view(boxes.game_report(league, game)),
        )
