"""How far a game has come: all that is stored of it, but for its rules and cards."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest
from typing import Any

from tipoff.bundled import bundled_root
from tipoff.errors import TipoffError
from tipoff.table.results import Event, Game, SideResult
from tipoff.table.tape import Entry
from tipoff_tools.game_text import Box

FORMAT = 1


class Damaged(TipoffError):
    """Stored text cannot be read. The message goes on from `The saved game`."""

    def __str__(self) -> str:
        return f"The saved game {self.args[0]} It has not been changed."


@dataclass(frozen=True)
class Seats:
    """What the person does, and so Tipoff does not."""

    coached: tuple[str, ...] = ()
    own_dice: bool = False
    own_cards: bool = False

    @classmethod
    def of(cls, coach: str | None, own_dice: bool, own_cards: bool) -> "Seats":
        """`coach` is away, home, both, or anything else for neither."""
        return cls(tuple(side for side in ("away", "home") if coach in (side, "both")), own_dice, own_cards)

    def changed(self, coach: str | None, own_dice: bool | None, own_cards: bool | None) -> "Seats":
        """What is None stays as it is."""
        return Seats(
            self.coached if coach is None else Seats.of(coach, False, False).coached,
            self.own_dice if own_dice is None else own_dice,
            self.own_cards if own_cards is None else own_cards,
        )

    @property
    def are_taken(self) -> bool:
        return self != Seats()


@dataclass(frozen=True)
class Progress:
    seats: Seats
    tape: list[Entry]
    stops: list[int]
    """The length of the tape each time that the person acted, which is where undo goes back to."""
    game: Game
    boxes: list[Box]
    is_over: bool

    def as_text(self) -> str:
        game = without_reasons(self.game)
        stored = {
            "format": FORMAT,
            "over": self.is_over,
            "seats": vars(self.seats),
            **game.as_json(),
            "period_names": game.period_names,
            "boxes": self.boxes,
            "tape": self.tape,
            "stops": self.stops,
        }
        return json.dumps(stored, separators=(",", ":"))

    def first_difference(self, replayed: Sequence[Event], is_cut_short: bool) -> str:
        """Names the first line that a replay has otherwise, if any. One that `is_cut_short` lacks the later lines."""
        pairs = (
            zip(self.game.events, replayed, strict=False) if is_cut_short else zip_longest(self.game.events, replayed)
        )
        for at, (stored, now) in enumerate(pairs, 1):
            if stored != (now and replace(now, reasons=())):
                return f"Line {at} was {_quoted(stored)}, and is now {_quoted(now)}."
        return ""

    @classmethod
    def from_text(cls, text: str) -> "Progress":
        return cls.from_json(read_stored(text, "#/properties/game"))

    @classmethod
    def from_json(cls, stored: Any) -> "Progress":
        """`stored` has passed the schema."""
        events = (Event(each["period"], each["clock"], each["text"], tuple(each["score"])) for each in stored["events"])
        away, home = (SideResult.from_json(stored[side]) for side in ("away", "home"))
        game = Game(stored["seed"], away, home, tuple(events), tuple(stored["period_names"]))
        periods, boxes = len(game.period_names), stored["boxes"]
        tape, stops = [Entry(kind, name, tuple(values)) for kind, name, values in stored["tape"]], stored["stops"]
        if (
            not len(away.periods) == len(home.periods) == periods >= len({event.period for event in game.events})
            or len({len(row) for box in boxes for row in box}) > 1
            or len(boxes) == 1
            or [*stops, len(tape)] != sorted([*stops, len(tape)])
        ):
            raise Damaged("is damaged: its parts do not agree.")
        seats = stored["seats"]
        seats = Seats(tuple(seats["coached"]), seats["own_dice"], seats["own_cards"])
        return cls(seats, tape, stops, game, boxes, stored["over"])


def _quoted(event: Event | None) -> str:
    if event is None:
        return "not there"
    return '"{}" at {:g}-{:g}'.format(f"{event.clock} {event.text}".strip(), *event.score)


def without_reasons(game: Game) -> Game:
    return replace(game, events=tuple(Event(each.period, each.clock, each.text, each.score) for each in game.events))


def read_stored(text: str, part: str = "") -> Any:
    """A saved game, or the `part` of one that a pointer into its schema names."""
    from jsonschema import Draft202012Validator

    try:
        stored = json.loads(text, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        raise Damaged("is cut short or damaged, or is some other kind of file.") from None
    if isinstance(stored, dict) and isinstance(written := stored.get("format"), int) and written > FORMAT:
        raise Damaged(f"has format {written}, and this Tipoff reads up to {FORMAT}. Upgrade Tipoff.")
    validator = Draft202012Validator(_schema())
    for error in (validator.evolve(schema={"$ref": part}) if part else validator).iter_errors(stored):
        where = "/".join(map(str, error.absolute_path))
        raise Damaged(f"is damaged, at `{where}`." if where else "is damaged, or is some other kind of file.")
    return stored


@cache
def _schema() -> Any:
    return json.loads((bundled_root() / "schemas/saved-game.schema.json").read_bytes())
