"""The tape: every die face, card, answer and correction of a game, in order."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tipoff.model.live import PlayerRef, SideRef


class Entry(NamedTuple):
    """Faces for a roll, an id for a card, and places among the choices (from 0) for a pick or an answer."""

    kind: Literal["roll", "card", "pick", "answer", "pause"]
    name: str = ""
    values: tuple[int | str, ...] = ()


@dataclass(frozen=True)
class Corrected:
    """A correction, with its arguments as JSON, by the names of its parameters."""

    name: str
    given: dict[str, Any]

    @classmethod
    def of(cls, name: str, /, **given: object) -> "Corrected":
        def as_json(value: object) -> object:
            if isinstance(value, PlayerRef):
                return {"side": value.seat, "player": value.number}
            return value.seat if isinstance(value, SideRef) else value

        return cls(name, {key: as_json(value) for key, value in given.items()})
