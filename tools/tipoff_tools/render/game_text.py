"""A game or a simulation as text."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from tipoff.model.notation import print_number
from tipoff.model.results import Game, Simulation
from tipoff_tools.render.chances import chances_by_line, largest_swings, percent
from tipoff_tools.render.table import Table
from tipoff_tools.render.text import WIDTH, aligned
from tipoff_tools.render.why_text import deciding_lines, trace_line
from tipoff_tools.render.words import counted


def describe_game(game: Game, boxes: Sequence[Table], notes: Sequence[str]) -> str:
    heading = f"{game.away.name} at {game.home.name} (seed {game.seed})"
    return _paragraphs([heading, *notes], _play_by_play(game), *_swings(game), [describe_result(game, boxes)])


def _swings(game: Game) -> Iterator[list[str]]:
    if swings := largest_swings(game.events):
        ids, events = (game.away.id, game.home.id), [game.events[swing.line - 1] for swing in swings]
        rows = [
            [each.period_name, each.clock, swing.words(ids), "|"] for each, swing in zip(events, swings, strict=True)
        ]
        lines = (margin[:-1] + each.text for margin, each in zip(aligned(rows, left=3), swings, strict=True))
        yield ["The plays that swung the chance of winning most:", *lines]


def describe_result(game: Game, boxes: Sequence[Table]) -> str:
    """The line score and the box score."""
    rows = [["", "Earlier", *game.period_names, "Total"]]
    for side, before in zip((game.away, game.home), opening_score(game), strict=True):
        rows.append([side.name, *map(print_number, (before, *side.periods, side.score))])
    line_score = rows if any(opening_score(game)) else [[name, *rest] for name, _, *rest in rows]
    return _paragraphs([*aligned(line_score), *awards(game)], *_lined_up(boxes, gap=2))


def awards(game: Game) -> list[str]:
    """What to say where the score does not show who won."""
    return [f"{side.name} win the game." for side in (game.away, game.home) if side.is_awarded]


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
    if chances_by_line(game.events):
        shares = ("" if event.home_win is None else percent(event.home_win) for event in game.events)
        rows = [[*row, share] for row, share in zip(rows, [f"{game.home.id} win", *shares], strict=True)]
    heading, *margins = aligned([[*row, "|"] for row in rows])
    lines = [heading[:-1].rstrip()]
    for at, (margin, event) in enumerate(zip(margins, game.events, strict=True)):
        if at and event.period != game.events[at - 1].period:
            lines.append("")
        lines.append(margin[:-1] + event.text)
        indent = " " * (len(margin) + 2)
        if event.why:
            lines += [indent + each for each in (event.why.sentence, *deciding_lines(event.why))]
            indent += "  "
        lines += [indent + trace_line(reason) for reason in event.reasons]
    return lines


def describe_simulation(simulation: Simulation, boxes: Sequence[Table], notes: Sequence[str]) -> str:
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
    return _paragraphs([heading, *notes], aligned(rows), remarks, *_lined_up(boxes, gap=1 if games > 1 else 2))


def _lined_up(boxes: Sequence[Table], gap: int) -> Iterator[list[str]]:
    """The sides share their columns, which close up rather than run past the edge of a narrow terminal."""
    rows = [row for box in boxes for row in box.texts()]
    lines = aligned(rows, gap=gap)
    left = iter(aligned(rows, gap=1) if lines and len(lines[0]) > WIDTH else lines)
    return (list(islice(left, 1 + len(box.rows))) for box in boxes)
