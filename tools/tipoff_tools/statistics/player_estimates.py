"""Estimates what the statistics leave out about players, from what players in the same position usually do."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from tipoff_tools.statistics.entries import Entry, points_in
from tipoff_tools.statistics.figures import Figures
from tipoff_tools.statistics.lines import ON_THE_FLOOR

_SLOTS = ("PG", "SG", "SF", "PF", "C")
_EITHER = {"G": ("PG", "SG"), "F": ("SF", "PF")}
_USUAL = {
    "orb": (1.0, 1.2, 2.5, 3.1, 3.4),
    "drb": (2.6, 2.4, 4.6, 6.7, 7.9),
    "ast": (6.3, 4.3, 3.0, 2.5, 2.8),
    "stl": (2.0, 1.6, 1.4, 1.2, 1.0),
    "blk": (0.25, 0.4, 0.55, 1.0, 1.7),
    "pf": (3.3, 3.3, 3.7, 4.3, 4.3),
    "tov": (0.16, 0.135, 0.14, 0.17, 0.17),
    "inches": (74, 76, 79, 81, 83),
}
"""By position, from the NBA of 1977-78, the first season to keep them all. Figures are per 36 minutes, but turnovers
are for each shot, trip to the line or assist."""
_LATELY = {"orb": 0.68, "stl": 0.76, "pf": 0.8, "tov": 0.7}
"""What those had become by 2022-23. How far a team is along the way shows in its share of threes."""
_THREES_LATELY = 0.38
_WOMEN_SHORTER_BY = 6
_THREES_TRIED_FOR_ONE = 3
TRIPS_PER_FREE_THROW = 0.44
"""The usual allowance: most trips to the line are for two shots, and some only follow a basket."""
RATED = ("orb", "drb", "ast", "stl", "blk", "pf", "tov")
"""What can be estimated. Turnovers come after the assists that they depend on."""


def estimate_minutes(players: Sequence[Entry], games: float, length: float) -> None:
    """The team's minutes are shared by how busy each player was. Stars are busier each minute too, hence the root."""

    def weight(figures: Figures) -> float:
        busy = sum(figures.get(key, 0) for key in ("fga", "fta", "trb", "ast", "pf")) / figures["games"]
        return float(figures["games"] * (busy + 0.5) ** 0.8)

    whole = sum(weight(each.figures) for each in players)
    for player in players:
        share = ON_THE_FLOOR * length * games * weight(player.figures) / whole
        player.estimate("minutes", min(share, 0.92 * length * player.figures["games"]))


def estimate_positions(players: Sequence[Entry]) -> None:
    """A team is lined up from its passers to its rebounders, and each fifth of its minutes takes a position."""
    ranked = sorted(players, key=lambda each: _size(each.figures))
    minutes = [each.figures["minutes"] for each in ranked]
    for player, own, so_far in zip(ranked, minutes, itertools.accumulate(minutes), strict=True):
        if not player.position:
            player.position = (_SLOTS[int(len(_SLOTS) * (so_far - own / 2) / sum(minutes))],)
            player.estimated.add("position")


def _size(figures: Figures) -> float:
    offensive, defensive = figures.get("orb", 0), figures.get("drb", 0)
    inside = figures.get("trb", offensive + defensive) + offensive + 3 * figures.get("blk", 0)
    outside = 1.3 * figures.get("ast", 0) + 2 * figures.get("stl", 0) + 0.3 * figures.get("fg3a", 0)
    return 36 * (inside - outside) / (figures["minutes"] + 60)


def estimate_heights(players: Sequence[Entry], are_women: bool) -> None:
    """Those of the same position in the league show it, if there are enough."""
    known: dict[str, list[float]] = defaultdict(list)
    for player in (each for each in players if "inches" in each.figures):
        known[player.position[0]].append(player.figures["inches"])
    for player in players:
        alike = known[player.position[0]]
        usual = _usual("inches", player.position) - (_WOMEN_SHORTER_BY if are_women else 0)
        player.estimate("inches", fmean(alike) if len(alike) >= 5 else usual)


def _usual(key: str, position: tuple[str, ...]) -> float:
    """Without a position, as for a whole team, the average of them all."""
    slots = [slot for each in position for slot in _EITHER.get(each, (each,))] or _SLOTS
    return fmean(_USUAL[key][_SLOTS.index(slot)] for slot in slots)


def estimate_figures(entries: Sequence[Entry], whole: Figures) -> None:
    """Estimates are scaled so that the entries add up to `whole`, a team's own totals, where it has them."""
    share = sum(each.figures["minutes"] for each in entries) / whole["minutes"] if whole else 0
    for entry in entries:
        figures = entry.figures
        if figures.setdefault("fg3", 0):
            entry.estimate(
                "fg3a", min(_THREES_TRIED_FOR_ONE * figures["fg3"], figures["fga"] - figures["fg"] + figures["fg3"])
            )
        figures.setdefault("fg3a", 0)
        figures["pts"] = points_in(figures)
    threes, shots = (sum(each.figures[key] for each in entries) for key in ("fg3a", "fga"))
    lateness = min(1, threes / max(shots, 1) / _THREES_LATELY)
    for key in RATED:
        era = 1 + lateness * (_LATELY.get(key, 1) - 1)
        guesses = {each: era * _guess(each, key) for each in entries if key not in each.figures}
        scale = 1.0
        if key in whole and any(guesses.values()):
            left = whole[key] * share - sum(each.figures.get(key, 0) for each in entries)
            scale = min(max(left / sum(guesses.values()), 0.5), 2)
        for entry, guess in guesses.items():
            entry.estimate(key, min(guess * scale, entry.figures.get("trb", 1e9)) if key == "orb" else guess * scale)
        for entry in (each for each in guesses if key == "orb" and "trb" in each.figures):
            entry.estimate("drb", entry.figures["trb"] - entry.figures["orb"])


def _guess(entry: Entry, key: str) -> float:
    figures, usual = entry.figures, _usual(key, entry.position)
    if key == "tov":
        return usual * (figures["fga"] + TRIPS_PER_FREE_THROW * figures["fta"] + figures["ast"])
    if key == "orb" and "trb" in figures:
        return figures["trb"] * usual / (usual + _usual("drb", entry.position))
    return usual * figures["minutes"] / 36
