"""Makes a checkpoint into one that a seat could believe: hidden cards are dealt afresh, and secrets forgotten."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from copy import deepcopy
from typing import Any

from tipoff.backends.python.program import Program
from tipoff.model.decks import Deck
from tipoff.model.live import SEATS
from tipoff.runtime.rng import Rng

State = dict[str, Any]


def as_it_might_be(
    checkpoint: dict[str, Any], opening: State, program: Program, seats: Collection[str], rng: Rng
) -> dict[str, Any]:
    """What it gives depends on nothing that these seats may not see. `opening` is the state before the game."""
    state, others = deepcopy(checkpoint["state"]), [seat for seat in SEATS if seat not in seats]
    for deck in program.decks:
        _deal_afresh(state, deck, others, rng)
    calling = [seat for seat in others if seat in checkpoint["story"]["unanswered"]]
    _forget(state, opening, program, {"own": others, "both": SEATS if others else (), "call": calling})
    return checkpoint | {"state": state}


def _deal_afresh(state: State, deck: Deck, others: Collection[str], rng: Rng) -> None:
    """A hand's cards change places with those that are still face down in the pile that they came from."""
    holding: dict[str, list[list[Any]]] = defaultdict(list)
    for name in sorted(deck.hidden):
        if (seat := deck.seats[name]) in others:
            stock = next(each for each in deck.stocked if deck.seats.get(each, seat) == seat)
            holding[stock].append(state["piles"][name])
    for stock, hands in holding.items():
        pools = sorted({entry["pool"] for entry in state["piles"][stock] if isinstance(entry, dict)})
        holders = [*hands, *(state["pools"][number] for number in pools)]
        places = [(holder, at) for holder in holders for at, card in enumerate(holder) if isinstance(card, int)]
        cards = sorted(holder[at] for holder, at in places)
        for holder, at in places:
            holder[at] = cards.pop(rng.below(len(cards)))


def _forget(state: State, opening: State, program: Program, hidden_in: dict[str, Collection[str]]) -> None:
    """`hidden_in` says, for each kind of secrecy, whose state of that kind goes back to its start."""

    def secret(names: Iterable[str], *seats: str) -> list[int]:
        kinds = (program.secrecy.get(name, "open") for name in names)
        return [at for at, kind in enumerate(kinds) if any(seat in hidden_in.get(kind, ()) for seat in seats)]

    for at in secret(program.game_state, *SEATS):
        state["game"][at] = opening["game"][at]
    for side, seat in enumerate(SEATS):
        for at in secret(program.side_state, seat):
            state["sides"][side][at] = opening["sides"][side][at]
        for at in secret(program.player_state, seat):
            for now, then in zip(state["players"][side], opening["players"][side], strict=True):
                now[at] = then[at]
