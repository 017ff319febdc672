"""The commands with which a coach gives orders. Each becomes orders for the tape."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tipoff.errors import TipoffError
from tipoff.model.live import Need, Question, SideRef, Throw
from tipoff_tools.cli.table.display import Line, Show, paired, wrapped
from tipoff_tools.game.answers import one_of, side_first, spoken
from tipoff_tools.game.orders import HANDLINGS, call_named
from tipoff_tools.game.session import Session
from tipoff_tools.game.table_tape import Order
from tipoff_tools.game.table_words import in_general


@dataclass(frozen=True)
class Coaching:
    session: Session
    show: Show

    @property
    def need(self) -> Need | None:
        return self.session.asked

    def obey(self, name: str, words: str) -> list[Order] | None:
        match name:
            case "orders":
                self.show(self._orders(words))
                return None
            case "always":
                return self._always(words)
            case "cancel":
                return self._cancel(words)
        return self._handle(name, words)

    def _orders(self, words: str) -> Iterator[Line]:
        decisions = self.session.table.decisions
        for side in self.coached(words)[0]:
            bench = self.session.orders.benches[side.seat]
            shown = [name for name in decisions if self.session.may_show(side.seat, name)]
            always = [(name, words if name in shown else "(secret)") for name, words in bench.always.items()]
            yield from paired(f"{side.id}: always", always)
            for handling, about in HANDLINGS.items():
                pairs = []
                for name in decisions:
                    if name in bench.always or bench.handling(name) != handling:
                        continue
                    text = in_general(decisions[name])
                    if handling == "standing" and name in bench.last and name in shown:
                        text += f" Now: {spoken(bench.last[name][1], decisions[name].type)}."
                    mark = "*" if decisions[name].ask_when and name not in bench.handlings else ""
                    pairs.append((name + mark, text))
                yield from paired(f"{side.id}: {about} ({handling})", pairs)
        if any(decision.ask_when for decision in decisions.values()):
            yield from wrapped("* is asked all the same at moments that the rules pick out.")

    def _handle(self, handling: str, words: str) -> list[Order]:
        table = self.session.table
        dice = words.replace(" ", "_") or (self.need.dice.name if isinstance(self.need, Throw) else "")
        if self.session.seats.own_dice and handling in ("ask", "auto") and dice in table.dice:
            self.show(wrapped(f"{'Tipoff rolls' if handling == 'auto' else 'You roll'} {dice} from now on."))
            return [Order("dice", name=dice, value=handling)]
        sides, words = self.coached(words)
        if not table.decisions:
            raise TipoffError("These rules have no decisions.")
        names = list(table.decisions) if words.casefold() == "all" else self._decisions_of(words)
        subject = "Every decision" if words.casefold() == "all" else ", ".join(names)
        self.show(wrapped(f"{subject}: {HANDLINGS.get(handling, 'as the rules have it')}."))
        return [Order("handle", side.seat, name, handling) for side in sides for name in names]

    def _decisions_of(self, words: str) -> list[str]:
        """A call's name stands for what it asks, or else for what it says yes to: `auto sub`, `auto timeout`."""
        table = self.session.table
        if words in table.decisions or not (call := table.calls.get(words)):
            return [self.decision(words)]
        steps = (group for group in call.decisions if table.decisions[group[0]].handling != "auto")
        return list(next(steps, call.decisions[-1]))

    def _always(self, words: str) -> list[Order]:
        (side,), words = self.coached(words, only_one=True)
        first, _, rest = words.partition(" ")
        is_named = bool(rest) and (first in self.session.table.decisions or not isinstance(self.need, Question))
        if not words or not (is_named or isinstance(self.need, Question)):
            raise TipoffError("Write it like `always DECISION ANSWER`. `orders` lists the decisions.")
        name = self.decision(first if is_named else "")
        answer = self.session.answer_ahead(side, name, rest if is_named else words)
        self.show(wrapped(f"{name}: always {answer}, when that can be. `usual {name}` ends it."))
        return [Order("always", side.seat, name, answer)]

    def _cancel(self, words: str) -> list[Order]:
        if not (sides := [side for side in self.coached(words)[0] if self.session.orders.benches[side.seat].waiting]):
            raise TipoffError("No call is waiting.")
        return [Order("cancel", side.seat) for side in sides]

    def call(self, name: str, words: str) -> list[Order]:
        (side,), words = self.coached(words, only_one=True)
        order = self.session.call_for(side, name, words)
        call, need = call_named(order.name, self.session.table), self.need
        if not (call and isinstance(need, Question) and need.side == side and need.decision in call.decisions[0]):
            called = f"{name} {order.value}".strip()
            self.show(wrapped(f"{side.id}: {called}, at the next chance."))
        return [order]

    def decision(self, words: str) -> str:
        if not words and isinstance(self.need, Question):
            return self.need.decision
        if not words:
            raise TipoffError("Say which decision. `orders` lists them.")
        names = list(self.session.table.decisions)
        return names[one_of(words, names, "decision", "among those that `orders` lists")]

    def coached(self, words: str, only_one: bool = False) -> tuple[Sequence[SideRef], str]:
        """The sides that a command is for, and its other words."""
        session = self.session
        coached = [side for side in session.game.sides if side.seat in session.seats.coached]
        usual = [self.need.side] if only_one and isinstance(self.need, Question) else coached
        sides, words = side_first(words, session.game.sides, usual)
        if not sides or sides[0] not in coached:
            raise TipoffError("The automatic coach has that team. Leave, and resume with `--coach`, to take it over.")
        if only_one and len(sides) > 1:
            raise TipoffError(f"You coach both, so put the team after the command: {sides[0].id} or {sides[1].id}.")
        return sides, words
