"""Puts the tests that decided a line into one sentence."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tipoff.errors import Place
from tipoff.model.notation import hole_parts, print_number, spaced
from tipoff.model.ranges import Range
from tipoff.model.reasons import Subject
from tipoff.model.secrets import Owners
from tipoff.model.templates import holes
from tipoff.model.types import FLAG, NOTHING, NUMBER, PLAYER, RANGE, SIDE, Labels, Record, present
from tipoff.model.why import Check, Roll, Rule, Why
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.summaries import short_name
from tipoff.runtime.why import cells
from tipoff.runtime.why.cells import printed
from tipoff.runtime.why.deciding import Verdict
from tipoff.runtime.why.evidence import (
    Contest,
    Dealt,
    Grounds,
    Named,
    Overruled,
    Read,
    Tested,
    Thrown,
    cells_of,
    reading_of,
    rolls_in,
)
from tipoff.source.bundled import portable_name

MOST_SHARE = 1000
_FOUND = {
    "in": ("inside", "outside"),
    "not in": ("outside", "inside"),
    "<=": ("at most", "over"),
    ">": ("over", "at most"),
    ">=": ("at least", "under"),
    "<": ("under", "at least"),
    "==": ("equal", "unequal"),
    "!=": ("unequal", "equal"),
    "alike": ("alike", "unlike"),
    "odd": ("odd", "even"),
    "even": ("even", "odd"),
}
"""By sign: what was found if it held, and if it did not."""
_WORDS = {
    "at most": "at or under",
    "at least": "at or over",
    "equal": "exactly",
    "unequal": "and not",
    "alike": "all alike",
    "unlike": "not all alike",
    "odd": "an odd number",
    "even": "an even number",
}


class _Clause(NamedTuple):
    entry: int
    roll: str
    """What the dice showed, or empty if a card gave the lead."""
    rest: str
    check: Check


def explain(verdict: Verdict, actor: Player | Side | None, possessive: str, secret_of: Owners) -> Why:
    subject = _roller(verdict.tests[0], actor)
    writer, clauses, deciding = _Writer(subject, possessive), [], None
    for test in verdict.tests:
        clauses += writer.clauses(test)
        deciding = clauses[-1].check.cell if test is verdict.deciding else deciding
    if verdict.contest:
        clauses.append(writer.contest(verdict.contest, clauses[-1].entry))
    text = "".join(_joined(before, clause, subject) for before, clause in zip([None, *clauses], clauses, strict=False))
    checks = tuple(clause.check for clause in clauses)
    changed_by = tuple(dict.fromkeys(_rule(each.name, each.place) for each in verdict.overruled))
    text = _with_remarks(text, verdict, checks[-1], changed_by)
    deciding = deciding or next((check.cell for check in checks if check.cell), None)
    sentence = f"{text[0].upper()}{text[1:]}".removesuffix(".") + "."
    rule, rolls = _rule(verdict.rule, verdict.place), tuple(writer.rolls[each] for each in sorted(writer.rolls))
    return Why(sentence, rolls, checks, deciding, rule, changed_by, secret_of)


def _rule(name: str, place: Place) -> Rule:
    return Rule(name, portable_name(place.file), place.line)


def _with_remarks(text: str, verdict: Verdict, last: Check, changed_by: tuple[Rule, ...]) -> str:
    """Names the rules that changed the usual result. A number that is on no card gets its own name, or its rule's."""
    label = verdict.overruled[-1].label if verdict.overruled else ""
    if label and last.found in ("reads", "shows") and "but counted as" not in text:
        text += f", {'which' if last.found == 'shows' else 'and'} counted as {spaced(label)}"
    remark = ", ".join(dict.fromkeys(spaced(rule.name) for rule in changed_by))
    if not remark and last.against and not (last.cell or rolls_in(verdict.tests[-1].rights)):
        remark = spaced(_name_of_need(verdict.tests[-1]))
    if not remark:
        return text
    return f"{text[:-1]}; {remark})" if text.endswith(" on the card)") else f"{text} ({remark})"


def _roller(test: Tested, actor: Player | Side | None) -> Player | Side | None:
    """Whom the line is about, unless the roll was read on somebody else's card, or on a chart that is nobody's."""
    read = reading_of(test)
    grounds = test.lefts if read is None else read.row.grounds if read.row else ()
    if not any(isinstance(each, Thrown) for each in rolls_in(grounds)):
        return None
    reads = [read] if read else cells_of(test)
    if is_opposed := not read and bool(rolls_in(test.rights)):
        reads = [each for each in reads if each not in test.rights]
    owners = [each.holder for each in reads if isinstance(each.holder, Player | Side)]
    # In a game of teams, the stand-in does everything and the side holds the ratings.
    actors: list[Player | Side | None] = (
        [actor.team, actor] if isinstance(actor, Player) and actor is actor.team.stand_in else [actor]
    )
    if not owners and not read:
        # A roll that hits one number is as often somebody else's, as when the line is about who stopped him.
        is_one_number = test.sign == "==" or (isinstance(test.right, Range) and len(test.right) == 1)
        return actors[0] if test.sign and not (is_one_number or is_opposed) else None
    return next((each for each in owners[:1] if each in actors or actor is None), None)


def _joined(before: _Clause | None, clause: _Clause, subject: Player | Side | None) -> str:
    entry, roll, rest, check = clause
    if before is None:
        opening = f"{short_name(subject)} rolled " if subject else "the roll was "
        return f"{opening}{roll}{rest}" if roll else rest
    if before.entry == entry:
        if roll and before.roll == roll and check.found != "reads":
            return f", and is {rest.removeprefix(', ')}"
        return f", and {roll}{rest}"
    if roll and before.roll:
        return f", then {roll}{rest}"
    return f"; then the roll was {roll}{rest}" if roll else f"; then {rest}"


class _Writer:
    def __init__(self, subject: Player | Side | None, possessive: str) -> None:
        self._subject, self._possessive = subject, possessive
        self._has_named_another = False
        self._rows: list[Read] = []
        """The rolled rows that the sentence has come to."""
        self.rolls: dict[int, Roll] = {}
        """Its throws, by entry."""

    def clauses(self, test: Tested) -> list[_Clause]:
        if read := reading_of(test):
            return [self._reading(read, test)]
        reads = cells_of(test)
        if not reads and (share := _share(test)):
            return [self._counted_down(test, share)]
        rows = [each for each in reads[:1] if each.row and each.parts and not self._has_named(each)]
        return [*(self._reading(each, None) for each in rows), self._comparison(test, reads)]

    def contest(self, contest: Contest, entry: int) -> _Clause:
        found, against = _FOUND[contest.sign][not contest.held], print_number(contest.right)
        one = self._rating(contest.first, print_number(contest.left), printed(contest.first.value, contest.first.type))
        other = self._rating(contest.second, against, printed(contest.second.value, contest.second.type))
        check = Check("", contest.first.value, contest.left, found, against, cells.cell_of(contest.second))
        return _Clause(entry, "", f"{one} was {_WORDS.get(found, found)} {other}", check)

    def _counted_down(self, test: Tested, share: Range) -> _Clause:
        entry, roll, start, check = self._roll(test.lefts, None)
        whose = "the" if self._subject is None else "their" if isinstance(self._subject, Side) else self._possessive
        against = printed(share, RANGE, _digits(test.lefts))
        check = Check(check.dice, check.roll, check.roll, "inside", against, check.cell)
        return _Clause(entry, roll, f"{start}, inside {whose} share of {against}", check)

    def _has_named(self, read: Read) -> bool:
        return any(each.row is read.row for each in self._rows)

    def _comparison(self, test: Tested, reads: list[Read]) -> _Clause:
        is_changed = test.sign not in ("", "alike", "odd", "even")
        adding = [each for each in reads if each not in test.rights] if is_changed else []
        entry, roll, start, check = self._roll(test.lefts, test.left if is_changed else None, adding)
        digits = _digits(test.lefts)
        found = _FOUND[test.sign][not test.held] if test.sign else "shows"
        cell = cells.cell_of(reads[0]) if reads else check.cell
        if not is_changed:
            rest = f", {_WORDS[found]}" if test.sign else ""
            return _Clause(entry, roll, start + rest, Check(check.dice, check.roll, check.roll, found, "", cell))
        against = printed(test.right, test.right_type, digits)
        on_the_right = [each for each in reads if each in test.rights]
        if rolls_in(test.rights) and present(test.right_type) is not RANGE:
            rest = f", {_WORDS.get(found, found)} {self._opposed(test, against, on_the_right)}"
        elif found in ("equal", "inside") and not on_the_right and against == _number(test.left, digits):
            if present(test.left_type) is not NUMBER:
                return _Clause(entry, roll, start, Check(check.dice, check.roll, test.left, "shows", "", cell))
            rest = ", exactly the number needed"
        else:
            rest = f", {_WORDS.get(found, found)} {self._needed(test, against, on_the_right, digits)}"
        return _Clause(entry, roll, start + rest, Check(check.dice, check.roll, test.left, found, against, cell))

    def _opposed(self, test: Tested, against: str, reads: list[Read]) -> str:
        """What a roll was held against, where that was rolled too."""
        _, roll, start, check = self._roll(test.rights, None)
        rolled = f"a roll of {roll}" if roll else start.replace(" was ", " of ")
        ratings = [each for each in reads if not each.is_card_number and each.counted != 0]
        if check.roll == test.right and not ratings:
            return rolled
        return f"{against}, from {' and '.join(filter(None, [rolled, self._listed(ratings)]))}"

    def _needed(self, test: Tested, against: str, reads: list[Read], digits: int) -> str:
        if not reads:
            return f"the range {against}" if present(test.right_type) is RANGE else against
        first = reads[0]
        is_one_rating = all((each.holder, each.fields[:1]) == (first.holder, first.fields[:1]) for each in reads)
        if all(present(each.type) is RANGE for each in reads) and is_one_rating:
            on_card = printed(Range(roll for each in reads for roll in each.value or ()), RANGE, digits)
        else:
            counting = [each for each in reads[1:] if each.counted != 0]
            is_changed = any(isinstance(each, Overruled) for each in test.rights)
            is_alike = present(first.type) is present(test.right_type) and first.counted == first.value
            is_that_rating = first.counted == test.right or (is_changed and is_alike)
            if counting or not is_that_rating:
                return f"{against}, from {self._listed([first, *counting])}"
            on_card = printed(first.value, first.type, digits)
        return self._rating(first, against, on_card)

    def _rating(self, read: Read, against: str, on_card: str) -> str:
        name = self._name(read)
        if against == cells.BLANK:
            return f"{name}, which is blank" if on_card == against else f"{name} of {on_card}, which did not count"
        return f"{name} of {against}" + (f" ({on_card} on the card)" if on_card != against else "")

    def _listed(self, reads: Sequence[Read]) -> str:
        def rating(read: Read) -> str:
            counted, on_card = (printed(each, read.type, cells.digits_of(read)) for each in (read.counted, read.value))
            return self._rating(read, counted, on_card)

        return " and ".join(map(rating, reads[:3]))

    def _reading(self, read: Read, test: Tested | None) -> _Clause:
        """With no test, it only finds the row in which the next roll is read."""
        cell, row = cells.cell_of(read), read.row
        if row is None or not rolls_in(row.grounds):
            return self._card_reading(read)
        self._rows.append(read)
        entry, roll, start, check = self._roll(row.grounds, row.key)
        column, kind = self._column(read), present(read.type)
        said = _mark(read) or printed(read.value, read.type, cells.digits_of(read) if read.parts else 1)
        if test is None or kind is NOTHING:
            said, rest = "", f", in row {cells.rolls_of(read)} of {column}"
            if cells.rolls_of(read) == str(row.key):
                rest = f", on {column}" if roll.endswith(" die") else f" on {column}"
        elif read.parts and not isinstance(kind, Labels):
            part = cells.field_name(read.parts, read.type)
            rest = f", in row {cells.rolls_of(read)} of {column}, whose {part} is {said}"
        else:
            verb = "names" if kind in (PLAYER, SIDE) else "is" if said == cells.BLANK else "reads"
            rest = f", which {verb} {said} on {column}"
        if test and isinstance(kind, Labels) and present(test.left_type) is kind and test.left != read.value:
            rest += f", but counted as {spaced(test.left)}"
        elif test and read.counted != read.value:
            rest += f", but counted as {printed(read.counted, read.type)}"
        return _Clause(entry, roll, start + rest, Check(check.dice, check.roll, row.key, "reads", said, cell))

    def _card_reading(self, read: Read) -> _Clause:
        if isinstance(read.holder, Dealt) and read.row is None:
            name = cells.card_name(read.holder)
            if read.fields:
                field = read.fields[0]
                said = printed(cells.whole_field(read), field.type, field.digits)
                text = f"{name} read {said} under {field.called or spaced(field.printed)}"
            else:
                said = printed(read.value, read.type)
                text = f"{name} read {said}"
        else:
            said = printed(read.value, read.type)
            text = f"{self._column(read)} read {said} at {cells.rolls_of(read)}"
        return _Clause(read.entry, "", text, Check("", None, None, "reads", said, cells.cell_of(read)))

    def _roll(self, grounds: Grounds, counted: Any, adding: Sequence[Read] = ()) -> _Clause:
        """What the dice or the card showed, and what the ratings in `adding` made of that."""
        rolls = rolls_in(grounds)
        last, digits = rolls[-1], _digits(grounds)
        thrown, numbers = [each for each in rolls if isinstance(each, Thrown)], [each.value for each in rolls]
        on_cards = " and ".join(
            f"{self._name(each)} was {printed(each.value, NUMBER, cells.digits_of(each))}"
            for each in rolls
            if isinstance(each, Read)
        )
        total = sum(numbers) if all(type(each) is int for each in numbers) else None
        is_sum = len(rolls) > 1 and total is not None and total == counted
        value = total if is_sum else numbers if len(rolls) > 1 else last.value
        is_one_throw = len(thrown) == len(rolls) and rolls[0].entry == last.entry
        roll = _number(total, digits) if is_sum and is_one_throw else _in_a_row([*map(_shown, thrown)])
        start = f", and {on_cards}" if roll and on_cards else on_cards
        dice = " + ".join(each.dice.name for each in thrown)
        for each in thrown:
            whole, faces = each.whole
            self.rolls[each.entry] = Roll(whole.name, tuple(zip((d.name for d in whole.singles), faces, strict=True)))
        if adding:
            start += f", {_joining(total, adding, counted)} {self._listed(adding)} to make {_number(counted, digits)}"
        elif is_sum and not is_one_throw:
            start += f", making {_number(total, digits)}"
        elif counted is not None and counted != value:
            start += f", counted as {_number(counted, digits)}"
        cell = cells.cell_of(last) if isinstance(last, Read) else None
        return _Clause(last.entry, roll, start, Check(dice, value, counted, "", "", cell))

    def _whose(self, read: Read) -> str:
        holder = read.holder
        if isinstance(holder, Dealt):
            return f"{cells.card_name(holder)}'s"
        if isinstance(holder, Subject):
            return f"the {cells.chart_name(holder)}'s"
        if holder is self._subject and isinstance(holder, Side):
            return "their"
        if holder is self._subject and not self._has_named_another:
            return self._possessive
        self._has_named_another = isinstance(holder, Player) or self._has_named_another
        is_plural = isinstance(holder, Side) and holder.id.endswith("s")
        return f"{short_name(holder)}'{'' if is_plural else 's'}"

    def _name(self, read: Read) -> str:
        if read.parts:
            return f"its {cells.field_name(read.parts, read.type)}"
        if read.row and read.entry:
            return f"row {cells.rolls_of(read)} of {self._column(read)}"
        if not read.fields:
            return self._column(read)
        return f"{self._whose(read)} {cells.field_name(read.fields, read.type)}"

    def _column(self, read: Read) -> str:
        if isinstance(read.holder, Subject) and read.holder.column_of:
            return f"{self._whose(read)} {spaced(read.holder.column_of[1])} column"
        if not read.fields:
            return self._whose(read).removesuffix("'s")
        return f"{self._whose(read)} {cells.field_name(read.fields, read.type, is_column=True)}"


def _share(test: Tested) -> Range | None:
    """The rolls that would have run out just here, if the rules took one amount after another off a roll."""
    rolls = rolls_in(test.lefts)
    if not (test.held and (test.sign, test.right) == ("<=", 0) and len(rolls) == 1):
        return None
    roll, before = rolls[0].value, rolls[0].value if test.left_before is None else test.left_before
    if not (type(roll) is type(before) is type(test.left) is int and 0 < before - test.left <= MOST_SHARE):
        return None
    return Range(range(roll - before + 1, roll - test.left + 1)) if 0 < before <= roll else None


def _name_of_need(test: Tested) -> str:
    named = (each.name for each in test.rights if isinstance(each, Named) and each.value == test.right)
    return next(named, test.made_in)


def _joining(roll: Any, ratings: Sequence[Read], counted: Any) -> str:
    if not all(isinstance(each, int | float) for each in (roll, *(read.counted for read in ratings))):
        return "taken with"
    total = sum(read.counted for read in ratings)
    return "added to" if total + roll == counted else "taken off" if total - roll == counted else "taken with"


def _digits(grounds: Grounds) -> int:
    last = rolls_in(grounds)[-1]
    return last.dice.digits if isinstance(last, Thrown) else cells.digits_of(last)


def _number(value: Any, digits: int) -> str:
    if isinstance(value, tuple):
        return ", ".join(_number(each, 1) for each in value)
    if isinstance(value, int) and value >= 0:
        return f"{value:0{digits}}"
    return print_number(value) if isinstance(value, int | float) else spaced(str(value))


def _in_a_row(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _shown(thrown: Thrown) -> str:
    """A die goes by its name if that is a word, such as its colour."""
    dice, number = thrown.dice, _number(thrown.value, thrown.dice.digits)
    if dice.parts or dice.name[1:].isdigit():
        return number
    name = spaced(dice.name)
    return f"{number} on {'' if name.startswith('one ') else 'the '}{name.removesuffix(' die')} die"


def _mark(read: Read) -> str:
    """How a row prints a flag that is set, such as the G of `{good = G}`."""
    whole = present(read.row.type) if read.row else None
    if not (read.parts and present(read.type) is FLAG and read.value and isinstance(whole, Record)):
        return ""
    parts = (hole_parts(hole) for form in whole.forms for hole, _ in holes(form))
    return next((mark for name, sign, mark in parts if sign == "=" and name == read.parts[-1].name), "")
