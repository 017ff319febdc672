"""A person's orders: which decisions are his, which answers stand, and what he has called for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Final

from tipoff.errors import TipoffError
from tipoff.model.at_the_table import Call, TableRules
from tipoff.model.live import Question
from tipoff.model.types import FLAG, UNSET
from tipoff_tools.game.answers import read_answer, spoken
from tipoff_tools.game.table_tape import Order

ASK: Final = object()
"""In place of an answer, when the person must give it."""
HANDLINGS = {
    "ask": "asked every time",
    "standing": "asked when the advice changes",
    "advised": "asked when the automatic coach would act",
    "auto": "left to the automatic coach",
}
DETAILS = ("plays", "dice", "all")


@dataclass
class Waiting:
    """A call that is yet to be carried out. `words` answer its last decision."""

    name: str
    decisions: Sequence[Sequence[str]]
    words: str


@dataclass
class Bench:
    """One side's orders, by the names of decisions."""

    table: TableRules
    handlings: dict[str, str] = field(default_factory=dict)
    """Only those that the person has changed."""
    always: dict[str, str] = field(default_factory=dict)
    held: dict[str, Any] = field(default_factory=dict)
    """Answers to standing decisions that went against the advice."""
    once: set[str] = field(default_factory=set)
    """Those that are asked the next time, whatever else holds."""
    waiting: list[Waiting] = field(default_factory=list)
    last: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    """The automatic coach's advice, and the answer that was given."""
    has_lineup: bool = False

    def copy(self) -> "Bench":
        return Bench(
            self.table,
            handlings=dict(self.handlings),
            always=dict(self.always),
            held=dict(self.held),
            once=set(self.once),
            waiting=[replace(call) for call in self.waiting],
            last=dict(self.last),
            has_lineup=self.has_lineup,
        )

    @property
    def standing(self) -> dict[str, str]:
        """The answers that hold until they are changed, in words."""
        held = {name: spoken(answer, self.table.decisions[name].type) for name, answer in self.held.items()}
        return held | self.always

    def handling(self, name: str) -> str:
        return self.handlings.get(name, self.table.decisions[name].handling)

    def lineup_now(self, question: Question) -> list[Any]:
        """Before anyone has taken the floor, the suggested lineup is the one to change."""
        if not question.picks_several:
            return []
        is_of_players = all(each in question.side.roster for each in question.choices)
        return list(question.lineup if self.has_lineup and is_of_players else question.automatic)

    def called_for(self, question: Question) -> list[Waiting]:
        return [each for each in self.waiting if question.decision in each.decisions[0]]

    def decide(self, question: Question, is_running: bool) -> Any:
        """`is_running` when the person wants no prompts."""
        name = question.decision
        if name in self.once:
            return ASK
        if calls := self.called_for(question):
            words = ", ".join(each.words for each in calls if each.words and len(each.decisions) == 1)
            return True if question.type is FLAG and not words else self._read(words, question)
        if name in self.always and (answer := self._read(self.always[name], question)) is not ASK:
            return answer
        if name in self.held and _is_legal(self.held[name], question):
            return self.held[name]
        handling = "ask" if question.is_pressing and name not in self.handlings else self.handling(name)
        if handling == "auto" or is_running or len(question.choices) == 1:
            return question.automatic
        advice, answer = self.last.get(name, (UNSET, UNSET))
        is_as_before = _is_legal(answer, question) and advice == question.automatic
        if handling == "standing" and is_as_before:
            return answer
        if handling == "advised":
            no_change = self.lineup_now(question) if question.picks_several else question.choices[-1]
            is_idle = question.picks_several or no_change is None or no_change is False
            if is_idle and (question.automatic == no_change or (is_as_before and answer == no_change)):
                return no_change
        return ASK

    def _read(self, words: str, question: Question) -> Any:
        with suppress(TipoffError):
            return read_answer(words, question, self.lineup_now(question)) if words else ASK
        return ASK

    def forget(self, name: str) -> None:
        """A new order for a decision takes the place of all before it."""
        self.always.pop(name, None)
        self.held.pop(name, None)
        self.once.discard(name)
        self.waiting = [call for call in self.waiting if name not in call.decisions[0]]

    def handle(self, name: str, handling: str) -> None:
        self.forget(name)
        if handling == "usual":
            self.handlings.pop(name, None)
        else:
            self.handlings[name] = handling

    def wait_for(self, call: Waiting) -> None:
        """Two changes of lineup add up, but a second call for the same thing takes the place of the first."""
        self.waiting = [each for each in self.waiting if each.name != call.name or (each.words and call.words)]
        self.waiting.append(call)
        self.once.difference_update(call.decisions[0])

    def note(self, question: Question, answer: Any) -> None:
        name = question.decision
        if self.handling(name) == "standing" and name not in self.always and answer != self.held.get(name, UNSET):
            self.held.pop(name, None)
            if answer != question.automatic:
                self.held[name] = answer
        self.last[name] = (question.automatic, answer)
        self.once.discard(name)
        self.has_lineup |= question.picks_several
        for call in self.called_for(question):
            call.decisions = call.decisions[1:]
        self.waiting = [call for call in self.waiting if call.decisions]


class Orders:
    """They are on the tape, so undo and resume bring them back with everything else."""

    def __init__(self, table: TableRules, detail: str) -> None:
        self.table, self.pace, self.detail = table, table.pace, detail
        self.dice = dict(table.dice)
        self.benches = {"away": Bench(table), "home": Bench(table)}

    def copy(self) -> "Orders":
        other = Orders(self.table, self.detail)
        other.pace, other.dice = self.pace, dict(self.dice)
        other.benches = {seat: bench.copy() for seat, bench in self.benches.items()}
        return other

    def take(self, order: Order) -> None:
        table, bench, name, value = self.table, self.benches.get(order.side), order.name, order.value
        match order.verb:
            case "pace" if value in table.stretches:
                self.pace = value
            case "detail" if value in DETAILS:
                self.detail = value
            case "dice" if name in table.dice and value in ("ask", "auto"):
                self.dice[name] = value
            case "call" if bench and (call := call_named(name, table)):
                bench.wait_for(Waiting(name, call.decisions, value))
            case "cancel" if bench:
                bench.waiting = []
            case "once" if bench and name in table.decisions:
                bench.once.add(name)
            case "always" if bench and name in table.decisions:
                bench.forget(name)
                bench.always[name] = value
            case "handle" if bench and name in table.decisions and value in (*HANDLINGS, "usual"):
                bench.handle(name, value)
            case _:
                words = f"{order.verb} {name}".strip()
                raise TipoffError(f"The tape has an order, {words}, that these rules do not know.")


def call_named(name: str, table: TableRules) -> Call | None:
    """Any decision can be called for by its own name."""
    return table.calls.get(name) or (Call("", ((name,),)) if name in table.decisions else None)


def _is_legal(answer: Any, question: Question) -> bool:
    picks = answer if isinstance(answer, list) and question.picks_several else [answer]
    return all(pick in question.choices for pick in picks)
