"""Sets a replay beside the real season."""

import math
from collections.abc import Callable, Iterator
from statistics import fmean

from tipoff_tools.columns import aligned
from tipoff_tools.statistics.lines import COLUMNS, Line, Replay, Season, TeamLines, added

REGULAR_SHARE = 0.05
"""A regular played this much of his team's minutes: about 1,000 in an NBA season."""
_PLAYER_FIGURES = {"points": ("pts",), "rebounds": ("orb", "drb"), "assists": ("ast",), "minutes": ("minutes",)}


def _a_game(line: Line, *statistics: str) -> float:
    return sum(line.numbers.get(each, 0) for each in statistics) / max(1, line.numbers["games"])


def describe(season: Season, replay: Replay) -> str:
    real, replayed = (added(team.line for team in teams) for teams in (season.teams, replay.teams))
    shown = [key for key in COLUMNS if key not in ("games", "starts", "minutes") and replayed.numbers[key]]
    rows = [["A team, a game", *(COLUMNS[key] for key in shown)]]
    for title, line in (("Real", real), ("Replay", replayed)):
        rows.append([title, *(f"{_a_game(line, key):.1f}" for key in shown)])
    pairs = list(zip(season.teams, replay.teams, strict=True))

    def typical_miss(figure: Callable[[TeamLines], float]) -> float:
        return math.sqrt(fmean((figure(ours) - figure(theirs)) ** 2 for theirs, ours in pairs))

    scoring = typical_miss(lambda team: _a_game(team.line, "pts"))
    margin = typical_miss(lambda team: _a_game(team.line, "pts") - _a_game(team.opponents, "pts"))
    return "\n".join(
        [
            *aligned(rows),
            f"In {replay.games:,} games, home teams won {replay.home_wins / replay.games:.1%}.",
            f"Teams' scoring is off by {scoring:.1f} points a game, and their margins by {margin:.1f} (RMS).",
            *_about_players(pairs),
        ]
    )


def _about_players(pairs: list[tuple[TeamLines, TeamLines]]) -> Iterator[str]:
    teams = [
        [
            (real, ours)
            for real, ours in zip(team.players, replayed.players, strict=False)
            if real.numbers["minutes"] >= REGULAR_SHARE * team.line.numbers["minutes"]
        ]
        for team, replayed in pairs
    ]
    if not all(teams):
        return
    regulars = [pair for team in teams for pair in team]
    misses = (
        f"{fmean(abs(_a_game(real, *keys) - _a_game(ours, *keys)) for real, ours in regulars):.1f} {word}"
        for word, keys in _PLAYER_FIGURES.items()
    )
    yield f"On average, regulars are off by {', '.join(misses)} a game."
    leaders = [[max(team, key=lambda pair: _a_game(pair[at], "pts")) for at in (0, 1)] for team in teams]
    yield f"The real top scorer leads {sum(real is ours for real, ours in leaders)} of {len(teams)} teams."
