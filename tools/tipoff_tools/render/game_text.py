"""A game or a simulation as text."""

import math
from collections.abc import Iterator, Mapping, Sequence

from tipoff.api.simulation import Machine
from tipoff.model.notation import print_number
from tipoff.model.results import Game, SideResult, Simulation
from tipoff_tools.render.columns import aligned
from tipoff_tools.render.words import counted

Box = list[list[str]]
"""One side's box score: the headings, a row for each player, and the totals."""


def describe_game(game: Game, boxes: Sequence[Box], notes: Sequence[str]) -> str:
    heading = f"{game.away.name} at {game.home.name} (seed {game.seed})"
    return _paragraphs([heading, *notes], _play_by_play(game), [describe_result(game, boxes)])


def describe_result(game: Game, boxes: Sequence[Box]) -> str:
    """The line score and the box score."""
    sides, earlier = (game.away, game.home), opening_score(game)
    line_score = [["", *["Earlier"] * any(earlier), *game.period_names, "Total"]]
    for side, before in zip(sides, earlier, strict=True):
        line_score.append([side.name, *map(print_number, (*[before] * any(earlier), *side.periods, side.score))])
    return _paragraphs(aligned(line_score), *_lined_up(boxes, gap=2))


def opening_score(game: Game) -> tuple[float, float]:
    """What the situation that a game started from gave each side. Rounding hides the error in a sum of fractions."""
    away, home = (round(side.score - sum(side.periods), 6) if side.periods else 0 for side in (game.away, game.home))
    return away, home


def _paragraphs(*parts: list[str]) -> str:
    return "\n\n".join("\n".join(part) for part in parts)


def _play_by_play(game: Game) -> list[str]:
    """The score is shown where it changes."""
    rows = [["", "", f"{game.away.id}-{game.home.id}"]]
    score = None
    for event in game.events:
        shown = "-".join(map(print_number, event.score)) if event.score != score else ""
        rows.append([event.period_name, event.clock, shown])
        score = event.score
    heading, *margins = aligned([[*row, "|"] for row in rows])
    lines = [heading[:-1].rstrip()]
    for at, (margin, event) in enumerate(zip(margins, game.events, strict=True)):
        lines += [""] if at and event.period != game.events[at - 1].period else []
        lines.append(margin[:-1] + event.text)
        indent = " " * (len(margin) + 2)
        lines += [f"{indent}{reason.kind}: {reason.text}  [{reason.file}:{reason.line}]" for reason in event.reasons]
    return lines


def describe_simulation(simulation: Simulation, machine: Machine, notes: Sequence[str]) -> str:
    games, away, home = simulation.games, simulation.away, simulation.home
    heading = f"{away.name} at {home.name}, {counted(games, 'game')} (seed {simulation.seed})"
    rows = [["", "Wins", "Share", "Score"]]
    for side, wins in ((away, simulation.away_wins), (home, simulation.home_wins)):
        rows.append([side.name, f"{wins:,}", f"{wins / games:.1%}", f"{side.score / games:.1f}"])
    share = simulation.home_wins / games
    noise = 1.96 * math.sqrt(share * (1 - share) / games)
    remarks = [f"Luck alone could move each share by about {100 * noise:.1f} points."] if games >= 30 else []
    if ties := games - simulation.away_wins - simulation.home_wins:
        remarks.append(f"{ties / games:.1%} of games were tied.")
    remarks.append(f"{simulation.overtimes / games:.1%} of games went to overtime.")
    remarks.append("Below are averages a game; a player's are over the games that he played.")
    boxes = _lined_up(box_scores(simulation, machine), gap=1 if games > 1 else 2)
    return _paragraphs([heading, *notes], aligned(rows), remarks, *boxes)


def _lined_up(boxes: Sequence[Box], gap: int) -> Iterator[list[str]]:
    """The two sides share their columns, which close up rather than run past the edge of a narrow terminal."""
    if boxes:
        rows = boxes[0] + boxes[1]
        lines = aligned(rows, gap=gap if len(aligned(rows, gap=gap)[0]) <= 80 else 1)
        yield from (lines[: len(boxes[0])], lines[len(boxes[0]) :])


def box_scores(result: Game | Simulation, machine: Machine) -> list[Box]:
    """The away side's and the home side's, or none if the rules have no box score."""
    games = result.games if isinstance(result, Simulation) else 1
    sides = (result.away, result.home) if machine.program.report.headings else ()
    return [_box_score(side, machine, games) for side in sides]


def _box_score(side: SideResult, machine: Machine, games: int) -> Box:
    report = machine.program.report

    def row(name: str, statistics: Mapping[str, float], played: int) -> list[str]:
        each = (round(statistics[key] / played, 1) if key in statistics else 0 for key in report.statistics)
        return [name, *machine.run("box_score", *each)]

    players = sorted(side.players, key=lambda player: (-player.starts, -player.games))
    rows = [
        row(player.name + " *" * (2 * player.starts > games), player.statistics, player.games) for player in players
    ]
    rest = {key: total - sum(player.statistics[key] for player in players) for key, total in side.totals.items()}
    if players and any(abs(value) > 1e-6 for value in rest.values()):
        nothing, team = row("", {}, 1), row("Team", rest, games)
        rows.append([cell if cell != blank else "" for cell, blank in zip(team, nothing, strict=True)])
    return [[side.name, *report.headings], *rows, row("Totals", side.totals, games)]
