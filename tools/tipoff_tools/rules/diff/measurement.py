"""What a run of twin games has shown, as plain data."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, NamedTuple

from tipoff.api.simulation import TwinSums
from tipoff.model.figures import AWAY, BY_PLAYERS, BY_STAND_IN, EDGE, HOME, OPPONENTS, SCORE, Sums
from tipoff_tools.rules.diff.effects import RISKS, Effect, can_bound, effect_of, errors_allowed
from tipoff_tools.rules.diff.figures import all_figures

SIDES = (AWAY, HOME, OPPONENTS, EDGE)
MOST_LEADERS = 5


class Club(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True)
class Subjects:
    """What is being measured, which is known before any game is played."""

    seed: int
    clubs: Sequence[Club]
    """With a team file, its team is the first. In one matchup, the visitors are."""
    is_matchup: bool = False
    follows_first_team: bool = False
    has_players: bool = True
    """Whether both versions do. If not, nothing can be said to move between the players and their team."""
    season: int = 0
    """How many games a team plays in one."""
    statistics: Sequence[str] = ()
    """The score, and the statistics and state of which a side has a total."""
    states: Mapping[str, str] = field(default_factory=dict)
    """For each figure that is state as a game ends, whether it is per `game`, `side` or `player`."""
    only_in: Mapping[str, str] = field(default_factory=dict)
    """For each figure that one version does not count, `old` or `new`: the one that does."""
    positions: Sequence[str] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, float] = field(default_factory=dict)
    """What a statistic is multiplied by to be shown under its name, as seconds are to be minutes."""
    notes: Sequence[str] = ()

    @property
    def is_league(self) -> bool:
        """Whether every team of a set is measured, and not one or two."""
        return not (self.is_matchup or self.follows_first_team)


@dataclass(frozen=True)
class StatLine:
    """The effects on one team, or on one of its players, for each game that the team played."""

    club: Club
    player: str
    games: int
    effects: dict[str, Effect]

    def as_json(self) -> dict[str, Any]:
        who = {"team": self.club.id, "name": self.player or self.club.name}
        return {**who, "games": self.games, "effects": _as_json(self.effects)}


@dataclass(frozen=True)
class Measurement:
    subjects: Subjects
    games: int
    games_expected: int
    is_final: bool
    games_changed: int
    effects: dict[str, Effect]
    positions: dict[str, dict[str, Effect]]
    players: list[StatLine]
    """In a whole league, only what is beyond luck. A figure that one version lacks is given for its leaders."""
    teams: list[StatLine]
    """Each has its `wins`, as a share of its games, and its `margin`."""
    margins: tuple[dict[int, int], dict[int, int]]
    """Under the old rules and the new, how many games were won by each margin, rounded up."""

    @property
    def score(self) -> str:
        """The key of the score, or of a statistic such as points that says the same."""
        score, only_in = self.effects[SCORE], self.subjects.only_in
        same = (key for key in self.subjects.statistics[1:] if self.effects[key] == score and key not in only_in)
        return next(same, SCORE) if score.old else SCORE

    def as_json(self) -> dict[str, Any]:
        effects = _as_json(self.effects)
        for name, version in self.subjects.only_in.items():
            for key in effects.keys() & {each.format(name) for each in ("{}", *SIDES)}:
                effects[key]["only_in"] = version
        return {
            "games": self.games,
            "seed": self.subjects.seed,
            "final": self.is_final,
            "games_expected": self.games_expected,
            "games_changed": self.games_changed,
            "effects": effects,
            "positions": [{"name": name, "effects": _as_json(each)} for name, each in self.positions.items()],
            "players": [each.as_json() for each in self.players],
            "season": self.subjects.season,
            "teams": [each.as_json() for each in self.teams],
        }


def _as_json(effects: Mapping[str, Effect]) -> dict[str, dict[str, Any]]:
    return {key: each.as_json() for key, each in effects.items()}


def measurement_of(sums: TwinSums, subjects: Subjects, risk: float, games_expected: int, is_final: bool) -> Measurement:
    """`risk` is the share of each family's that this report may take."""
    margins = Counter[int](), Counter[int]()
    for pair, times in sums.margins.items():
        for counts, margin in zip(margins, pair, strict=True):
            counts[ceil(abs(margin))] += times
    lines = {team: sums.teams[team].by_key() for team in sorted(sums.teams)}
    return Measurement(
        subjects=subjects,
        games=sums.games,
        games_expected=games_expected,
        is_final=is_final,
        games_changed=sums.games_changed,
        effects=_effects(all_figures(sums), subjects, risk),
        positions=_positions(sums.positions.by_key(), subjects, risk),
        players=_players(lines, subjects, risk) if subjects.has_players else [],
        teams=_teams(lines, subjects, risk) if subjects.is_league else [],
        margins=(dict(sorted(margins[0].items())), dict(sorted(margins[1].items()))),
    )


def _effects(figures: dict[str, Sums], subjects: Subjects, risk: float) -> dict[str, Effect]:
    """A statistic's two parts are kept where some of it has moved between the players and their team."""
    parts = []
    for name in (each for each in subjects.statistics if BY_PLAYERS.format(each) in figures):
        players, team = BY_PLAYERS.format(name), BY_STAND_IN.format(name)
        is_shared = subjects.has_players and (figures[players].old or figures[players].new)
        if is_shared and figures[team].squares and name not in subjects.only_in:
            parts.append((players, team))
        else:
            del figures[players], figures[team]
    sides = {side.format(name) for side in SIDES for name in subjects.statistics} - {EDGE.format(SCORE)}
    of_parts = {key for pair in parts for key in pair}

    def family(key: str) -> str:
        return "score" if figures[key] == figures[SCORE] else "sides" if key in sides or key in of_parts else "games"

    errors = {"score": errors_allowed(RISKS["score"] * risk)}
    for name in ("games", "sides"):
        errors[name] = errors_allowed(RISKS[name] * risk, (figures[key] for key in figures if family(key) == name))
    effects = {key: effect_of(each, errors[family(key)]) for key, each in figures.items()}
    unsaid = {key for pair in parts if effects[pair[1]].is_noise for key in pair}
    if not (effects["ties"].old or effects["ties"].new):
        unsaid.add("ties")
    return {key: each for key, each in effects.items() if key not in unsaid}


def _positions(figures: dict[tuple[str, str], Sums], subjects: Subjects, risk: float) -> dict[str, dict[str, Effect]]:
    errors = errors_allowed(RISKS["positions"] * risk, figures.values())
    positions: dict[str, dict[str, Effect]] = {each: {} for each in subjects.positions}
    for (position, name), each in figures.items():
        positions[position][name] = effect_of(each, errors)
    return positions


_Lines = dict[int, dict[tuple[str | None, str], Sums]]


def _players(lines: _Lines, subjects: Subjects, risk: float) -> list[StatLine]:
    figures = [(team, who, name, each) for team, own in lines.items() for (who, name), each in own.items() if who]
    errors = errors_allowed(RISKS["players"] * risk, (each for *_, each in figures))
    leaders = set()
    for key in subjects.only_in:
        own = sorted((each for each in figures if each[2] == key), key=lambda each: -_size(each[3]))
        leaders.update(own[:MOST_LEADERS])
    keeps_all = not subjects.is_league
    players: dict[tuple[int, str], StatLine] = {}
    for figure in figures:
        team, who, name, sums = figure
        if name in subjects.only_in:
            is_kept = figure in leaders and sums.squares > 0
        else:
            # This is what `is_noise` would say, for a fraction of the work.
            is_kept = keeps_all or (sums.new - sums.old) ** 2 > errors**2 * sums.squares > 1e-9
        if is_kept and can_bound(sums.games, errors):
            line = players.setdefault((team, who), StatLine(subjects.clubs[team], who, sums.games, {}))
            line.effects[name] = effect_of(sums, errors)
    return list(players.values())


def _size(sums: Sums) -> float:
    return abs(sums.old + sums.new) / sums.games


def _teams(lines: _Lines, subjects: Subjects, risk: float) -> list[StatLine]:
    figures = {team: (own[None, "wins"], own[None, EDGE.format(SCORE)]) for team, own in lines.items()}
    errors = errors_allowed(RISKS["teams"] * risk, (each for pair in figures.values() for each in pair))
    return [
        StatLine(
            subjects.clubs[team], "", wins.games, {"wins": effect_of(wins, errors), "margin": effect_of(edge, errors)}
        )
        for team, (wins, edge) in figures.items()
        if can_bound(wins.games, errors)
    ]
