"""A machine's state as plain JSON, and back. State is listed in the order in which the rules declare it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.model.ranges import Column, Range
from tipoff.model.types import UNSET
from tipoff.runtime.piles import Pile, Pool
from tipoff.runtime.sides import Player, Side, set_lineup

_SIMPLE = frozenset([type(None), bool, int, float, str])


def _writer(machine: Machine, pools: list[Any]) -> Callable[[Any], Any]:
    """What makes a value plain. It adds the members of each pool that it meets to `pools`."""
    sides, numbers = machine.sides, dict[Pool, int]()

    def plain(value: Any) -> Any:
        match value:
            case None | int() | float() | str():
                return value
            case Player():
                return {"player": [sides.index(value.team), value.team.everyone.index(value)]}
            case Side():
                return {"side": sides.index(value)}
            case Range():
                return {"range": value.ascending[:]}
            case Column():
                changed = [[key, plain(cell)] for key, cell in value.cells.items() if cell is not value[key]]
                return {"column": [[plain(rolls), plain(row)] for rolls, row in value.rows], "changed": changed}
            case Pile():
                return {"pile": value.name}
            case Pool():
                if value not in numbers:
                    pools.append(plain(value.members))
                    numbers[value] = len(numbers)
                return {"pool": numbers[value]}
            case list():
                return list(map(plain, value))
            case tuple():
                return {"record": list(map(plain, value))}
        return {"unset": True}

    return plain


def plain_values(machine: Machine, values: Iterable[Any]) -> list[Any]:
    return list(map(_writer(machine, []), values))


def with_answers(state: dict[str, Any], program: Program, answers: Mapping[str, Sequence[Any]]) -> dict[str, Any]:
    """A live game's state, with that which ir/steering.py adds to it."""
    given = (answers.get(decision, ()) for decision in program.steered)
    return state | {"game": [*state["game"], *(each for own in given for each in (list(own[::-1]), len(own)))]}


def state_of(machine: Machine) -> dict[str, Any]:
    program, sides, pools = machine.program, machine.sides, list[Any]()
    plain = _writer(machine, pools)

    def held(holder: Player | Side, names: list[str]) -> list[Any]:
        return [value if type(value := getattr(holder, name)) in _SIMPLE else plain(value) for name in names]

    return {
        "game": [plain(machine.names[name]) for name in program.game_state],
        "sides": [held(side, [*program.side_state, "lineup"]) for side in sides],
        "players": [[held(player, [*program.player_state, "slot"]) for player in side.everyone] for side in sides],
        "piles": {name: plain(list(pile)) for name, pile in machine.piles.items()},
        "pools": pools,
    }


def load_state(machine: Machine, state: dict[str, Any]) -> None:
    """The machine has the same rules, and has been set up with the same teams."""
    program, sides, pools = machine.program, machine.sides, list[Pool]()

    def real(stored: Any) -> Any:
        match stored:
            case {"player": [side, at]}:
                return sides[side].everyone[at]
            case {"side": side}:
                return sides[side]
            case {"range": numbers}:
                return Range(numbers)
            case {"column": rows, "changed": changed}:
                column = Column(map(real, rows))
                column.cells.update(map(real, changed))
                return column
            case {"pile": name}:
                return machine.piles[name]
            case {"pool": number}:
                return pools[number]
            case {"record": parts}:
                return tuple(map(real, parts))
            case {"unset": True}:
                return UNSET
        return list(map(real, stored)) if isinstance(stored, list) else stored

    def put(holder: Player | Side, names: list[str], values: list[Any]) -> None:
        for name, value in zip(names, values, strict=True):
            setattr(holder, name, value if type(value) in _SIMPLE else real(value))

    for members in state["pools"]:
        pools.append(Pool(real(members)))
    for name, cards in state["piles"].items():
        machine.piles[name][:] = real(cards)
    machine.names.update(zip(program.game_state, real(state["game"]), strict=True))
    for side, (*values, lineup), players in zip(sides, state["sides"], state["players"], strict=True):
        put(side, program.side_state, values)
        set_lineup(side, real(lineup))
        for player, values in zip(side.everyone, players, strict=True):
            put(player, [*program.player_state, "slot"], values)
