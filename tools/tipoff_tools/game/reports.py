"""Adds to a game's report what its rules and cards say of it: the board game, the seasons and the best players."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tipoff.api.pairing import Pairing
from tipoff.api.simulation import Machine
from tipoff.model.report import Figure
from tipoff.model.results import SideResult
from tipoff_tools.game.figures import figure_value
from tipoff_tools.render.game_report import GameReport, Standouts
from tipoff_tools.render.table import Cell, Name, Table, fixed
from tipoff_tools.render.words import with_years

MOST_STANDOUTS = MOST_FIGURES = 3
TEAMS_ONLY = "These cards rate whole teams and not players, so there are no {}."


def pairing_report(report: GameReport, pairing: Pairing, machine: Machine) -> GameReport:
    board_game = pairing.rules.folder.title
    seasons = [pairing.rules.shelf.season_of(path) for path in pairing.paths]
    has_players = any(team.players for team in pairing.teams)
    report = replace(
        report,
        neutral=pairing.neutral,
        lacks=[] if has_players else [TEAMS_ONLY.format("top scorers")],
    )
    return in_setting(report, machine, board_game, seasons)


def in_setting(report: GameReport, machine: Machine, board_game: str, seasons: Sequence[str]) -> GameReport:
    """`seasons` are the away side's and the home side's."""
    names = with_years([side.name for side in report.sides], seasons)
    away, home = (replace(side, name=name) for side, name in zip(report.sides, names, strict=True))
    abbreviations = with_years([away.id, home.id], seasons)
    if home.id == away.id:
        # A name is linked by its team's id, and a club may meet itself.
        home = replace(home, id=f"{home.id} at home")
    key = machine.program.report.key_heading
    # A box score from paper may be of one side only.
    boxed = (away, home) if len(report.boxes) == 2 else [side for side in (away, home) if side.totals]
    boxes = [
        replace(box, headings=[Name(side.name, side.id), *box.headings[1:]], key=key)
        for box, side in zip(report.boxes, boxed, strict=False)
    ]
    return replace(
        report,
        game=replace(report.game, away=away, home=home),
        boxes=boxes,
        setting=[board_game, " v ".join(filter(None, dict.fromkeys(seasons)))],
        abbreviations=abbreviations,
        standouts=_standouts(machine, away, home),
    )


def _standouts(machine: Machine, away: SideResult, home: SideResult) -> Standouts | None:
    figures = machine.program.report.leading[:MOST_FIGURES]

    def value(figure: Figure, sums: Mapping[str, float]) -> float | None:
        return figure_value(machine, figure.entry, figure.reads, sums, 1, 1)

    def cell(figure: Figure, sums: Mapping[str, float]) -> Cell:
        found = value(figure, sums)
        return fixed(found, 0 if found is None or found == round(found) else figure.places)

    def table(side: SideResult) -> Table:
        chief = {each.name: found for each in side.players if (found := value(figures[0], each.statistics))}
        best = sorted((each for each in side.players if each.name in chief), key=lambda each: -chief[each.name])
        rows: list[list[Cell]] = [
            [Name(each.name, side.id, is_player=True), *(cell(figure, each.statistics) for figure in figures)]
            for each in best[:MOST_STANDOUTS]
        ]
        headings: list[str | Name] = [Name(side.name, side.id), *(figure.heading for figure in figures)]
        return Table(side.name, headings, rows, key=figures[0].heading)

    if not figures:
        return None
    tables = table(away), table(home)
    if not any(each.rows for each in tables):
        return None
    is_score = all(value(figures[0], side.totals) == side.score for side in (away, home) if side.totals)
    return Standouts(figures[0].title, is_score, tables)
