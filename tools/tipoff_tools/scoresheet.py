"""A game or a simulation as text."""

import math
from collections.abc import Iterator

from tipoff.language.notation import print_number
from tipoff.matchup import Matchup
from tipoff.table.results import Game, SideResult, Simulation
from tipoff_tools.columns import aligned


def describe_game(game: Game, matchup: Matchup) -> str:
    heading = f"{game.away.name} at {game.home.name} (seed {game.seed})"
    sides = (game.away, game.home)
    earlier = [side.score - sum(side.periods) for side in sides]
    line_score = [["", *["Earlier"] * any(earlier), *game.period_names, "Total"]]
    for side, before in zip(sides, earlier, strict=True):
        line_score.append([side.name, *map(print_number, (*[before] * any(earlier), *side.periods, side.score))])
    parts = [[heading, *matchup.notes], _play_by_play(game), aligned(line_score), *_box_scores(game, matchup, 1)]
    return "\n\n".join("\n".join(part) for part in parts)


def _play_by_play(game: Game) -> list[str]:
    """The score is shown where it changes."""
    names = dict(zip(dict.fromkeys(event.period for event in game.events), game.period_names, strict=False))
    rows = [["", "", f"{game.away.id}-{game.home.id}"]]
    score = None
    for event in game.events:
        shown = "-".join(map(print_number, event.score)) if event.score != score else ""
        rows.append([names[event.period], event.clock, shown])
        score = event.score
    heading, *margins = aligned([[*row, "|"] for row in rows])
    lines = [heading[:-1].rstrip()]
    for at, (margin, event) in enumerate(zip(margins, game.events, strict=True)):
        lines += [""] if at and event.period != game.events[at - 1].period else []
        lines.append(margin[:-1] + event.text)
        indent = " " * (len(margin) + 2)
        lines += [f"{indent}{reason.kind}: {reason.text}  [{reason.file}:{reason.line}]" for reason in event.reasons]
    return lines


def describe_simulation(simulation: Simulation, matchup: Matchup) -> str:
    games, away, home = simulation.games, simulation.away, simulation.home
    heading = f"{away.name} at {home.name}, {games:,} game{'s' * (games > 1)} (seed {simulation.seed})"
    rows = [["", "Wins", "Share", "Score"]]
    for side, wins in ((away, simulation.away_wins), (home, simulation.home_wins)):
        rows.append([side.name, f"{wins:,}", f"{wins / games:.1%}", f"{side.score / games:.1f}"])
    share = simulation.home_wins / games
    noise = 1.96 * math.sqrt(share * (1 - share) / games)
    remarks = [f"Luck alone could move each share by about {100 * noise:.1f} points."] if games >= 30 else []
    remarks.append(f"{simulation.overtimes / games:.1%} of games went to overtime.")
    remarks.append("Below are averages a game; a player's are over the games that he played.")
    parts = [[heading, *matchup.notes], aligned(rows), remarks, *_box_scores(simulation, matchup, games)]
    return "\n\n".join("\n".join(part) for part in parts)


def _box_scores(result: Game | Simulation, matchup: Matchup, games: int) -> Iterator[list[str]]:
    tables = [_box_score(side, matchup, games) for side in (result.away, result.home)]
    lines = aligned(tables[0] + tables[1], gap=1 if games > 1 else 2)
    if len(tables[0][0]) > 1:
        yield from (lines[: len(tables[0])], lines[len(tables[0]) :])


def _box_score(side: SideResult, matchup: Matchup, games: int) -> list[list[str]]:
    def row(name: str, statistics: dict[str, float], played: int) -> list[str]:
        each = {key: round(value / played, 1) for key, value in statistics.items()}
        return [name, *matchup._box_score_line(each).values()]

    players = sorted(side.players, key=lambda player: (-player.starts, -player.games))
    rows = [
        row(player.name + " *" * (2 * player.starts > games), player.statistics, player.games) for player in players
    ]
    rest = {key: total - sum(player.statistics[key] for player in players) for key, total in side.totals.items()}
    if players and any(abs(value) > 1e-6 for value in rest.values()):
        nothing, team = row("", {}, 1), row("Team", rest, games)
        rows.append([cell if cell != blank else "" for cell, blank in zip(team, nothing, strict=True)])
    return [[side.name, *matchup._box_score_line({})], *rows, row("Totals", side.totals, games)]
