"""Plays batches of games natively. A game that it cannot play, for any reason, is left for Python to play."""

import struct
import weakref
from array import array
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.engine import Instance, chosen_backend, compiled
from tipoff.backends.wasm.image import Image
from tipoff.backends.wasm.layout import (
    HITS,
    IMAGE,
    MISSING_CELL,
    MOST_HITS,
    MOST_PREFIX,
    PERIODS,
    PREFIX,
    PROGRESS,
    TALLY_HEAD,
    CannotLower,
    Job,
    NativeCode,
)
from tipoff.backends.wasm.table import Table
from tipoff.errors import Place, TipoffError
from tipoff.model.teams import Team
from tipoff.model.types import TupleOf
from tipoff.runtime.failure import FAILURES
from tipoff.runtime.rng import Loaded
from tipoff.runtime.sides import Side

_GAME = struct.Struct("<q6i")
_WORD = struct.Struct("<i")
_MOST_IMAGE = 32 << 20
"""Past this much, the memory is laid out afresh before the next batch."""
_PYTHON_GAME_COST, _TRAP_COST = 40, 100
"""Counted in detours, of which a call back to Python is one."""
_GAMES_OF_GRACE = 100
"""The first calls are soon repaid, since their results are kept."""


class NativeGame(NamedTuple):
    away: Team
    home: Team
    number: int
    neutral: bool
    carried: list[float] | None = None
    """The values of both teams' carried state, with NaN for any that keeps its start."""
    orders: Sequence[Sequence[tuple[str, int, object]]] = ((), ())
    """The away and the home team's lineup orders, each as its kind, a place on the roster and its detail."""


def plays_natively(program: Program) -> bool:
    """Compiles it too, if need be. Raises TipoffError if it cannot, and the native back end was insisted on."""
    if program.mode != "fast" or chosen_backend() == "python":
        return False
    try:
        if isinstance(program.native, str):
            raise CannotLower(program.native)
        compiled(program.native.text)
    except CannotLower as reason:
        _refuse_if_insisted(reason)
        return False
    return True


def _refuse_if_insisted(reason: CannotLower) -> None:
    if chosen_backend() == "wasm":
        raise TipoffError(f"These rules cannot be played natively. {reason} Unset TIPOFF_BACKEND, and Python plays.")


class NativeMachine:
    """It works beside a Python machine of the same program, which seats the teams and holds the rare helpers."""

    def __init__(self, machine: Machine, seed: int) -> None:
        code = machine.program.native
        assert isinstance(code, NativeCode)
        self._machine, self._code, self._seed = machine, code, f"{seed}/".encode()
        self._width = machine.program.report.row_width
        self._counts_hits = machine.counts_cards or any(isinstance(each.what, Place) for each in code.counted)
        self.games = self._detours = 0
        self._lay_out()

    @classmethod
    def beside(cls, machine: Machine, seed: int) -> "NativeMachine | None":
        if not plays_natively(machine.program):
            return None
        try:
            return cls(machine, seed)
        except CannotLower as reason:
            _refuse_if_insisted(reason)
            return None

    def _lay_out(self) -> None:
        if len(self._seed) > MOST_PREFIX:
            raise CannotLower("The seed is too long.")
        # wasmtime holds on to its callback, which must not keep this machine and its memory alive.
        code, me = self._code, weakref.proxy(self)
        self._instance = Instance(code.text, lambda site, cells: me._host_call(site, cells), bool(code.host_calls))
        self._instance.write(IMAGE, code.image)
        self._instance.write(PREFIX, self._seed)
        if self._machine.counts_cards:
            self._instance.count_cards()
        self._image = Image(IMAGE + len(code.image), code.objects)
        self._table, self._seats = Table(self._machine, code, self._image), dict[Side, int]()
        self._desk = self._desk_size = 0

    @property
    def is_worthwhile(self) -> bool:
        """Not once it has spent more on traps, and on calls back to Python, than Python would have on the games."""
        return self._detours <= _PYTHON_GAME_COST * (self.games + _GAMES_OF_GRACE) or chosen_backend() == "wasm"

    def each(self, games: Sequence[NativeGame]) -> list["array[float]"]:
        """The numbers of both tallies, then what the teams carry on, up to the first game that Python must play."""
        sizes = [self._tally_size(game) + len(game.carried or ()) for game in games]
        return list(map(self._numbers, self._play(games, sizes), sizes))

    def together(self, game: NativeGame, numbers: Sequence[int], dice: Loaded | None = None) -> "array[float] | None":
        """The sums of the tallies of a game, played with the dice of each number. None if Python must play any.

        With `dice`, each is an ending: it starts as the Python machine now stands, with those dice loaded.
        """
        size = self._tally_size(game)
        outs = self._play([game], [size], dice=dice, numbers=numbers)
        return self._numbers(outs[0], size) if outs else None

    def with_periods(self, game: NativeGame) -> tuple["array[float]", list["array[float]"]] | None:
        """As `each` gives it, with the period and both scores: at the start, as each period ended, and at the end."""
        size = self._tally_size(game) + len(game.carried or ())
        if not (outs := self._play([game], [size], Job.KEEP_PERIODS)):
            return None
        (count,) = _WORD.unpack_from(self._instance.memory, PERIODS)
        return self._numbers(outs[0], size), [self._numbers(PERIODS + 8 + 24 * at, 3) for at in range(count)]

    def made_ready(self, game: NativeGame) -> "array[float] | None":
        """What both teams carry on, if they are made ready for the game and it is not played."""
        size = len(game.carried or ())
        return self._numbers(outs[0], size) if (outs := self._play([game], [size], Job.ONLY_READY)) else None

    def _take_hits(self) -> Counter[tuple[Place | str, object]]:
        """Those since it was last asked, as a Python machine counts them."""
        memory, hits = self._instance.memory, Counter[tuple[Place | str, object]]()
        for site, count, cell in struct.iter_unpack("<2iq", memory[HITS : HITS + 16 * MOST_HITS]):
            if site:
                what, kind = self._code.counted[site - 1]
                if kind:
                    hits[what, self._image.value(cell, kind, memory)] += count
                else:
                    # For a deck, the cell is a card's place in it.
                    hits[what, cell if isinstance(what, str) else None] += count
        self._instance.write(HITS, bytes(16 * MOST_HITS))
        return hits

    def _tally_size(self, game: NativeGame) -> int:
        rows = len(game.away.players) + len(game.home.players) + 2
        return self._width * rows + 2 * TALLY_HEAD + len(self._machine.program.summary)

    def _numbers(self, address: int, count: int) -> "array[float]":
        return array("d", self._instance.memory[address : address + 8 * count].tobytes())

    def _seat(self, side: Side) -> int:
        """Nought for a team whose cards have no native form."""
        if side not in self._seats:
            try:
                self._seats[side] = self._table.seat(side)
            except CannotLower:
                self._seats[side] = 0
        return self._seats[side]

    def _orders(self, game: NativeGame) -> int:
        """The address of their list, or nought."""
        if not any(game.orders):
            return 0
        sides = self._machine.seated(game.away, game.home)
        return self._image.listed([cell for own in map(self._table.orders, sides, game.orders) for cell in own])

    def _play(
        self,
        games: Sequence[NativeGame],
        sizes: list[int],
        job: Job = Job.PLAY,
        dice: Loaded | None = None,
        numbers: Sequence[int] = (),
    ) -> list[int]:
        """The address of each game's numbers, as far as they were played. `numbers` has one game played many times."""
        if not self.is_worthwhile:
            return []
        if self._image.end > IMAGE + len(self._code.image) + _MOST_IMAGE + 2 * self._desk_size:
            self._lay_out()
        sides = (self._machine.seated(game.away, game.home) for game in games)
        seats = [(self._seat(away), self._seat(home)) for away, home in sides]
        try:
            copies = self._table.checkpoint(dice) if dice is not None and all(seats[0]) else 0
            orders = [self._orders(game) if all(own) else 0 for game, own in zip(games, seats, strict=True)]
        except CannotLower:
            return []
        outs, done, is_going = self._write_games(games, seats, orders, sizes, numbers), 0, True
        count = len(numbers or games)
        self._instance.write(PROGRESS, _WORD.pack(0))
        if cell := self._code.state["game"].get(name := self._machine.program.setting):
            self._instance.write(cell.offset, struct.pack("<d", self._machine.names[name]))
        while is_going and done < count:
            is_going = self._instance.play(self._desk, count, PREFIX + len(self._seed), copies, job)
            (done,) = _WORD.unpack_from(self._instance.memory, PROGRESS)
        hits = self._take_hits() if self._counts_hits else None
        if not is_going:
            self._detours += _TRAP_COST
            # Sums and hits cannot be parted from those of the game that trapped.
            done = 0 if hits is not None or numbers else done
        elif hits:
            self._machine.hits.update(hits)
        self.games += done
        return outs[:done]

    def _write_games(
        self,
        games: Sequence[NativeGame],
        seats: list[tuple[int, int]],
        orders: list[int],
        sizes: list[int],
        numbers: Sequence[int],
    ) -> list[int]:
        """The desk holds the list of games, then what they carry in, and then room for their numbers."""
        carried = array("d")
        for game in games:
            carried.fromlist(game.carried or [])
        listed = _GAME.size * len(numbers or games)
        size = listed + 8 * (len(carried) + sum(sizes))
        if size > self._desk_size:
            self._desk, self._desk_size = self._image.reserve(bytes(2 * size)), 2 * size
        self._flush()
        values = self._desk + listed
        out, outs, rows = values + 8 * len(carried), [], list[bytes]()
        for at, (game, (away, home)) in enumerate(zip(games, seats, strict=True)):
            own = numbers or (game.number,)
            # An address out of bounds makes the game trap at once.
            away = away if away and home and 0 <= min(own) <= max(own) < 2**63 else -1
            rest = away, home, game.neutral, 0 if game.carried is None else values, out, orders[at]
            rows += (_GAME.pack(number % 2**63, *rest) for number in own)
            outs.append(out)
            values += 8 * len(game.carried or ())
            out += 8 * sizes[at]
        self._instance.write(self._desk, b"".join([*rows, carried.tobytes(), bytes(8 * sum(sizes))]))
        return outs

    def _flush(self) -> None:
        image = self._image
        self._instance.write(image.start, image.data)
        image.start, image.data = image.end, bytearray()

    def _host_call(self, site: int, cells: int) -> int:
        call = self._code.host_calls[site]
        self._detours += 1
        try:
            args = self._image.value(cells, TupleOf(call.takes), self._instance.memory)
            cell = self._image.cell(self._machine.run_helper(call.helper, args, call.takes), call.gives)
        except (CannotLower, *FAILURES):
            return MISSING_CELL
        self._flush()
        return cell
