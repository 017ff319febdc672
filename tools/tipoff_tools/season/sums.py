"""What a player's or a team's games add up to, replayed or real."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(slots=True)
class Sums:
    """Statistics over some games. One that was not kept has no key."""

    games: float = 0
    starts: float = 0
    statistics: dict[str, float] = field(default_factory=dict)
    incomplete: list["Sums"] = field(default_factory=list)
    """Those of its games that lacked some statistic, such as a box score from paper with no column for steals."""

    def add_game(self, statistics: Mapping[str, float], usual: Collection[str], starts: float = 0) -> None:
        if not all(map(statistics.__contains__, usual)):
            self.incomplete.append(Sums(1, starts, dict(statistics)))
            self.add(dict.fromkeys(usual, 0), games=0)
        self.add(statistics, 1, starts)

    def keeping(self, names: Collection[str]) -> "Sums":
        """Only the games in which all of these were kept."""
        lacking = [game for game in self.incomplete if not all(map(game.statistics.__contains__, names))]
        if not lacking:
            return self
        rest = Sums(self.games, self.starts, dict(self.statistics))
        for game in lacking:
            rest.add({name: -amount for name, amount in game.statistics.items()}, -1, -game.starts)
        return rest

    def completed(self, complete: Callable[[Mapping[str, float]], dict[str, float]]) -> "Sums":
        """With whatever `complete` adds to each game that lacked something."""
        whole = Sums(self.games, self.starts, dict(self.statistics))
        for game in self.incomplete:
            figures = complete(game.statistics)
            whole.incomplete.append(Sums(1, game.starts, figures))
            whole.add({name: amount for name, amount in figures.items() if name not in game.statistics}, games=0)
        return whole

    def add(self, statistics: Mapping[str, float], games: float = 1, starts: float = 0) -> None:
        self.games += games
        self.starts += starts
        own = self.statistics
        for name, amount in statistics.items():
            if amount or name not in own:
                own[name] = own.get(name, 0) + amount


def together(lines: Iterable[Sums]) -> Sums:
    """A statistic that one of them lacks is left out, since its sum would be short."""
    total, lines = Sums(), [line for line in lines if line.games]
    for line in lines:
        total.add(line.statistics, line.games, line.starts)
    kept = {name: amount for name, amount in total.statistics.items() if all(name in each.statistics for each in lines)}
    return Sums(total.games, total.starts, kept, [game for line in lines for game in line.incomplete])


@dataclass(slots=True)
class Record:
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @classmethod
    def of(cls, leads: Iterable[float]) -> "Record":
        record = cls()
        for lead in leads:
            record.add(lead)
        return record

    def add(self, lead: float) -> None:
        self.wins += lead > 0
        self.losses += lead < 0
        self.ties += lead == 0

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}-{self.ties}" if self.ties else f"{self.wins}-{self.losses}"

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def share(self) -> float:
        """A tie is half a win, and a team that has not played stands at a half."""
        return (self.wins + self.ties / 2) / self.games if self.games else 0.5


@dataclass
class TeamSums:
    """`totals` and `opponents` cover only the games that have a box score."""

    id: str
    name: str
    full_name: str
    """With its year, where the teams are of different seasons."""
    record: Record = field(default_factory=Record)
    at_home: Record = field(default_factory=Record)
    away: Record = field(default_factory=Record)
    score: float = 0
    allowed: float = 0
    totals: Sums = field(default_factory=Sums)
    opponents: Sums = field(default_factory=Sums)
    uncredited: defaultdict[str, float] = field(default_factory=lambda: defaultdict(int))
    """The part of `totals` that no player has, for the statistics of the figures that leave it out."""
    opponents_uncredited: defaultdict[str, float] = field(default_factory=lambda: defaultdict(int))
    players: dict[str, Sums] = field(default_factory=dict)
    wins_by_repeat: Counter[int] = field(default_factory=Counter)
    outcomes_against: Counter[str] = field(default_factory=Counter)
    """By opponent, wins less losses."""
    outcomes: list[int] = field(default_factory=list)
    """Each game's, in order: 1 for a win, -1 for a loss and 0 for a tie. They are kept when there is one repeat."""

    def lead_over(self, teams: Iterable["TeamSums"]) -> int:
        """Its wins less its losses in the games against them."""
        return sum(self.outcomes_against[other.id] for other in teams)


@dataclass(frozen=True)
class RealTeam:
    """What really happened, as far as it is known. `score` and `allowed` are a game's."""

    record: Record | None
    score: float | None
    allowed: float | None
    totals: Sums
    opponents: Sums
    players: dict[str, Sums]
    regulars: frozenset[str]

    @property
    def margin(self) -> float | None:
        return None if self.score is None or self.allowed is None else self.score - self.allowed
