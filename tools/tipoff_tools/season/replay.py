"""Replays a season from start to end, and gives what came of it."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tipoff.api.rules import Rules, notes_on_unapplied_rows
from tipoff.api.simulation import Machine, Played, play_schedule, usual_length
from tipoff.model.results import GameRecord
from tipoff.model.schedule import Fixture
from tipoff_tools.render.table import Cell, Table, number
from tipoff_tools.render.words import counted
from tipoff_tools.season import schedule_maker
from tipoff_tools.season.card_set import CardSet, read_teams, season_rules
from tipoff_tools.season.documents import ledger_json
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.real import read_real, with_results
from tipoff_tools.statistics.column_names import ColumnNames

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
Score = tuple[float, float]


@dataclass(frozen=True)
class Plan:
    """Which games to play. Without a `schedule`, one is made, of `games` a team from `opening`."""

    seed: int
    repeats: int = 1
    schedule: Path | None = None
    games: int | None = None
    opening: datetime.date | None = None
    actual: Path | None = None
    columns: Sequence[str] = ()
    """What the user says that columns of those two hold."""


@dataclass
class ReplayedSeason:
    title: str
    summary: str
    credit: str
    seed: int
    ledger: Ledger
    fixtures: Sequence[Fixture]
    notes: list[str]
    results: dict[int, list[tuple[Score, bool, str | None]]] = field(default_factory=dict)
    """If they were asked for: by repeat, each fixture's score, its overtime, and who won it against the score."""

    def _games(self) -> Iterator[tuple[int, Fixture, Score, bool, str | None]]:
        for repeat, games in sorted(self.results.items()):
            for fixture, result in zip(self.fixtures, games, strict=True):
                yield repeat + 1, fixture, *result

    def as_json(self) -> dict[str, Any]:
        results = [
            {
                "repeat": repeat,
                **({"date": game.date.isoformat()} if game.date else {}),
                "away": game.away,
                "home": game.home,
                "score": score,
                "overtime": overtime,
                **({"awarded_to": awarded_to} if awarded_to else {}),
                "neutral": game.neutral,
                **({"actual": game.score} if game.score else {}),
            }
            for repeat, game, score, overtime, awarded_to in self._games()
        ]
        heading = {"seed": self.seed, "repeats": self.ledger.repeats, "notes": self.notes}
        return {**heading, **ledger_json(self.ledger, by_repeat=True), "results": results}

    def results_table(self) -> Table:
        """Its spreadsheet can be read back as a schedule."""

        def cells(score: Score | None, *headings: str) -> dict[str, Cell]:
            return dict(zip(headings, map(number, score or (None, None)), strict=True))

        rows: list[dict[str, Cell]] = [
            {
                "Date": game.date,
                "Away": game.away,
                "Home": game.home,
                **cells(score, "Away score", "Home score"),
                "Overtime": "yes" if overtime else "",
                "Won by": awarded_to,
                "Neutral": "yes" if game.neutral else "",
                **cells(game.score, "Real away", "Real home"),
                "Repeat": repeat if self.ledger.repeats > 1 else None,
            }
            for repeat, game, score, overtime, awarded_to in self._games()
        ]
        return Table.of("Results", rows, words=3).without_empty_columns()


def replay(
    name: str, cards: CardSet, plan: Plan, jobs: int | None, keep_results: bool, progress: Progress
) -> ReplayedSeason:
    """Everything that could be wrong with the files is found before a game is played."""
    listings, notes = cards.teams, list[str]()
    fixtures: list[Fixture] = []
    names = ColumnNames.of(plan.columns, card_set=cards.folder)
    if plan.schedule:
        from tipoff_tools.statistics.schedules import read_schedule

        fixtures = read_schedule(plan.schedule, cards.names, notes, cards.title, names)
        playing = {key for game in fixtures for key in game.teams}
        listings = [team for team in listings if team.id in playing]
    rules = season_rules(name, listings)
    machine = Machine(rules.program("fast"))
    with progress("Reading cards", len(listings)) as advance:
        teams = read_teams(rules, machine, listings, advance)
    notes += [*rules.notes, *rules.cautions(), *notes_on_unapplied_rows(machine.program)]
    if not plan.schedule:
        games = plan.games or usual_length(machine, teams)
        opening = plan.opening or schedule_maker.usual_opening(cards.title)
        fixtures = schedule_maker.balanced_schedule([team.id for team in teams], games, plan.seed, opening)
    with names.checking():
        real = with_results(read_real(plan.actual, cards.title, teams, notes, names), fixtures) if plan.actual else None
    ledger = Ledger(machine, teams, plan.repeats, real, cards.full_names(listings))
    title = f"{rules.folder.title}: {cards.title}"
    summary = _summary(rules, plan, len(teams), len(fixtures))
    season = ReplayedSeason(title, summary, cards.credit, plan.seed, ledger, fixtures, notes)
    games_played = play_schedule(machine.program, teams, fixtures, plan.seed, plan.repeats, jobs)
    with progress("Playing", plan.repeats * len(fixtures)) as advance, closing(games_played):

        def note(played: Played, game: GameRecord) -> None:
            if keep_results:
                result = (game.away.score, game.home.score), game.overtime, game.awarded_to
                season.results.setdefault(played.repeat, []).append(result)
            advance(1)

        ledger.add_played(games_played, note)
    return season


def _summary(rules: Rules, plan: Plan, teams: int, games: int) -> str:
    selection = rules.selection
    overlays = [path.stem if path in selection.options.values() else path.name for path in selection.overlays]
    schedule = "the given" if plan.schedule else "a balanced"
    times = f", played {plan.repeats:,} times" if plan.repeats > 1 else ""
    options = f" Options: {', '.join(overlays)}." if overlays else ""
    return f"{teams} teams and {counted(games, 'game')} on {schedule} schedule{times}. Seed {plan.seed}.{options}"
