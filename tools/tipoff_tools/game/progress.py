"""How far a game has come: all that is stored of it, but for its rules and cards."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.metadata import version
from typing import Any, Protocol, TypeVar

from jsonschema import Draft202012Validator

from tipoff.api.files import bundled_root
from tipoff.errors import Message, TipoffError
from tipoff.model.results import Event, Game, SideResult, unexplained
from tipoff_tools.game.table_tape import Stop, Taped, taped_as_json, taped_from_json
from tipoff_tools.render.table import Table

FORMAT = 1
_PIECE = 32
Item = TypeVar("Item")


class DamagedGame(TipoffError):
    """Stored text cannot be read. The message goes on from `The saved game`."""

    def __str__(self) -> str:
        return f"The saved game {self.args[0]} It has not been changed."


class Departure(TipoffError):
    """A replay is not the game that was stored."""


@dataclass(frozen=True)
class Seats:
    """What the person does, and so Tipoff does not."""

    coached: tuple[str, ...] = ()
    own_dice: bool = False
    own_cards: bool = False

    def changed(self, coach: str | None, own_dice: bool | None, own_cards: bool | None) -> "Seats":
        """`coach` is away, home, both or neither. What is None stays as it is."""
        return Seats(
            self.coached if coach is None else tuple(side for side in ("away", "home") if coach in (side, "both")),
            self.own_dice if own_dice is None else own_dice,
            self.own_cards if own_cards is None else own_cards,
        )

    @property
    def coach(self) -> str:
        """As `changed` takes it."""
        return "both" if len(self.coached) > 1 else next(iter(self.coached), "neither")

    @property
    def are_taken(self) -> bool:
        return self != Seats()


@cache
def _this_release() -> str:
    return version("tipoff")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class GrowingLists:
    """Writes lists as JSON again and again, at each prompt of a game, and encodes only what is new in them."""

    def __init__(self) -> None:
        self._written: dict[str, list[tuple[Sequence[Any], str]]] = {}

    def entry(self, key: str, items: Sequence[Item], as_json: Callable[[Item], object]) -> list[str]:
        """In pieces, each of which is kept for as long as its items are the same. An undo changes only the last few."""
        before, pieces = self._written.get(key, []), []
        for number, start in enumerate(range(0, len(items), _PIECE)):
            part = items[start : start + _PIECE]
            if number < len(before) and before[number][0] == part:
                pieces.append(before[number])
            else:
                pieces.append((part, ("," if start else "") + _compact(list(map(as_json, part)))[1:-1]))
        self._written[key] = pieces
        return [f',"{key}":[', *(text for _, text in pieces), "]"]


@dataclass(frozen=True)
class Progress:
    seats: Seats
    tape: list[Taped]
    stops: list[Stop]
    game: Game
    boxes: list[Table]
    is_over: bool
    release: str = field(default_factory=_this_release)
    """The version of Tipoff that played it this far."""
    lists: GrowingLists = field(default_factory=GrowingLists, compare=False)

    def as_text(self, before: str = "", after: str = "") -> str:
        """It is joined only once, with whatever stands round it, since a long game's text is costly to copy."""
        game = self.game
        stored = {
            "format": FORMAT,
            "release": self.release,
            "over": self.is_over,
            "seats": vars(self.seats),
            "seed": game.seed,
            "away": game.away.as_json(),
            "home": game.home.as_json(),
            "period_names": game.period_names,
            "box_scores": [box.texts() for box in self.boxes],
        }
        events = self.lists.entry("events", game.events, lambda each: unexplained(each).as_json())
        tape, stops = self.lists.entry("tape", self.tape, taped_as_json), self.lists.entry("stops", self.stops, vars)
        return "".join([before, _compact(stored)[:-1], *events, *tape, *stops, "}", after])

    @classmethod
    def from_text(cls, text: str) -> "Progress":
        return cls.from_json(read_stored(text, "#/properties/game"))

    @classmethod
    def from_json(cls, stored: Any) -> "Progress":
        """`stored` has passed the schema."""
        events = map(Event.from_json, stored["events"])
        away, home = (SideResult.from_json(stored[side]) for side in ("away", "home"))
        game = Game(stored["seed"], away, home, tuple(events), tuple(stored["period_names"]))
        try:
            tape = list(map(taped_from_json, stored["tape"]))
        except ValueError:
            raise DamagedGame("is damaged, at `tape`.") from None
        stops = [Stop(int(each["at"]), each["typed"]) for each in stored["stops"]]
        seats = Seats(tuple(stored["seats"]["coached"]), stored["seats"]["own_dice"], stored["seats"]["own_cards"])
        boxes = [Table(headings[0], headings, rows, totals=1) for headings, *rows in stored["box_scores"]]
        progress = cls(seats, tape, stops, game, boxes, stored["over"], stored["release"])
        if not progress._parts_agree():
            raise DamagedGame("is damaged: its parts do not agree.")
        return progress

    def _parts_agree(self) -> bool:
        game, places = self.game, [*(stop.at for stop in self.stops), len(self.tape)]
        return (
            len(game.away.periods) == len(game.home.periods) == len(game.period_names)
            and len(self.boxes) != 1
            and len({len(row) for box in self.boxes for row in box.texts()}) <= 1
            and places == sorted(places)
        )

    def check_replay(self, replay: "Progress") -> None:
        """The tape and the figures must agree. The words need not, so that a later release may word a game better."""
        if (len(replay.tape), replay.is_over) != (len(self.tape), self.is_over):
            raise self.departure("It ends at another point.")
        then, now = (f"{game.away.score:g}-{game.home.score:g}" for game in (self.game, replay.game))
        if then != now:
            raise self.departure(f"The score was {then}, and is now {now}.")
        if (replay.game.away, replay.game.home) != (self.game.away, self.game.home):
            raise self.departure("Its statistics differ.")

    def departure(self, why: str) -> Departure:
        mend = f" Tipoff {self.release} saved it, and can still play it." if self.release != _this_release() else ""
        return Departure(f"The replay departs from the stored game, so play cannot go on. {why}{mend}")


class Store(Protocol):
    """Wherever a game in hand is kept."""

    @property
    def whereabouts(self) -> Message: ...

    def load(self) -> Progress | None: ...

    def save(self, progress: Progress) -> None: ...


def without_reasons(game: Game) -> Game:
    return replace(game, events=tuple(map(unexplained, game.events)))


def read_stored(text: str, part: str = "") -> Any:
    """A saved game, or the `part` of one that a pointer into its schema names."""
    try:
        stored = json.loads(text, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        raise DamagedGame("is cut short or damaged, or is some other kind of file.") from None
    if isinstance(stored, dict) and isinstance(written := stored.get("format"), int) and written > FORMAT:
        raise DamagedGame(f"has format {written}, and this Tipoff reads up to {FORMAT}. Upgrade Tipoff.")
    validator = Draft202012Validator(_schema())
    for error in (validator.evolve(schema={"$ref": part}) if part else validator).iter_errors(stored):
        where = "/".join(map(str, error.absolute_path))
        raise DamagedGame(f"is damaged, at `{where}`." if where else "is damaged, or is some other kind of file.")
    return stored


@cache
def _schema() -> Any:
    return json.loads((bundled_root() / "schemas/saved-game.schema.json").read_bytes())
