"""What a game, or many, came to."""

from dataclasses import dataclass, field, replace
from typing import Any

from tipoff.model.reasons import Reason
from tipoff.model.secrets import OPEN, Owners
from tipoff.model.why import Rule, Why

Numbers = dict[str, float]


@dataclass(frozen=True)
class Event:
    """A line of play-by-play. `score` is away, then home; `reasons` is filled when explaining.

    So is `why`, if a roll or a card lies behind the line. `home_win` is the home team's chance after it, if asked for.
    """

    period: int
    period_name: str
    clock: str
    text: str
    score: tuple[float, float]
    reasons: tuple[Reason, ...] = ()
    why: Why | None = None
    home_win: float | None = None
    _owners: Owners = field(default=OPEN, repr=False, compare=False)
    _said_by: Rule | None = field(default=None, repr=False, compare=False)

    def as_json(self) -> dict[str, Any]:
        reasons = {"reasons": [reason.as_json() for reason in self.reasons]} if self.reasons else {}
        why = {"why": self.why.as_json()} if self.why else {}
        chance = {} if self.home_win is None else {"home_win": self.home_win}
        when = {"period": self.period, "period_name": self.period_name, "clock": self.clock}
        return {**when, "text": self.text, "score": list(self.score), **chance, **why, **reasons}

    @classmethod
    def from_json(cls, event: dict[str, Any]) -> "Event":
        """Without its reasons, which are never stored. Raises TypeError, ValueError or KeyError if it is no event."""
        # Adding 0 refuses whatever is no number.
        away, home = (points + 0 for points in event["score"])
        period_name, clock, text = (str(event[key]) for key in ("period_name", "clock", "text"))
        why = Why.from_json(event["why"]) if "why" in event else None
        return cls(event["period"] + 0, period_name, clock, text, (away, home), (), why)


def unexplained(event: Event) -> Event:
    return replace(event, reasons=(), why=None)


def in_brief(event: Event) -> Event:
    """With as much of its explanation as is worth storing: the sentence, the dice, the cell and the rule."""
    return replace(event, reasons=(), why=event.why and replace(event.why, checks=()))


def rules_behind(event: Event) -> list[Rule]:
    """The one that decided it, and those that changed that. If chance had no part, the one that said it."""
    if event.why:
        return [event.why.rule, *event.why.changed_by]
    return [event._said_by] if event._said_by else []


def told_to(event: Event) -> Owners:
    """It is no attribute, because an Event is public."""
    return event._owners


@dataclass(frozen=True)
class PlayerResult:
    """One player's statistics, summed over the `games` that he played and the `starts` that he made."""

    name: str
    games: int
    starts: int
    statistics: Numbers

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "games": self.games, "starts": self.starts, **self.statistics}


@dataclass(frozen=True)
class SideResult:
    """One side's statistics. `totals` includes what is charged to the team rather than to a player."""

    id: str
    name: str
    score: float
    totals: Numbers
    players: tuple[PlayerResult, ...]
    periods: tuple[float, ...] = ()
    is_awarded: bool = False
    """Whether it won the game without being the higher scorer."""

    def outcome_against(self, other: "SideResult") -> int:
        """1 for a win, -1 for a loss and 0 for a tie."""
        own, theirs = (self.is_awarded, self.score), (other.is_awarded, other.score)
        return (own > theirs) - (own < theirs)

    def as_json(self) -> dict[str, Any]:
        periods = {"periods": list(self.periods)} if self.periods else {}
        players = [player.as_json() for player in self.players]
        return {
            "id": self.id,
            "name": self.name,
            "score": self.score,
            **({"awarded": True} if self.is_awarded else {}),
            **periods,
            "totals": self.totals,
            "players": players,
        }

    @classmethod
    def from_json(cls, side: dict[str, Any]) -> "SideResult":
        players = (
            PlayerResult(each.pop("name"), each.pop("games"), each.pop("starts"), each)
            for each in map(dict, side["players"])
        )
        periods, is_awarded = tuple(side.get("periods", ())), side.get("awarded") is True
        return cls(side["id"], side["name"], side["score"], side["totals"], tuple(players), periods, is_awarded)


@dataclass(frozen=True)
class Game:
    """One game, with its play-by-play."""

    seed: int
    away: SideResult
    home: SideResult
    events: tuple[Event, ...]
    period_names: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        sides = {"away": self.away.as_json(), "home": self.home.as_json()}
        return {"seed": self.seed, **sides, "events": [event.as_json() for event in self.events]}


@dataclass(frozen=True)
class GameRecord:
    """What a season keeps of one game. A side with no `totals` is one whose score alone is known."""

    away: SideResult
    home: SideResult
    overtime: bool = False
    period_names: tuple[str, ...] = ()

    @property
    def awarded_to(self) -> str | None:
        """The id of a winner that is not the higher scorer."""
        return next((side.id for side in (self.away, self.home) if side.is_awarded), None)

    def as_json(self) -> dict[str, Any]:
        sides = {"away": self.away.as_json(), "home": self.home.as_json()}
        return {**sides, "overtime": self.overtime, "period_names": list(self.period_names)}

    @classmethod
    def from_json(cls, game: dict[str, Any]) -> "GameRecord":
        away, home = SideResult.from_json(game["away"]), SideResult.from_json(game["home"])
        return cls(away, home, game["overtime"], tuple(game["period_names"]))


@dataclass(frozen=True)
class Simulation:
    """Many games of one matchup. Every figure is a sum over them all."""

    seed: int
    games: int
    away_wins: int
    home_wins: int
    overtimes: int
    away: SideResult
    home: SideResult

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "away": self.away.as_json(), "home": self.home.as_json()}
