"""What each of a league's pages holds. The site writes them all, and the app shows one at a time."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tipoff_tools.league import briefing, usage
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.playoffs import Series
from tipoff_tools.league.reports import boxes, narrowing, rosters, series, tables
from tipoff_tools.league.reports.agenda import progress
from tipoff_tools.league.reports.players import GameLogs, season_lines
from tipoff_tools.league.reports.scores import scores_table
from tipoff_tools.league.reports.sections import OF_A_SEASON, sections
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.render.game_page import game_view
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Cell, Name, Table, shown
from tipoff_tools.render.words import in_a_sentence
from tipoff_tools.season.figures import all_players, glossary, player_tables
from tipoff_tools.season.page import overview
from tipoff_tools.season.sections import why_empty

LATEST = 6
STAGES: dict[Stage, str] = {"season": "Season", "playoff": "Playoffs"}


@dataclass(frozen=True)
class Page:
    template: str
    title: str
    context: Mapping[str, object]
    about: Sequence[str | Name] = ()

    def render(self, **frame: object) -> str:
        """`frame` says where things are: `link` for a cell, `series_link`, the `menu`, and `downloads` by file name."""
        context = {"title": self.title, "about": self.about, "box_link": frame["link"], **frame, **self.context}
        return render(f"league/reports/{self.template}", **context)


def usual_stage(league: League) -> Stage:
    """A tournament has only its playoffs to count."""
    return "playoff" if league.series and not league.schedule else "season"


class Pages:
    def __init__(self, league: League, has_previews: bool = False) -> None:
        """With `has_previews`, a game that is still to be played has a page too."""
        self._league, self._has_previews = league, has_previews

    @cached_property
    def _players(self) -> dict[Stage, dict[str, Table]]:
        return {stage: player_tables(ledger_of(self._league, stage)) for stage in STAGES}

    @cached_property
    def _overall(self) -> dict[Cell, dict[str | Name, Cell]]:
        table = all_players(ledger_of(self._league))
        return {row[0]: dict(zip(table.headings, row, strict=True)) for row in table.rows}

    def _tables(self, name: str) -> list[Table]:
        return [table for section in sections(self._league, [name]).values() for table in section.tables]

    def _page(
        self, title: str, shown: Iterable[Table], sheet: str = "", about: Sequence[str | Name] = (), **more: object
    ) -> Page:
        """`sheet` names the table whose CSV file it links to."""
        return Page("page.html", title, {"shown": list(shown), "sheet": f"{sheet}.csv", **more}, about)

    def front(self, stage: Stage = "season") -> Page:
        league = self._league
        own = sections(league, [name for name in OF_A_SEASON if name != "players"], stage)
        played = [game for game in reversed(league.games) if game.number in league.results]
        mine = " and ".join(league.full_names[team] for team in league.mine[:2])
        latest = {"Latest results": played, "Coming up": league.open_games}
        if 0 < len(league.mine) <= 2:
            latest[f"Latest from {mine}"] = list(filter(league.is_mine, played))
        context = {
            "summary": progress(league),
            "notes": [],
            "marks": None,
            "champion": league.champion and Name(league.full_names[league.champion], league.champion),
            "bracket": series.bracket(league, league.series),
            "scores": [scores_table(league, title, games[:LATEST], in_brief=True) for title, games in latest.items()],
            "news": self._tables("injuries"),
        }
        return Page("front.html", league.settings.title, context | overview(ledger_of(league, stage), own))

    def schedule(self) -> Page:
        league = self._league
        table = scores_table(league, "Schedule", league.games, has_previews=self._has_previews)
        lacks = [] if table.rows else ["This league has no season, and its playoffs have not begun."]
        narrowed = narrowing.of_games(league)
        return self._page("Schedule", [table], "schedule", narrowing=narrowed, lacks=lacks, wraps=True)

    def history(self) -> Page:
        return self._page("History", self._tables("history"), "history", wraps=True)

    def all_players(self, stage: Stage) -> Page:
        league, ledger = self._league, ledger_of(self._league, stage)
        if not (table := all_players(ledger)).rows:
            return self._page("Players", [], lacks=[why_empty(ledger, "players")])
        about = f"Everyone who has played in the {'playoffs' if stage == 'playoff' else 'regular season'}."
        narrowed = narrowing.of_players(league, ledger, table)
        return self._page("Players", [table], "players", about=[about], narrowing=narrowed, glossary=glossary(ledger))

    def moves(self) -> Page:
        moves = rosters.move_lines(self._league, rosters.moves_of(self._league))
        # A pool or a card set may hold hundreds who never were in the league.
        free = [
            replace(table, rows=[row for row in table.rows if isinstance(row[0], Name)])
            for table in (self._tables("free-agents") if moves else ())
        ]
        traded = self._tables("traded")
        lacks = [] if moves else ["No move has been made."]
        if traded and not moves:
            lacks = ["No move has been made. These players changed teams as their cards say."]
        return self._page("Moves", [*traded, *free], "moves" if moves else "traded", moves=moves, lacks=lacks)

    def playoffs(self) -> Page:
        league, ledger = self._league, ledger_of(self._league, "playoff")
        found = sections(league, ("teams", "leaders"), "playoff")
        leaders = found.pop("leaders").tables if "leaders" in found else []
        return self._page(
            "Playoffs",
            found["teams"].tables if "teams" in found else [],
            "playoffs",
            about=[f"{league.full_names[league.champion]} won the title."] if league.champion else [],
            bracket=series.bracket(league, league.series),
            scores=scores_table(league, "Games", league.playoff_games, has_previews=self._has_previews),
            leaders=leaders,
            lacks=[] if leaders else [why_empty(ledger, "leaders")],
        )

    def series(self, played: Series) -> Page:
        league = self._league
        games, *players = series.series_tables(league, played, self._has_previews)
        title, story = series.series_title(league, played), series.series_story(league, played)
        return self._page(title, players, about=[story], scores=games)

    def team(self, key: str) -> Page:
        league, ledger = self._league, ledger_of(self._league)
        team, real = ledger_of(league, usual_stage(league)).teams.get(key, ledger.teams[key]), ledger.real.get(key)
        headlines = [(str(team.record), "won, lost and tied" if team.record.ties else "won and lost")]
        if real and real.record:
            headlines.append((str(real.record), "in the real season"))
        if games := team.record.games:
            headlines += [
                (f"{team.score / games:.1f}", "scored a game"),
                (f"{team.allowed / games:.1f}", "allowed a game"),
            ]
        fixtures = tables.team_games_table(league, key, self._has_previews)
        seen = {str(row[0]) for each in self._players.values() if key in each for row in each[key].rows}
        roster, moves = rosters.roster_table(league, key), rosters.moves_of(league, [key])
        unseen = [row[0] for row in roster.rows if str(row[0]) not in seen]
        titled = {
            "Players": self._players["season"].get(key),
            "Players in the playoffs": self._players["playoff"].get(key),
            "Yet to play": Table("", ["Player"], [[name] for name in unseen]),
            "The team": tables.team_lines(sections(league, ("teams", "opponents"), usual_stage(league)), key),
            "Games": fixtures.without([0]) if "When" in fixtures.headings else fixtures,
            "Carried into the next game": briefing.injury_table(briefing.carried_by(league, [key])),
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

    def player(self, name: str, teams: Sequence[str], logs: GameLogs) -> Page:
        league = self._league
        lines = [
            season_lines(ledger_of(league, stage), self._players[stage], name, teams).titled(title)
            for stage, title in STAGES.items()
        ]
        own = self._overall.get(Name(name, teams[0], is_player=True), {})
        headlines = [
            (shown(own[each.heading]), in_a_sentence(each.title))
            for each in league.machine.program.report.leading
            if own.get(each.heading)
        ]
        log = logs.of(name, teams)
        lacks = [] if log.rows else [f"{name} has not appeared in a box score."]
        moves = rosters.move_lines(league, rosters.moves_about(league, name, teams))
        about = self._named(teams)
        return self._page(name, [*lines, log], about=about, headlines=headlines, lacks=lacks, later_moves=moves)

    def _named(self, teams: Sequence[str]) -> list[str | Name]:
        names = (Name(self._league.full_names.get(team, team), team) for team in teams)
        return [part for name in names for part in (", ", name)][1:]

    def game(self, game: LeagueGame) -> Page:
        report = boxes.game_report(self._league, game)
        context = {"box_marks": None, "series": self._league.series_of(game), **game_view(report)}
        return Page("game.html", report.title, context)
