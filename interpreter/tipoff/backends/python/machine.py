"""Runs a compiled rule set. A machine holds the state of one game at a time."""

import marshal
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from tipoff.backends.python.budget import Budget
from tipoff.backends.python.program import Program
from tipoff.cards.finishing import Layouts
from tipoff.errors import Place
from tipoff.model.secrets import Secrets
from tipoff.model.teams import Card, Team
from tipoff.model.types import UNSET, Record, Type
from tipoff.runtime.failure import FAILURES, locate
from tipoff.runtime.helpers import HELPERS, no_choice
from tipoff.runtime.hooks import HOOKS, LIVE_HOOKS, Hooks
from tipoff.runtime.narrator import Narrator
from tipoff.runtime.piles import Pile, deal, lay_out, move
from tipoff.runtime.rng import Rng
from tipoff.runtime.sides import Player, Side, set_lineup
from tipoff.runtime.sources import Seeded, Source
from tipoff.runtime.why.trail import Trail


class Ended(Exception):
    """Leaves a formula in which a play that was called has ended an outer play."""


class Machine:
    def __init__(self, program: Program) -> None:
        self.program, self.explains = program, program.mode in ("explained", "live")
        # No builtins: compiled rules reach only what is put here.
        self.names: dict[str, Any] = {"__builtins__": {}, **HELPERS, **program.constants}
        self.names.update(UNSET=UNSET, Ended=Ended, ending=0, unless_ended=self._unless_ended)
        self._budget = Budget(self.names, program.is_from_first_release)
        self.limits_lines = not program.is_from_first_release
        self.attach(Hooks())
        self.piles: dict[str, Pile] = {}
        self.hits: Counter[tuple[Place | str, object]] = Counter()
        """How often each watched definition has come into play; for a chart, at each roll."""
        self.counts_cards = False
        """Whether `hits` also counts each card drawn, by its deck's name and its place there."""
        self.names.update(hit=self._hit, hit_row=self._hit_row)
        self.trail = Trail()
        self.names.update(self.trail.hooks())
        exec(marshal.loads(program.code), self.names)
        self._player_class = _with_slots(Player, program.player_card, program.player_state + program.facts)
        self._side_class = _with_slots(Side, program.team_card, program.side_state + program.facts)
        self._seated: dict[tuple[Team, bool], Side] = {}

    @property
    def secrets(self) -> Secrets:
        return self.program.secrets

    def function(self, entry: str) -> Callable[..., Any]:
        found: Callable[..., Any] = self.names[self.program.entries[entry]]
        return found

    def attach(self, hooks: Hooks) -> None:
        self.names.update((name, getattr(hooks, name)) for name in (*HOOKS, *LIVE_HOOKS) if hasattr(hooks, name))

    def run(self, entry: str, *args: object) -> Any:
        self._budget.renew()
        self.names["ending"] = 0
        try:
            return self.function(entry)(*args)
        except FAILURES as error:
            raise locate(error, self.program.places) or error from None

    def play(self, entry: str, *args: object) -> Generator[Any, Any, None]:
        """Run an entry of a live program, which yields whatever its hooks do."""
        if isinstance(steps := self.run(entry, *args), Generator):
            try:
                yield from steps
            except FAILURES as error:
                raise locate(error, self.program.places) or error from None

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For running an entry in the middle of another, which must keep its own count of steps."""
        kept = {name: self.names[name] for name in ("budget", "effort", "ending")}
        try:
            yield
        finally:
            self.names.update(kept)

    @property
    def was_cut_short(self) -> bool:
        """Whether the last entry ended a play that was not under way, and so gave no result."""
        return bool(self.names["ending"])

    def set_up(self, away: Team, home: Team, neutral: bool) -> tuple[Side, Side]:
        """Seat the teams, lay out the decks and put all state at its start."""
        self.sides = sides = self.seated(away, home)
        sides[0].opponent, sides[1].opponent = sides[1], sides[0]
        self.names.update(away=sides[0], home=sides[1], neutral=neutral)
        if self.program.mode != "fast":
            self.attach(Hooks())
        first_slot = next(iter(self.program.slots), "")
        for side in sides:
            for player in side.everyone:
                player.playing, player.slot = False, first_slot
            side.lineup = []
            set_lineup(side, side.roster[: len(side.at)])
        self.piles = {pile.name: pile for deck in self.program.decks for pile in lay_out(deck)}
        self.names.update((f"pile_{name}", pile) for name, pile in self.piles.items())
        self.run("start state")
        return sides

    def use_dice(self, rng: Rng) -> None:
        """For fast programs, which roll without keeping a tape."""
        below = rng.below

        def draw(pile: Pile) -> Any:
            card = pile.take_at_random(below)
            if self.counts_cards:
                self.hits[pile.deck.name, card] += 1
            return pile.cards[card]

        def at_random(items: list[Any], _: object) -> Any:
            return items[below(len(items))] if len(items) > 1 else (items or no_choice())[0]

        self.names.update((f"die_{sides}", rng.die(sides)) for sides in self.program.die_sizes)
        self.names.update(draw=draw, at_random=at_random)
        self.names.update(move=move, deal=partial(deal, draw))

    def layouts(self) -> Layouts:
        """Reading a card is no part of a game, so this ends any narration."""
        self.attach(Hooks())
        return Layouts(self.program.player_card, self.program.team_card, len(self.program.slots), self.run)

    def use_source(self, source: Source) -> Narrator:
        """For narrated and explained programs."""
        self.attach(narrator := Narrator(self, source))
        return narrator

    def use_any_dice(self) -> None:
        """For steps that are run outside a game, and seldom roll. The dice are always the same."""
        if self.program.mode == "fast":
            self.use_dice(Rng(0, 0))
        else:
            self.use_source(Seeded(Rng(0, 0)))

    def run_helper(self, helper: str, args: tuple[Any, ...], kinds: tuple[Type, ...]) -> Any:
        """Does one operation for native code."""
        self._budget.renew()
        return self.names[helper](*args, *kinds) if helper == "show" else self.names[helper](*args)

    def seated(self, away: Team, home: Team) -> tuple[Side, Side]:
        """Cards never change in play, so a team is seated once for game after game, or twice if it meets itself."""
        return self._side(away, False), self._side(home, home is away)

    def _side(self, team: Team, is_second: bool) -> Side:
        if seated := self._seated.get((team, is_second)):
            return seated
        side: Side = self._side_class()
        self._seated[team, is_second] = side
        _copy_card(side, team.card, self.program.team_card)
        side.everyone = [self._player_class() for _ in range(len(team.players) + 1)]
        for player, card in zip(side.everyone, (*team.players, team.stand_in), strict=True):
            _copy_card(player, card, self.program.player_card)
            player.team = side
        *side.roster, side.stand_in = side.everyone
        side.at = dict.fromkeys(self.program.slots, side.stand_in)
        if self.program.mode == "fast":
            self.run("side facts", side)
            for player in side.everyone:
                self.run("player facts", player)
        return side

    def _hit(self, place: Place, result: object = None) -> object:
        self.hits[place, None] += 1
        return result

    def _hit_row(self, place: Place, roll: object) -> object:
        self.hits[place, roll] += 1
        return roll

    def _unless_ended(self, result: object) -> object:
        if self.names["ending"]:
            raise Ended
        return result


def _with_slots(base: type, card: Record, state: list[str]) -> Any:
    attributes = [field.attribute for field in card.fields if not hasattr(base, field.attribute)]
    return type(base.__name__, (base,), {"__slots__": (*attributes, *state), "layout": card})


def _copy_card(holder: Player | Side, card: Card, layout: Record) -> None:
    holder.places = card.places
    for field, value in zip(layout.fields, card.values, strict=True):
        setattr(holder, field.attribute, value)
