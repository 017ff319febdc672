"""The table as a watched game sees it: it keeps the tape, the play-by-play and the reasons."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from typing import Any, Protocol, runtime_checkable

from tipoff.errors import Place
from tipoff.model.dice import Dice
from tipoff.model.notation import print_value
from tipoff.model.reasons import Reason, Subject, Summary
from tipoff.model.results import Event
from tipoff.model.types import NOTHING, ColumnOf, Field, ListOf, present
from tipoff.runtime import summaries
from tipoff.runtime.failure import Failure
from tipoff.runtime.piles import Pile
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.tape import Entry, Question, Source
from tipoff.source.bundled import portable_name

Moment = tuple[int, str, tuple[float, float]]
"""The period, the clock and the score."""
_TWO_STOPS = re.compile(r"(?<!\.)\.\.(?!\.)")
"""Where a sentence ends with a name that ends in `Jr.`"""
HOOKS = (
    *("roll", "draw", "at_random", "ask", "say", "hush", "close_period"),
    *("read_card", "read_cell", "read_part", "look_up", "reached", "note"),
)


@runtime_checkable
class Watcher(Protocol):
    """A source that follows the game as it is played."""

    def watch(self, narrator: "Narrator") -> None: ...

    def purpose(self, place: Place) -> str:
        """What the roll that is about to be made there is for."""

    def heard(self) -> None:
        """A line has just been said."""


class Narrator:
    def __init__(
        self,
        source: Source,
        moment: Callable[[], Moment],
        period_name: Callable[[int], str],
        explains: bool,
        slots: int,
    ) -> None:
        self.tape: list[Entry] = []
        self.events: list[Event] = []
        self.score_after: dict[int, tuple[float, float]] = {}
        """By period, as far as the game has gone."""
        self.touched: set[Place] = set()
        """The rows, cases and modifiers that have come into play, when explaining."""
        self._source, self._moment, self._period_name, self._slots = source, moment, period_name, slots
        self._explains = self._is_noting = explains
        self.reasons: list[Reason] = []
        """Those of the line that is yet to be said."""
        self._columns: dict[int, Summary] = {}
        """Whose card each column was last read from, by the column's identity."""
        self._watcher = source if isinstance(source, Watcher) else None
        if self._watcher:
            self._watcher.watch(self)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What a person looks at or corrects in the middle of a play is no part of that play's reasons."""
        kept = self.reasons, self._is_noting
        self.reasons, self._is_noting = [], False
        try:
            yield
        finally:
            self.reasons, self._is_noting = kept

    def hush(self) -> None:
        """Until the next `say` or `ask`, what is worked out is wording or coaching, and explains nothing."""
        self._is_noting = False

    def _explain(self, kind: str, place: Place, text: str, summary: Summary | None = None) -> None:
        reason = Reason(kind, text, portable_name(place.file), place.line, summary)
        since_last_roll = takewhile(lambda each: each.kind not in ("dice", "draw"), reversed(self.reasons))
        # A rating is said once for the line. What a throw or a drawn card led to is said each time.
        follows_chance = kind == "chart" or (kind == "card" and summary is not None and not summary.owner)
        if kind in ("dice", "draw") or reason not in (since_last_roll if follows_chance else self.reasons):
            self.reasons.append(reason)

    def roll(self, dice: Dice, place: Place) -> Any:
        purpose = self._watcher.purpose(place) if self._watcher else ""
        faces = self._source.faces(dice)
        self.tape.append(Entry("roll", dice.name, faces))
        reading = dice.reading(iter(faces))
        if self._is_noting:
            each = ", ".join(f"{die.name} {face}" for die, face in zip(dice.singles, faces, strict=True))
            total = f" = {reading}" if dice.read != "apart" else ""
            summary = Summary("", purpose, summaries.of_throw(dice, iter(faces)))
            self._explain("dice", place, f"{dice.name}: {each}{total}" if dice.parts else each, summary)
        return reading

    def draw(self, pile: Pile, place: Place) -> Any:
        deck, card = pile.deck, self._source.card(pile)
        self.tape.append(Entry("card", pile.name, (deck.ids[card],)))
        if self._is_noting:
            face = print_value(deck.cards[card], deck.layout)
            summary = Summary("", face if deck.layout.forms else "", f"card {deck.ids[card]}")
            self._explain("draw", deck.places[card], f"card {deck.ids[card]} from {pile.name}: {face}", summary)
        return deck.cards[card]

    def at_random(self, items: list[Any], place: Place) -> Any:
        if len(items) < 2:
            return next(iter(items))
        at = self._source.pick(len(items))
        self.tape.append(Entry("pick", str(len(items)), (at,)))
        if self._is_noting:
            pick = f"{at + 1} of {len(items)}"
            self._explain("dice", place, f"a pick at random: {pick}", Summary("", "a pick at random", pick))
        return items[at]

    def ask(self, _: None, decision: Subject, side: Side, text: str, choices: list[Any], automatic: Any) -> Any:
        self._is_noting = self._explains
        if choices == [None] and automatic is None:
            return None
        several = isinstance(decision.type, ListOf)
        answer = self._source.answer(Question(decision, side, text, choices, automatic, several))
        picks, said = answer if several else [answer], print_value(answer, decision.type)
        if any(pick not in choices for pick in picks) or len(picks) > max(1, self._slots):
            raise Failure(f"The answer, {said}, is not among the legal ones. Change `auto:` or `among:`.")
        self.tape.append(Entry("answer", decision.name, tuple(map(choices.index, picks))))
        if self._is_noting and answer is not False and answer is not None:
            self._explain("decision", decision.place, f"{side.id} decides {decision.name}: {said}")
        return answer

    def say(self, _: None, _topic: str, *wordings: str) -> None:
        period, clock, score = self._moment()
        # The wording varies, but uses no dice: a game is the same whether or not it is narrated.
        text = wordings[zlib.crc32(f"{len(self.tape)} {score}".encode()) % len(wordings)]
        text = _TWO_STOPS.sub(".", text) if ".." in text else text
        self.score_after[period] = score
        self.events.append(Event(period, self._period_name(period), clock, text, score, tuple(self.reasons)))
        self.reasons, self._is_noting = [], self._explains
        if self._watcher:
            self._watcher.heard()

    def close_period(self) -> None:
        """The period may be about to change, and points may have been scored since the last line."""
        with self.aside():
            period, _, score = self._moment()
        if period or period in self.score_after:
            self.score_after[period] = score

    def read_card(self, owner: Player | Side, field: Field) -> Any:
        value = getattr(owner, field.attribute)
        if self._is_noting and (place := owner.places.get(field.attribute)):
            name, printed = summaries.short_name(owner), print_value(value, field.type, field.digits)
            self._columns.update(
                (id(column), Summary(name, field.printed, "")) for column in summaries.columns_in(value)
            )
            self._explain(
                "card", place, f"{owner.name}, {field.printed}: {printed}", summaries.of_rating(name, field, value)
            )
        return value

    def read_part(self, card: tuple[Any, ...], at: int, field: Field) -> Any:
        """One section of a deck's card."""
        if self._is_noting and not field.quiet and (summary := summaries.of_rating("", field, card[at])):
            self._explain("card", field.place, f"{summary.label}: {summary.value}", summary)
        return card[at]

    def read_cell(self, owner: Player | Side, field: Field, roll: int) -> Any:
        column, kind = getattr(owner, field.attribute), present(field.type)
        if self._is_noting and roll in column and isinstance(kind, ColumnOf):
            rows = (place for (rolls, _), place in zip(column.rows, column.places, strict=False) if roll in rolls)
            cell, result = f"{field.printed} at {int(roll):0{field.digits}}:", print_value(column[roll], kind.item)
            summary = Summary(summaries.short_name(owner), cell, result)
            self._explain("card", next(rows, field.place), f"{owner.name}, {cell} {result}", summary)
        return column[roll]

    def look_up(self, subject: Subject, column: dict[Any, Any], roll: Any) -> Any:
        self.note(subject, roll, column[roll], self._columns.get(id(column)))
        return column[roll]

    def reached(self, case: Subject, result: Any) -> Any:
        self.touched.add(case.place)
        return result

    def note(self, subject: Subject, went_in: Any, came_out: Any, card: Summary | None = None) -> None:
        self.touched.add(subject.row_places.get(went_in, subject.place) if subject.row_places else subject.place)
        if subject.quiet or not self._is_noting:
            return
        if subject.kind in ("reaction", "case"):
            self._note_house_rule(subject)
            return
        result = print_value(came_out, subject.type)
        if subject.kind == "modifier":
            change = f"{print_value(went_in, subject.type)} to {result}"
            summary = Summary("", f"{subject.name.split()[0].replace('_', ' ')}:", change)
            self._explain("modifier", subject.place, f"{subject.name} from {change}", summary)
        else:
            read = f"{subject.name} at {went_in}" + ("" if subject.type is NOTHING else f": {result}")
            owner, label, _ = card or ("", subject.name.replace("_", " "), "")
            summary = (
                Summary(owner, label, "")
                if subject.type is NOTHING
                else Summary(owner, f"{label} at {went_in}:", result)
            )
            self._explain("chart", subject.row_places.get(went_in, subject.place), read, summary)

    def _note_house_rule(self, subject: Subject) -> None:
        """A reaction that follows straight on a line belongs under that line."""
        reason = Reason(subject.kind, subject.name, portable_name(subject.place.file), subject.place.line)
        if subject.kind == "reaction" and self.events and all(each.kind == "reaction" for each in self.reasons):
            self.events[-1] = replace(self.events[-1], reasons=(*self.events[-1].reasons, reason))
        else:
            self.reasons.append(reason)
