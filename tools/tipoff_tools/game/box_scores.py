"""A game's or a simulation's box scores, in the columns that its rules give them."""

from collections.abc import Mapping

from tipoff.api.simulation import Machine
from tipoff.model.arithmetic import total
from tipoff.model.results import Game, SideResult, Simulation
from tipoff_tools.render.table import Cell, Name, Table


def box_scores(result: Game | Simulation, machine: Machine) -> list[Table]:
    """The away side's and the home side's, or none if the rules have no box score."""
    games = result.games if isinstance(result, Simulation) else 1
    sides = (result.away, result.home) if machine.program.report.headings else ()
    return [_box_score(side, machine, games) for side in sides]


def _box_score(side: SideResult, machine: Machine, games: int) -> Table:
    report = machine.program.report

    def figures(statistics: Mapping[str, float], played: int) -> list[str]:
        each = (round(statistics[key] / played, 1) if key in statistics else 0 for key in report.statistics)
        return list(machine.run("box_score", *each))

    rows: list[list[Cell]] = []
    for player in sorted(side.players, key=lambda player: (-player.starts, -player.games)):
        name = Name(player.name, side.id, is_player=True, mark=" *" if 2 * player.starts > games else "")
        rows.append([name, *figures(player.statistics, player.games)])
    rest = uncredited(side)
    if side.players and any(abs(value) > 1e-6 for value in rest.values()):
        pairs = zip(figures(rest, games), figures({}, 1), strict=True)
        rows.append(["Team", *(cell if cell != blank else "" for cell, blank in pairs)])
    rows.append(["Totals", *figures(side.totals, games)])
    return Table(side.name, [Name(side.name, side.id), *report.headings], rows, totals=1, key=report.key_heading)


def uncredited(side: SideResult) -> dict[str, float]:
    """The part of its totals that no player has."""
    return {key: whole - total(player.statistics[key] for player in side.players) for key, whole in side.totals.items()}
