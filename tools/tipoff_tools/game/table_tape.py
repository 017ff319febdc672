"""The tape of a game at the table, which also holds the person's orders, and how it is stored."""

from dataclasses import dataclass
from typing import Any

from tipoff.model.tape import Corrected, Entry


@dataclass(frozen=True)
class Order:
    """`Orders.take` says what each verb does. `name` is that of a decision, a call or some dice."""

    verb: str
    side: str = ""
    name: str = ""
    value: str = ""


Taped = Entry | Order | Corrected


@dataclass(frozen=True)
class Stop:
    """Something that the person typed, or nothing for Enter. Undo goes back to `at`, the tape's length before it."""

    at: int
    typed: str


def taped_as_json(taped: Taped) -> dict[str, Any]:
    """A stored file counts places from 1."""
    match taped:
        case Order(verb, side, name, value):
            parts = {"side": side, "name": name, "value": value}
            return {"kind": "order", "order": verb, **{key: part for key, part in parts.items() if part}}
        case Corrected(name, given):
            return {"kind": "correction", "correction": name, "given": given}
        case Entry("roll", dice, faces):
            return {"kind": "roll", "dice": dice, "faces": faces}
        case Entry("card", pile, (card,)):
            return {"kind": "card", "pile": pile, "card": card}
        case Entry("pick", count, (at,)):
            return {"kind": "pick", "among": int(count), "place": int(at) + 1}
        case Entry("answer", decision, places):
            return {"kind": "answer", "decision": decision, "places": [int(at) + 1 for at in places]}
    return {"kind": "pause"}


def taped_from_json(stored: Any) -> Taped:
    """`stored` has passed the schema. Raises ValueError if it lacks a key that its kind needs."""
    match stored:
        case {"kind": "order", "order": verb}:
            return Order(verb, stored.get("side", ""), stored.get("name", ""), stored.get("value", ""))
        case {"kind": "correction", "correction": name, "given": given}:
            return Corrected(name, given)
        case {"kind": "roll", "dice": dice, "faces": faces}:
            return Entry("roll", dice, tuple(faces))
        case {"kind": "card", "pile": pile, "card": card}:
            return Entry("card", pile, (card,))
        case {"kind": "pick", "among": count, "place": place}:
            return Entry("pick", str(count), (place - 1,))
        case {"kind": "answer", "decision": decision, "places": places}:
            return Entry("answer", decision, tuple(place - 1 for place in places))
        case {"kind": "pause"}:
            return Entry("pause")
    raise ValueError(stored)
