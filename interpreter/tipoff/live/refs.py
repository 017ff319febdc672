"""Outside a live game, a player or a side is plain data, through which nothing can be seen or changed."""

from collections.abc import Sequence
from typing import Any

from tipoff.errors import TipoffError
from tipoff.model.at_the_table import Correction
from tipoff.model.live import SEATS, PlayerRef, SideRef
from tipoff.model.tape import Corrected
from tipoff.model.types import FLAG, NUMBER, PLAYER, SIDE, Labels, Type
from tipoff.runtime.sides import Player, Side


class Refs:
    def __init__(self, sides: Sequence[Side]) -> None:
        self._sides = dict(zip(SEATS, sides, strict=True))
        self._plain: dict[Player | Side, PlayerRef | SideRef] = {}
        for seat, side in self._sides.items():
            roster = {player: PlayerRef(seat, at, player.name) for at, player in enumerate(side.roster, 1)}
            stand_in = PlayerRef(seat, None, side.stand_in.name)
            whole = SideRef(seat, side.id, side.name, tuple(roster.values()), stand_in)
            self._plain.update([*roster.items(), (side.stand_in, stand_in), (side, whole)])

    def plain(self, value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(self.plain, value))
        return self._plain[value] if isinstance(value, (Player, Side)) else value

    def arguments_of(self, made: Corrected, correction: Correction) -> list[Any]:
        return [self._argument(made, made.given.get(param.name), param.type) for param in correction.given]

    def _argument(self, made: Corrected, stored: Any, kind: Type) -> Any:
        match stored:
            case {"side": "away" | "home" as seat, "player": None | int() as number} if kind is PLAYER:
                side = self._sides[seat]
                if number is None or 1 <= number <= len(side.roster):
                    return side.stand_in if number is None else side.roster[number - 1]
            case "away" | "home" if kind is SIDE:
                return self._sides[stored]
            case str() if isinstance(kind, Labels) and stored in kind.printed:
                return stored
            case bool() if kind is FLAG:
                return stored
            case int() | float() if kind is NUMBER:
                return stored
        raise TipoffError(f"The correction `{made.name}` is not given what it takes.")
