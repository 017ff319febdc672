"""What is gathered while a program is lowered: its memory, its names, and the functions that are made at need."""

import struct
from collections.abc import Callable, Hashable

from tipoff.backends.wasm.code import VOID, WHOLE, rep_of
from tipoff.backends.wasm.image import Image
from tipoff.backends.wasm.layout import (
    GAME_STATE,
    HITS,
    PLAYER_CELLS,
    SIDE_CELLS,
    STREAM_SIZE,
    CannotLower,
    Cell,
    Counted,
    HostCall,
    Rep,
)
from tipoff.backends.wasm.wholes import Holder
from tipoff.ir.effort import charges
from tipoff.ir.flow import escapes
from tipoff.ir.tree import Ending, Forget, Routine, State, steps_in
from tipoff.model.decks import Deck
from tipoff.model.types import NOTHING, TEXT, Field, ListOf


class Unit:
    def __init__(
        self,
        ordered: list[Routine],
        wholes: set[Holder],
        slots: int,
        endings: dict[Ending, int],
        period_state: set[State],
    ) -> None:
        self.escapes, self.charges = escapes(ordered), charges(ordered, is_watched=False)
        self.endings, self.period_state, self._wholes = endings, period_state, wholes
        steps = steps_in(step for routine in ordered for step in routine.body)
        self.forgotten = dict.fromkeys(step.routine for step in steps if isinstance(step, Forget))
        """The routines whose kept results hold only until some state changes."""
        self.image = Image()
        self.functions: list[str] = []
        self.sizes = {"game": GAME_STATE, "player": 8 * len(PLAYER_CELLS), "side": 8 * (len(SIDE_CELLS) + slots)}
        self.cells: dict[str, dict[State | Field, Cell]] = {per: {} for per in self.sizes}
        self.streams: dict[int, int] = {}
        """By the number of sides, with nought for picks."""
        self.piles: dict[str, int] = {}
        self.host_calls: list[HostCall] = []
        self.counted: dict[Counted, int] = {}
        self._names: dict[Hashable, str] = {}

    def name(self, routine: Routine) -> str:
        """Of the rule's own name, only letters and digits are kept, for a profiler's sake."""
        if routine not in self._names:
            plain = "".join(letter if letter.isascii() and letter.isalnum() else "_" for letter in routine.name)
            self._names[routine] = f"$r{len(self._names)}_{plain[:40]}"
        return self._names[routine]

    def made(self, kind: str, key: Hashable, make: Callable[[str], str]) -> str:
        """The name of a function that `make` writes, given that name, the first time that it is needed."""
        if (kind, key) not in self._names:
            name = self._names[kind, key] = f"${kind}_{len(self._names)}"
            self.functions.append(make(name))
        return self._names[kind, key]

    def rep(self, holder: Holder) -> Rep:
        if holder in self._wholes:
            return WHOLE
        if isinstance(holder, Routine):
            return VOID if holder.returns is NOTHING else rep_of(holder.returns)
        return rep_of(holder.type)

    def room(self, per: str, size: int) -> int:
        """The offset of new room in every player or side, or its address for the game."""
        offset = self.sizes[per]
        self.sizes[per] += size
        if self.sizes["game"] > HITS:
            raise CannotLower("They have too much state.")
        return offset

    def cell(self, per: str, holder: State | Field) -> Cell:
        if holder not in self.cells[per]:
            self.cells[per][holder] = Cell(self.room(per, 8), self.rep(holder), holder.type)
        return self.cells[per][holder]

    def stream(self, sides: int) -> int:
        if sides not in self.streams:
            name = self.image.cell(f"/d{sides}/" if sides else "/picks/", TEXT)
            # The top few bytes would make the low faces likelier, and give no face.
            faces = bytes(byte % sides + 1 if byte < 256 - 256 % sides else 0 for byte in range(256)) if sides else b""
            header = struct.pack("<16x2i", name, self.image.put(faces))
            self.streams[sides] = self.image.reserve(header.ljust(STREAM_SIZE, b"\0"))
        return self.streams[sides]

    def add_deck(self, deck: Deck) -> None:
        for name in deck.discards:
            self.piles[name] = self.image.reserve(bytes(16 + 4 * len(deck.cards) * len(deck.stocked)))
        cards, site = self.image.cell(deck.cards, ListOf(deck.layout)), self.site(Counted(deck.name, None))
        for name, onto in deck.discards.items():
            self.image.fill(self.piles[name], struct.pack("<4i", 0, self.piles[onto] if onto else 0, cards, site))

    def site(self, counted: Counted) -> int:
        """Numbered from 1."""
        return self.counted.setdefault(counted, len(self.counted) + 1)
