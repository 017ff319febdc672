"""Puts teams, and games under way, into a native program's memory. A Python machine has them first."""

import struct
from collections.abc import Iterable, Mapping
from typing import Any

from tipoff.backends.python.machine import Machine
from tipoff.backends.wasm.image import LARGEST_KEPT, Image, packed
from tipoff.backends.wasm.layout import GAME_STATE, PLAYER_CELLS, SIDE_CELLS, CannotLower, Cell, NativeCode, Rep
from tipoff.model.ranges import Column, Range
from tipoff.model.types import PLAYER, TEXT, ColumnOf, Labels, ListOf
from tipoff.runtime.piles import Pool
from tipoff.runtime.rng import PICKS, Loaded
from tipoff.runtime.sides import Player, Side

_PLAYERS = ListOf(PLAYER)
_OFTEN_ALIKE = {int, bool, str, Range, type(None)}
_TAGS = {Rep.DOUBLE: 0, Rep.WHOLE: 1, Rep.HANDLE: 2}
"""As runtime/games.wat reads them."""


class Table:
    def __init__(self, machine: Machine, code: NativeCode, image: Image) -> None:
        self._machine, self._code, self._image = machine, code, image
        self._addresses: dict[Player | Side, int] = {}
        self._blocks: dict[Player | Side, list[int]] = {}
        """The cells of each, as they are before any game."""
        self._ratings: dict[str, list[tuple[str, int, Cell, dict[object, int]]]] = {
            per: [(attribute, cell.offset // 8, cell, {}) for attribute, cell in cells.items()]
            for per, cells in code.cards.items()
        }
        """Where each lies among a card's cells, and how the values that it has had so far are held."""

    def seat(self, side: Side) -> int:
        """Its address. Raises CannotLower if a card holds what native code cannot."""
        image, sizes = self._image, self._code.sizes
        self._addresses[side] = image.name(side, image.reserve(bytes(sizes["side"])))
        for player in side.everyone:
            self._addresses[player] = image.name(player, image.reserve(bytes(sizes["player"])))
        for player in side.everyone:
            self._fill(player, "player", {"team": self._addresses[side], "name": image.cell(player.name, TEXT)})
        built_in = {name: image.cell(getattr(side, name), _PLAYERS) for name in ("roster", "everyone")}
        built_in |= {"name": image.cell(side.name, TEXT), "stand_in": self._addresses[side.stand_in]}
        self._fill(side, "side", built_in | {"carried": self._carried(side)})
        return self._addresses[side]

    def _fill(self, holder: Player | Side, per: str, built_in: Mapping[str, int]) -> None:
        cells = [built_in.get(name, 0) for name in (SIDE_CELLS if per == "side" else PLAYER_CELLS)]
        if isinstance(holder, Side):
            cells += [self._addresses[holder.stand_in]] * len(holder.at)
        cells += [0] * (self._code.sizes[per] // 8 - len(cells))
        for attribute, at, cell, known in self._ratings[per]:
            value = getattr(holder, attribute)
            if type(value) not in _OFTEN_ALIKE:
                cells[at] = self._held(value, cell)
            elif value in known:
                cells[at] = known[value]
            else:
                cells[at] = known[value] = self._held(value, cell)
        self._blocks[holder] = cells
        self._image.fill(self._addresses[holder], packed(cells))

    def _held(self, value: Any, cell: Cell) -> int:
        if cell.rep is not Rep.WHOLE:
            return self._image.cell(value, cell.type)
        if value % 1 or abs(value) > LARGEST_KEPT:
            raise CannotLower(f"The number {value:g} is too large, or is not whole.")
        return int(value)

    def _carried(self, side: Side) -> int:
        """The cells that simulation/carrying.py lists, in its order."""
        report, cells, counts = self._machine.program.report, list[int](), [0]
        for state in (*report.carries, *report.calendar.values()):
            cell = self._code.state[state.per][self._machine.program.carried[state.read]]
            holders: Iterable[Player | Side] = side.roster if state.per == "player" else [side]
            cells += (self._addresses[holder] + cell.offset + _TAGS[cell.rep] for holder in holders)
            counts.append(len(cells))
        return self._image.put(struct.pack("<2i", len(cells), counts[len(report.carries)]) + packed(cells))

    def orders(self, side: Side, orders: Iterable[tuple[str, int, object]]) -> list[int]:
        """Three cells for each, as runtime/games.wat reads them. The side must be seated."""
        kinds, cells = self._code.orders, list[int]()
        for kind, at, detail in orders:
            cells += list(kinds).index(kind), self._addresses[side.roster[at]], self._image.cell(detail, kinds[kind])
        return cells

    def checkpoint(self, dice: Loaded) -> int:
        """The list of copies that brings back the state which the Python machine has now, and loads the dice."""
        machine, code, image, copies = self._machine, self._code, self._image, list[int]()
        program, pools = machine.program, dict[Pool, int]()

        def restoring(address: int, content: bytes) -> int:
            copies.extend((address, image.put(content), len(content)))
            return address

        def changing(content: bytes) -> int:
            return restoring(image.reserve(content), content)

        def with_state(cells: list[int], per: str, values: Mapping[str, Any]) -> list[int]:
            for name, value in values.items():
                if cell := code.state[per].get(name):
                    match cell.type:
                        case ColumnOf(key=Labels()) as by_label if isinstance(value, Column):
                            cells[cell.offset // 8] = changing(image.column(value, by_label))
                        case _:
                            cells[cell.offset // 8] = self._held(value, cell)
            return cells

        def entries(pile: list[int | Pool]) -> bytes:
            for pool in (each for each in pile if isinstance(each, Pool)):
                if pool not in pools:
                    pools[pool] = changing(struct.pack("<2i", len(pool.members), 0) + entries(pool.members))
            return struct.pack(f"<{len(pile)}i", *(-pools[each] if isinstance(each, Pool) else each for each in pile))

        for key in dice.keys() & code.streams.keys():
            # runtime/dice.wat reads picks up to an end, and faces up to a nought.
            first = packed(list(dice[key])) if key == PICKS else bytes([*dice[key], 0])
            restoring(code.streams[key], struct.pack("<2i", image.put(first), image.put(first) + len(first)))
        for name, pile in machine.piles.items():
            image.name(pile, code.piles[name])
            restoring(code.piles[name], struct.pack("<i", len(pile)))
            restoring(code.piles[name] + 16, entries(pile))
        for side in machine.sides:
            cells = with_state(self._blocks[side][:], "side", _values(side, program.side_state))
            cells[SIDE_CELLS.index("opponent")] = self._addresses[side.opponent]
            cells[SIDE_CELLS.index("lineup")] = image.cell(side.lineup, _PLAYERS)
            cells[len(SIDE_CELLS) : len(SIDE_CELLS) + len(side.at)] = map(self._addresses.__getitem__, side.at.values())
            restoring(self._addresses[side], packed(cells))
            for player in side.everyone:
                cells = with_state(self._blocks[player][:], "player", _values(player, program.player_state))
                cells[PLAYER_CELLS.index("playing")] = player.playing
                cells[PLAYER_CELLS.index("slot")] = program.slots.index(player.slot) if program.slots else 0
                restoring(self._addresses[player], packed(cells))
        values = {name: machine.names[name] for name in program.game_state}
        restoring(GAME_STATE, packed(with_state([0] * (code.sizes["game"] // 8), "game", values)[GAME_STATE // 8 :]))
        return image.listed(copies)


def _values(holder: Player | Side, names: list[str]) -> dict[str, Any]:
    return {name: getattr(holder, name) for name in names}
