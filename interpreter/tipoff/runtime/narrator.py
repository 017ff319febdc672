"""The table as a watched game sees it: it keeps the play-by-play and the reasons."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from typing import Any, Protocol

from tipoff.errors import Place
from tipoff.model.decks import Deck
from tipoff.model.dice import Dice, Face
from tipoff.model.live import SEATS
from tipoff.model.notation import print_value, spaced
from tipoff.model.reasons import Reason, Subject, Summary
from tipoff.model.results import Event, told_to
from tipoff.model.secrets import OPEN, Owners, Secrets
from tipoff.model.types import NOTHING, ColumnOf, Field, ListOf, Type, present
from tipoff.model.why import Rule, Why
from tipoff.runtime import summaries
from tipoff.runtime.curtain import Curtain
from tipoff.runtime.failure import Failure
from tipoff.runtime.helpers import bounded, no_choice
from tipoff.runtime.hooks import Hooks
from tipoff.runtime.piles import Pile
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.sources import Source
from tipoff.runtime.why.lines import why_said
from tipoff.runtime.why.trail import Trail
from tipoff.source.bundled import portable_name

_TWO_STOPS = re.compile(r"(?<!\.)\.\.(?!\.)")
"""Where a sentence ends with a name that ends in `Jr.`"""
MOST_REASONS = 1000
"""For one line. Rules that never come to a line would otherwise fill the memory before they were stopped."""
MOST_LINES = 20_000
"""For one game. A line costs far more than a turn of a loop, so an endless game is stopped by its lines."""


class Running(Protocol):
    """What the narrator needs of a back end."""

    sides: tuple[Side, Side]
    piles: dict[str, Pile]
    trail: Trail
    limits_lines: bool

    @property
    def explains(self) -> bool: ...

    @property
    def secrets(self) -> Secrets: ...

    def function(self, entry: str) -> Callable[..., Any]: ...

    def run(self, entry: str, *args: object) -> Any: ...


class Narrator(Hooks):
    def __init__(self, running: Running, source: Source) -> None:
        self.source, self._running = source, running
        self.events: list[Event] = []
        self.opening_score = [running.run("score", side) for side in running.sides]
        self.score_after: dict[int, tuple[float, float]] = {}
        """By period, as far as the game has gone."""
        self.touched: set[Place] = set()
        """The rows, cases and modifiers that have come into play, when explaining."""
        self.reasons: list[Reason] = []
        """Those of the line that is yet to be said."""
        self.curtain, self._trail = Curtain(), running.trail
        self._trail.start(self.curtain)
        self._explains = self._is_noting = running.explains
        self._taken = 0
        """How many throws, cards, picks and answers there have been."""
        self._columns: dict[int, Summary] = {}
        """Whose card each column was last read from, by the column's identity."""
        self._prints: dict[tuple[int, Field | Deck], tuple[object, str]] = {}

    def saved(self) -> dict[str, Any]:
        """What a checkpoint needs in order to give the same line score and the same wordings."""
        periods = [[period, *score] for period, score in self.score_after.items()]
        return {"taken": self._taken, "opening": self.opening_score[:], "periods": periods}

    def load(self, saved: dict[str, Any]) -> None:
        self._taken, self.opening_score = saved["taken"], saved["opening"]
        self.score_after = {period: (away, home) for period, away, home in saved["periods"]}

    def _moment(self) -> tuple[int, tuple[float, float]]:
        """The period and the score."""
        away, home = (bounded(self._running.function("score")(side)) for side in self._running.sides)
        return bounded(self._running.function("period")()), (away, home)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What a person looks at or corrects in the middle of a play is no part of that play's reasons."""
        kept = self.reasons, self._is_noting, self.curtain.read, self.curtain.behind
        self.reasons, self._is_noting, self.curtain.read = [], False, OPEN
        try:
            yield
        finally:
            self.reasons, self._is_noting, self.curtain.read, self.curtain.behind = kept

    def hush(self) -> None:
        self._is_noting = False

    def _explain(
        self, kind: str, place: Place, text: str, summary: Summary | None = None, owners: Owners = OPEN
    ) -> None:
        reason = Reason(kind, text, portable_name(place.file), place.line, summary, owners | self.curtain.owners(kind))
        since_last_roll = takewhile(lambda each: each.kind not in ("dice", "draw"), reversed(self.reasons))
        # A rating is said once for the line. What a throw or a drawn card led to is said each time.
        follows_chance = kind == "chart" or (kind == "card" and summary is not None and not summary.owner)
        if kind in ("dice", "draw") or reason not in (since_last_roll if follows_chance else self.reasons):
            self._add_reason(reason)

    def _add_reason(self, reason: Reason) -> None:
        self.reasons.append(reason)
        if len(self.reasons) >= MOST_REASONS:
            self._is_noting = False

    def roll(self, dice: Dice, place: Place) -> Any:
        return self.rolled(dice, place, self.source.faces(dice))

    def rolled(self, dice: Dice, place: Place, faces: tuple[Face, ...], purpose: str = "") -> Any:
        self._taken += 1
        self._trail.entry, self._trail.faces = self._taken, faces
        self.curtain.read = OPEN
        reading = dice.reading(iter(faces))
        if self._is_noting:
            each = ", ".join(f"{die.name} {face}" for die, face in zip(dice.singles, faces, strict=True))
            total = f" = {reading}" if dice.read != "apart" else ""
            summary = Summary("", purpose, summaries.of_throw(dice, iter(faces)))
            self._explain("dice", place, f"{dice.name}: {each}{total}" if dice.parts else each, summary)
        return reading

    def draw(self, pile: Pile) -> Any:
        return self.drew(pile, self.source.card(pile))

    def drew(self, pile: Pile, card: int, owners: Owners = OPEN) -> Any:
        deck = pile.deck
        self._taken += 1
        self._trail.entry = self._taken
        self._trail.saw(deck, card)
        self.curtain.behind |= owners
        if not owners:
            self.curtain.read = OPEN
        if self._is_noting:
            face = self._printed(deck.cards[card], deck, deck.layout)
            summary = Summary("", face if deck.layout.forms else "", f"card {deck.ids[card]}")
            self._explain("draw", deck.places[card], f"card {deck.ids[card]} from {pile.name}: {face}", summary, owners)
        return deck.cards[card]

    def at_random(self, items: list[Any], place: Place) -> Any:
        if len(items) < 2:
            return items[0] if items else no_choice()
        return self.picked(items, self.source.pick(len(items)), place)

    def picked(self, items: list[Any], at: int, place: Place) -> Any:
        self._taken += 1
        if self._is_noting:
            pick = f"{at + 1} of {len(items)}"
            summary = Summary("", "a pick at random", pick)
            self._explain("dice", place, f"a pick at random: {pick}", summary, self.curtain.read)
        return items[at]

    def ask(self, hushed: None, decision: Subject, side: Side, text: str, choices: list[Any], automatic: Any) -> Any:
        if not self.is_asked(choices, automatic):
            return None
        self.answered(decision, side, choices, answer := self.source.answer(decision.name, automatic))
        return answer

    def is_asked(self, choices: list[Any], automatic: Any) -> bool:
        """Nobody is asked who can only pass."""
        self._is_noting = self._explains
        return choices != [None] or automatic is not None

    def answered(self, decision: Subject, side: Side, choices: list[Any], answer: Any) -> tuple[int, ...]:
        """Gives the answer's places among the choices."""
        picks, said = answer if isinstance(decision.type, ListOf) else [answer], print_value(answer, decision.type)
        if any(pick not in choices for pick in picks) or len(picks) > max(1, len(side.at)):
            raise Failure(f"The answer, {said}, is not among the legal ones. Change `auto:` or `among:`.")
        secrets = self._running.secrets
        # Whether he was asked at all may be a secret, and this count picks the wordings.
        if decision.name not in secrets.informed:
            self._taken += 1
        if self._is_noting and answer is not False and answer is not None:
            owners = self.owner(side) if secrets.is_private(decision.name) else OPEN
            self._explain("decision", decision.place, f"{side.id} decides {decision.name}: {said}", None, owners)
        return tuple(map(choices.index, picks))

    def owner(self, side: Side) -> Owners:
        return frozenset([SEATS[self._running.sides.index(side)]])

    def say(self, hushed: None, topic: str, *wordings: str) -> Any:
        if len(self.events) >= MOST_LINES and self._running.limits_lines:
            told = f"This game has had {MOST_LINES:,} lines of play-by-play"
            raise Failure(f"{told}, and seems never to stop. Give it a way to end.")
        (period, score), function = self._moment(), self._running.function
        # The wording varies, but uses no dice: a game is the same whether or not it is narrated.
        text = wordings[zlib.crc32(f"{self._taken} {score}".encode()) % len(wordings)]
        text = _TWO_STOPS.sub(".", text) if ".." in text else text
        has_scored = score != next(reversed(self.score_after.values()), tuple(self.opening_score))
        self.score_after[period] = score
        clock, name = function("clock")(), function("period_name")(period)
        self._is_noting = self._explains
        line = self._trail.line
        said_by = Rule(line.rule, portable_name(line.place.file), line.place.line) if line else None
        if listener := self.curtain.listener:
            self.events.append(Event(period, name, clock, text, score, _owners=listener, _said_by=said_by))
            self.curtain.listener, self._trail.line = OPEN, None
        else:
            why = self._why(has_scored) if self._explains else None
            self.events.append(Event(period, name, clock, text, score, tuple(self.reasons), why, _said_by=said_by))
            self.reasons, self.curtain.read, self.curtain.behind = [], OPEN, OPEN

    def _why(self, has_scored: bool) -> Why | None:
        possessive, piles = self._running.function("possessive")(), self._running.piles.values()
        return why_said(self._trail, has_scored, possessive, piles, self.curtain.calling)

    def close_period(self) -> None:
        """Points may have been scored since the last line."""
        with self.aside():
            period, score = self._moment()
        if period or period in self.score_after:
            self.score_after[period] = score

    def _printed(self, value: object, where: Field | Deck, kind: Type, digits: int = 1) -> str:
        """What is on a card is printed again and again. Holding the value keeps its identity unique."""
        if (key := (id(value), where)) not in self._prints:
            self._prints[key] = value, print_value(value, kind, digits)
        return self._prints[key][1]

    def read_card(self, owner: Player | Side, field: Field) -> Any:
        value = getattr(owner, field.attribute)
        if self._is_noting and (place := owner.places.get(field.attribute)):
            name, printed = summaries.short_name(owner), self._printed(value, field, field.type, field.digits)
            for column in summaries.columns_in(value):
                self._columns[id(column)] = Summary(name, field.printed, "")
            summary = summaries.of_rating(name, field, value, printed)
            self._explain("card", place, f"{owner.name}, {field.printed}: {printed}", summary)
        return value

    def read_part(self, card: tuple[Any, ...], at: int, field: Field) -> Any:
        if self._is_noting and not field.quiet:
            printed = self._printed(card[at], field, field.type, field.digits)
            if summary := summaries.of_rating("", field, card[at], printed):
                self._explain("card", field.place, f"{summary.label}: {printed}", summary)
        return card[at]

    def read_cell(self, owner: Player | Side, field: Field, roll: int) -> Any:
        column, kind = getattr(owner, field.attribute), present(field.type)
        if self._is_noting and roll in column and isinstance(kind, ColumnOf):
            rows = (place for (rolls, _), place in zip(column.rows, column.places, strict=False) if roll in rolls)
            cell = f"{field.printed} at {int(roll):0{field.digits}}:"
            result = self._printed(column[roll], field, kind.item)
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
        if subject.kind == "tell":
            self.curtain.listener = self.owner(went_in)
            return
        self.touched.add(subject.row_places.get(went_in, subject.place) if subject.row_places else subject.place)
        if subject.quiet or not self._is_noting:
            return
        if subject.kind in ("reaction", "case"):
            self._note_house_rule(subject, subject.name)
            return
        result = print_value(came_out, subject.type)
        if subject.kind == "modifier":
            change = f"{print_value(went_in, subject.type)} to {result}"
            summary = Summary("", f"{spaced(subject.name.split()[0])}:", change)
            self._explain("modifier", subject.place, f"{subject.name} from {change}", summary)
        else:
            read = f"{subject.name} at {went_in}"
            owner, label, _ = card or ("", spaced(subject.name), "")
            if subject.type is NOTHING:
                summary = Summary(owner, label, "")
            else:
                read, summary = f"{read}: {result}", Summary(owner, f"{label} at {went_in}:", result)
            self._explain("chart", subject.row_places.get(went_in, subject.place), read, summary)

    def note_change(self, state: Subject, owner: Player | Side | None, before: Any, after: Any) -> None:
        if self._is_noting and before != after:
            change = f"{state.name} from {print_value(before, state.type)} to {print_value(after, state.type)}"
            self._note_house_rule(state, change if owner is None else f"{owner.name}, {change}")

    @staticmethod
    def _ends_in_reaction(event: Event) -> bool:
        return any(each.kind in ("reaction", "state") for each in event.reasons[-1:])

    def _note_house_rule(self, subject: Subject, text: str) -> None:
        """A reaction that follows straight on a line belongs under that line, and so does what it changes."""
        place, owners = subject.place, self.curtain.owners(subject.kind)
        reason = Reason(subject.kind, text, portable_name(place.file), place.line, None, owners)
        is_open = self.events and not told_to(self.events[-1])
        follows_line = is_open and all(each.kind == "reaction" for each in self.reasons)
        if subject.kind == "state":
            follows_line = is_open and not self.reasons and self._ends_in_reaction(self.events[-1])
        if subject.kind != "case" and follows_line and len(self.events[-1].reasons) < MOST_REASONS:
            self.events[-1] = replace(self.events[-1], reasons=(*self.events[-1].reasons, reason))
        else:
            self._add_reason(reason)
