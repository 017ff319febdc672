"""A correction's arguments: as a person types them, and as the tape holds them."""

from collections.abc import Sequence
from typing import Any

from tipoff.api.live import Failure, Side
from tipoff.model.at_the_table import Correction
from tipoff.model.notation import print_value
from tipoff.model.types import FLAG, NUMBER, PLAYER, SIDE, Labels, Type
from tipoff_tools.game.answers import NotUnderstood, one_of, read_number, read_player, side_called
from tipoff_tools.game.table_tape import Corrected

_SIDES = ("away", "home")


def usage(name: str, correction: Correction) -> str:
    return " ".join([name, *(f"[{p.name.upper()}]" if p.default else p.name.upper() for p in correction.given)])


def typed_arguments(name: str, correction: Correction, words: list[str], sides: Sequence[Side]) -> list[Any]:
    """A name may be several words, so each way of sharing them out is tried, the longest name last."""
    complaints = []

    def readings(at: int, rest: list[str]) -> list[Any] | None:
        if at == len(correction.given):
            return None if rest else []
        param = correction.given[at]
        for length in range(1, len(rest) + 1) if rest else [0] * bool(param.default):
            if (later := readings(at + 1, rest[length:])) is not None:
                try:
                    return [_read(" ".join(rest[:length]) or str(param.default), param.type, sides), *later]
                except NotUnderstood as complaint:
                    complaints.append(f"{complaint} ")
        return None

    if len(words) > 12 or (arguments := readings(0, words)) is None:
        raise NotUnderstood(f"{''.join(complaints[-1:])}Write it like `{usage(name, correction)}`.")
    return arguments


def _read(text: str, kind: Type, sides: Sequence[Side]) -> Any:
    if kind is NUMBER:
        return read_number(text)
    if kind is PLAYER:
        return read_player(text, sides)
    if kind is SIDE:
        if side := side_called(text, sides):
            return side
        raise NotUnderstood(f"`{text}` is neither team. Say {sides[0].id} or {sides[1].id}.")
    if isinstance(kind, Labels):
        return list(kind.printed)[one_of(text, list(kind.printed.values()), "value")]
    return one_of(text, ["no", "yes"], "value") == 1


def for_the_tape(name: str, correction: Correction, arguments: list[Any], sides: Sequence[Side]) -> Corrected:
    pairs = zip(arguments, correction.given, strict=True)
    return Corrected(name, {param.name: _as_json(value, param.type, sides) for value, param in pairs})


def _as_json(value: Any, kind: Type, sides: Sequence[Side]) -> Any:
    if kind is PLAYER:
        place = None if value is value.team.stand_in else value.team.roster.index(value) + 1
        return {"side": _SIDES[sides.index(value.team)], "player": place}
    return _SIDES[sides.index(value)] if kind is SIDE else value


def arguments_of(made: Corrected, correction: Correction, sides: Sequence[Side]) -> list[Any]:
    try:
        return [_from_json(made.given[param.name], param.type, sides) for param in correction.given]
    except (LookupError, ValueError):
        raise Failure(f"The tape's correction, {made.name}, cannot be read.") from None


def _from_json(stored: Any, kind: Type, sides: Sequence[Side]) -> Any:
    match stored:
        case {"side": name, "player": None | int() as place} if kind is PLAYER:
            side = sides[_SIDES.index(name)]
            return side.stand_in if place is None else side.roster[place - 1]
        case str() if kind is SIDE:
            return sides[_SIDES.index(stored)]
        case str() if isinstance(kind, Labels) and stored in kind.printed:
            return stored
        case bool() if kind is FLAG:
            return stored
        case int() | float() if kind is NUMBER:
            return stored
    raise ValueError(stored)


def described(name: str, correction: Correction, arguments: list[Any]) -> str:
    values = (print_value(value, param.type) for value, param in zip(arguments, correction.given, strict=True))
    return f"{name.replace('_', ' ')} {', '.join(values)}".strip()
