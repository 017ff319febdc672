"""Lowers a whole fast program to the text of one module, and the bytes that its memory starts with."""

from collections.abc import Callable, Mapping, Sequence
from itertools import starmap

from tipoff.backends.python import budget
from tipoff.backends.python.program import SITUATION
from tipoff.backends.wasm import image, layout
from tipoff.backends.wasm.code import DOUBLE, VOID, Code, Locals, converted, from_cell
from tipoff.backends.wasm.generic import runtime_text
from tipoff.backends.wasm.keccak import permutation
from tipoff.backends.wasm.layout import PLAYER_CELLS, SIDE_CELLS, CannotLower, NativeCode
from tipoff.backends.wasm.routines import epoch_of, lower_routine
from tipoff.backends.wasm.unit import Unit
from tipoff.backends.wasm.wholes import whole_holders
from tipoff.ir.flow import callees_first
from tipoff.ir.tree import Ending, Routine, State
from tipoff.model.decks import Deck
from tipoff.model.ranges import EMPTY, MOST_NUMBERS
from tipoff.model.types import RANGE, Field
from tipoff.runtime.helpers import MOST_ITEMS
from tipoff.runtime.rng import PICKS

_ENTRIES = ("start state", SITUATION, "game", "ready", "tally", "period", "score", "renew", "resume")
_FACTS = ("player facts", "side facts")
_RUNTIME = ("basics", "dice", "lists", "ranges", "piles", "sides", "games")
MOST_TEXT = 20_000_000
"""Twenty times a bundled game. Compiling more would take longer than it could save."""


def lower_program(
    entries: Mapping[str, Routine],
    orders: Mapping[str, Routine],
    decks: Sequence[Deck],
    slots: int,
    endings: dict[Ending, int],
    period_state: set[State],
    python_name: Callable[[State], str],
) -> NativeCode:
    """Raises CannotLower. The entries have been through every pass, and so have the `orders`, which go by kind."""
    played = {title: entries[title] for title in _ENTRIES if title in entries}
    ordered = callees_first([*played.values(), *orders.values()])
    # Python works out a card's facts, but it takes their formulas to tell which are whole.
    wholes = whole_holders(callees_first([*ordered, *(entries[title] for title in _FACTS)]))
    unit = Unit(ordered, wholes, slots, endings, period_state)
    for deck in decks:
        unit.add_deck(deck)
    functions = [lower_routine(unit, routine) for routine in ordered]
    runtime = "\n".join([*map(runtime_text, _RUNTIME), *unit.functions]).format_map(_constants(unit, slots))
    epochs = (f"(global {epoch_of(unit, routine)} (mut i64) (i64.const 1))" for routine in unit.forgotten)
    parts = [runtime, permutation(unit.image), *epochs, _entries(unit, played, decks), *functions]
    parts.append(_giving_orders(unit, list(orders.values())))
    text = "\n".join(['(module (import "python" "host" (func $host (param i32 i32) (result i64)))', *parts])
    if len(text) > MOST_TEXT:
        raise CannotLower("They are too long.")
    return NativeCode(
        text=f'{text}\n(memory (export "memory") {layout.IMAGE >> 16}))',
        image=bytes(unit.image.data),
        objects=unit.image.objects,
        cards={
            per: {holder.attribute: cell for holder, cell in cells.items() if isinstance(holder, Field)}
            for per, cells in unit.cells.items()
        },
        state={
            per: {python_name(holder): cell for holder, cell in cells.items() if isinstance(holder, State)}
            for per, cells in unit.cells.items()
        },
        sizes=unit.sizes,
        piles=unit.piles,
        streams=unit.streams,
        host_calls=unit.host_calls,
        counted=list(unit.counted),
        orders={kind: routine.params[1].type for kind, routine in orders.items()},
    )


def _giving_orders(unit: Unit, orders: Sequence[Routine]) -> str:
    def case(at: int, routine: Routine) -> str:
        detail = routine.params[1]
        given = converted(from_cell("local.get $detail", detail.type), unit.rep(detail))
        call = converted(given.after("local.get $player").then(f"call {unit.name(routine)}", unit.rep(routine)), VOID)
        return f"local.get $kind i32.const {at} i32.eq if {call.text} end"

    return f"""(func $give_order (param $kind i32) (param $player i32) (param $detail i64)
        {Locals().declared()} block $trap {" ".join(starmap(case, enumerate(orders)))}
        i32.const 0 global.set $ending return end unreachable)"""


def _constants(unit: Unit, slots: int) -> dict[str, object]:
    """What the runtime's names in capitals stand for."""
    offsets = {name.upper(): 8 * at for cells in (PLAYER_CELLS, SIDE_CELLS) for at, name in enumerate(cells)}
    return {
        **vars(layout),
        **vars(image),
        **offsets,
        **{job.name: job.value for job in layout.Job},
        "SLOTS": 8 * len(SIDE_CELLS),
        "SLOT_COUNT": slots,
        "HALF_KEPT": (layout.KEPT + layout.IMAGE) // 2,
        "PICKS": unit.stream(PICKS),
        "EMPTY_RANGE": unit.image.cell(EMPTY, RANGE),
        "EMPTY_LIST": unit.image.listed([]),
        "MOST_EFFORT": budget.MOST_EFFORT,
        "RANGE_EFFORT": budget.KEEPING,
        "MOST_ITEMS": MOST_ITEMS,
        "MOST_NUMBERS": MOST_NUMBERS,
    }


def _entries(unit: Unit, entries: Mapping[str, Routine], decks: Sequence[Deck]) -> str:
    """The functions through which runtime/games.wat reaches the rules."""

    def call(title: str, *args: str) -> Code:
        if title not in entries:
            return Code("", VOID)
        return Code(f"{' '.join(args)} call {unit.name(entries[title])}", unit.rep(entries[title]))

    def run(title: str) -> str:
        return f"{converted(call(title), VOID).text} i32.const 0 global.set $ending"

    scores = (call("score", f"global.get ${seat}") for seat in ("away", "home"))
    moment = " ".join(converted(each, DOUBLE).text for each in (call("period"), *scores))
    rewinding = (f"i32.const {stream} call $rewind" for stream in unit.streams.values())
    clearing = (f"i32.const {pile} i32.const 0 i32.store" for pile in unit.piles.values())
    dealing = (
        f"i32.const {unit.piles[name]} i32.const {len(deck.cards)} call $lay_out"
        for deck in decks
        for name in deck.stocked
    )
    return f"""(func $rewind_all {" ".join(rewinding)})
        (func $start_game {" ".join([*clearing, *dealing])} {run("start state")})
        (func $close_period global.get $keeps_periods if {moment} call $note_period end)
        (func $play_game (param $keeps_periods i32)
            {run(SITUATION)} local.get $keeps_periods global.set $keeps_periods call $close_period {run("game")})
        (func $make_ready {run("ready")})
        (func $resume_game {run("renew")} {run("resume")})
        (func $tally (param $side i32) (result i32) {call("tally", "local.get $side").text})"""
