"""The hooks by which an explained program shows where its values came from. None of them changes a value.

Working out a formula leaves its evidence at the end of `log`. A hook is given the length that the log had before its
operands were worked out, and puts what it makes of their evidence in its place. A local has a twin for its evidence.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from tipoff.errors import Place
from tipoff.model.decks import Deck
from tipoff.model.dice import Dice, Face
from tipoff.model.ranges import Column
from tipoff.model.reasons import Subject
from tipoff.model.secrets import Owners
from tipoff.model.types import FLAG, NUMBER, UNSET, ColumnOf, Field, Record, Type, present
from tipoff.runtime.curtain import Curtain
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.why.evidence import (
    CHOSEN,
    Chosen,
    Contest,
    Dealt,
    Fork,
    Frame,
    Grounds,
    Named,
    Overruled,
    Parts,
    Path,
    Read,
    Row,
    Secret,
    Tested,
    Thrown,
    by_chance,
    is_roll,
    tests_in,
)

MOST_EVIDENCE = 24
"""For one value. A total that grows in a loop would otherwise keep all its history."""
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_ORDERINGS = ("<", "<=", ">", ">=")
_NEXT_OPERAND = object()
_OF_CONDITIONS = (Tested, Contest, Overruled, Chosen)


class _Condition(NamedTuple):
    grounds: Grounds


_GROUNDLESS = _Condition(())


class Line(NamedTuple):
    """What stands behind the line that is about to be said."""

    rule: str
    place: Place
    path: Path
    actor: Player | Side | None
    actor_grounds: Grounds
    number_grounds: Grounds
    owners: Owners


class Trail:
    def __init__(self) -> None:
        self.log: list[Any] = []
        self.start(Curtain())

    def start(self, curtain: Curtain) -> None:
        self.log.clear()
        self._curtain = curtain
        self.entry = self.lines = self.entry_at_last_line = 0
        self.faces: tuple[Face, ...] = ()
        """Those of the last throw. The narrator keeps them and `entry` up to date."""
        self.line: Line | None = None
        self.last_throws: Grounds = ()
        """The last one, or else those that have been added to a score since."""
        self._operands: list[tuple[Any, int]] = []
        """Those of the comparisons under way, each with the length of the log after it."""
        self._last_test: Tested | None = None
        self._seen: dict[int, tuple[int, Dealt]] = {}
        self._in_state: dict[tuple[str, int], tuple[Any, Grounds]] = {}

    def hooks(self) -> dict[str, Any]:
        names = (name for name in vars(Trail) if name[0] != "_" and name not in ("start", "hooks", "saw"))
        return {f"trail_{name}": getattr(self, name) for name in (*names, "log")} | {"trail_mark": self.log.__len__}

    def saw(self, deck: Deck, card: int) -> None:
        self._seen[id(deck.cards[card])] = self.entry, Dealt(deck, card)

    def take(self, mark: int) -> Grounds:
        taken: Grounds = ()
        if len(self.log) > mark:
            taken = tuple(self.log[mark:][-MOST_EVIDENCE:])
            del self.log[mark:]
        return (*taken, Secret(self._curtain.behind)) if self._curtain.behind else taken

    def recall(self, grounds: Grounds, value: Any) -> Any:
        if grounds and isinstance(grounds[-1], Secret):
            self._curtain.behind |= grounds[-1].owners
        self.log += grounds
        return value

    def handed(self, path: Path, *marked: Any) -> tuple[Any, ...]:
        """The arguments of a call, each after its mark, as the callee takes them."""
        grounds = [self.take(mark) for mark in marked[-2::-2]]
        return (*marked[1::2], path, *reversed(grounds))

    def assembled(self, *marked: Any) -> tuple[Any, ...]:
        grounds = [self.take(mark) for mark in marked[-2::-2]]
        self.log.append(Parts(tuple(reversed(grounds))))
        return marked[1::2]

    def given(self, mark: int, path: Path, base: Path | None, value: Any) -> Any:
        """A result also stands on the forks that led to it. A caller that keeps no trail passes no `base`."""
        if base is None:
            del self.log[mark:]
        elif path is not base:
            self.log[mark:mark] = _guards(path, base)
        return value

    def changed(self, mark: int, path: Path, base: Path | None) -> Grounds:
        """For a local that takes a new value."""
        self.log[mark:mark] = _guards(path, base)
        return self.take(mark)

    def keep(self, mark: int, state: str, owner: object, value: Any) -> None:
        self._in_state[state, id(owner)] = value, tuple(each for each in self.take(mark) if each is not CHOSEN)

    def kept(self, state: str, owner: object, value: Any) -> Any:
        """A correction may have changed the state since."""
        known, grounds = self._in_state.get((state, id(owner)), (None, ()))
        return self.recall(grounds if known == value else (), value)

    # Where evidence starts.

    def thrown(self, dice: Dice, value: Any) -> Any:
        self.last_throws = (Thrown(self.entry, dice, value, (dice, self.faces)),)
        self.log += self.last_throws
        return value

    def scored(self, mark: int) -> None:
        grounds = self.take(mark)
        self.last_throws = tuple(each for each in grounds if isinstance(each, Thrown)) or self.last_throws

    def dealt(self, mark: int, face: Any) -> Any:
        del self.log[mark:]
        if seen := self._seen.get(id(face)):
            self.log.append(Read(*seen, face, seen[1].deck.layout))
        return face

    def rated(self, read: Callable[..., Any], owner: Player | Side, field: Field) -> Any:
        value = read(owner, field)
        self.log.append(Read(0, owner, value, field.type, (field,)))
        return value

    def in_cell(self, read: Callable[..., Any], owner: Player | Side, field: Field, mark: int, key: Any) -> Any:
        value, column = read(owner, field, key), getattr(owner, field.attribute)
        self._enter(Read(0, owner, column, field.type, (field,)), column, key, self.take(mark))
        return value

    def looked_up(
        self, look_up: Callable[..., Any], subject: Subject, mark: int, column: Column, key_mark: int, key: Any
    ) -> Any:
        value, keys, grounds = look_up(subject, column, key), self.take(key_mark), self.take(mark)
        reads = [each for each in grounds if isinstance(each, Read) and isinstance(present(each.type), ColumnOf)]
        self.log += (each for each in _changing_row(grounds, key, value) if not isinstance(each, Read))
        self._enter(reads[-1] if reads else Read(0, subject, column, ColumnOf(subject.type)), column, key, keys)
        return value

    def _enter(self, read: Read, column: Column, key: Any, keys: Grounds) -> None:
        """A column that a rule has changed may differ from the card, which is what `read` holds."""
        kind, printed = present(read.type), read.value if key in (read.value or ()) else column
        assert isinstance(kind, ColumnOf)
        at = next(at for at, (rolls, _) in enumerate(printed.rows) if key in rolls)
        place = printed.places[at] if printed.places else None
        self._row(read, Row(key, keys, printed.rows[at][0], place, printed[key], kind.item, printed), column[key])

    def _row(self, read: Read, row: Row, counted: Any = UNSET) -> None:
        is_chart = isinstance(read.holder, Subject) and not read.fields
        entry = max((each.entry for each in by_chance(row.grounds)), default=0)
        is_quiet = isinstance(read.holder, Subject) and read.holder.quiet
        if is_chart and not isinstance(present(row.type), Record) and (is_quiet or not entry):
            # The chart only translates, so what it was entered with is what counts.
            self.log += row.grounds
        else:
            entry, card = entry or read.entry, read.card or read.row
            self.log.append(Read(entry, read.holder, row.value, row.type, read.fields, row, read.parts, card, counted))

    def charted(self, subject: Subject, keys: Grounds, key: Any, value: Any, grounds: Grounds) -> Grounds:
        """For a chart of formulas. `grounds` are those of the row's own."""
        if subject.quiet or not by_chance(keys):
            return grounds
        mark, place = len(self.log), subject.row_places.get(key)
        rolls = [each for each, where in subject.row_places.items() if where == place]
        self._row(Read(0, subject, None, subject.type), Row(key, keys, rolls, place, value, subject.type))
        return self.take(mark)

    def on_board(self, subject: Subject, keys: Grounds, key: Any, path: Path) -> Path:
        grounds = _as_condition(self.charted(subject, keys, key, None, ()), True)
        fork = Fork(subject.name, (subject.row_places.get(key, subject.place),), (False, False))
        return self._frame(path, fork, (grounds,), True) if grounds else path

    def overruled(self, name: str, place: Place, label: str, grounds: Grounds, value: Any) -> Any:
        self.log += (*grounds, Overruled(name, place, self.entry, label))
        return value

    def modified(self, mark: int, name: str, place: Place, grounds: Grounds, before: Any, after: Any) -> None:
        """A rating that was given whole counts as the result, and takes the place of any that the modifier read."""
        given = [each for each in grounds if isinstance(each, Read) and not each.is_card_number]
        if given and all(each.counted == before and each == given[0] for each in given):
            grounds = (*(each for each in grounds if each not in given), given[0]._replace(changed_to=after))
            self.log[mark:] = [each for each in self.log[mark:] if not isinstance(each, (Read, Parts))]
        self.log[mark:mark] = (*grounds, Overruled(name, place, self.entry, "", before))

    def named(self, name: str, value: Any) -> Any:
        self.log.append(Named(name, value))
        return value

    def behind(self) -> Owners:
        return self._curtain.behind

    def chosen(self, behind: Owners, mark: int, answer: Any) -> Any:
        """A coach may move a roll, and it is still that roll. What he looked at in choosing is his own affair."""
        self._curtain.behind = behind
        grounds = self.take(mark)
        if type(answer) in (int, float):
            self.log += (each for each in grounds if isinstance(each, Thrown))
        if answer is not None and answer is not False:
            self.log.append(CHOSEN)
        return answer

    # What operations make of it.

    def narrowed(self, record: Record, at: int, mark: int, value: Any) -> Any:
        field = record.fields[at]
        for each in _changing_part(self.take(mark), record, at, value):
            if isinstance(each, Thrown) and record.is_throw and len(each.dice.parts) == len(record.fields):
                self.log.append(each._replace(dice=each.dice.parts[at], value=each.value[at], path=(*each.path, at)))
            elif isinstance(each, Read) and present(each.type) is record and each.value is not None:
                self.log.append(_part_of(each, at, field, value))
            elif isinstance(each, Parts):
                self.log += each.grounds[at] if len(each.grounds) == len(record.fields) else ()
            else:
                self.log.append(each)
        return value

    def operand(self, value: Any) -> Any:
        self._operands.append((value, len(self.log)))
        return value

    def compared(self, rule: str, sign: str, left_type: Type, right_type: Type, mark: int, held: bool) -> bool:
        (right, _), (left, middle) = self._operands.pop(), self._operands.pop()
        both = self.log[mark:]
        del self.log[mark:]
        for each in both:
            if type(each) is not Named:
                break
        else:
            return held
        one, other = (left, left_type, tuple(both[: middle - mark])), (right, right_type, tuple(both[middle - mark :]))
        if by_chance(other[2]) and _claim(other[2]) > _claim(one[2]):
            one, other, sign = other, one, _MIRRORED.get(sign, "")
        is_for_none = one[0] is None or other[0] is None
        if (sources := by_chance(one[2])) and not (is_for_none and is_roll(sources[-1])):
            entry, last = max(each.entry for each in sources), self._last_test
            before = last.left if last and (last.entry, last.made_in) == (entry, rule) else None
            self._last_test = Tested(entry, sign, held, *one, *other, rule, before)
            self.log.append(self._last_test)
        elif present(left_type) is not NUMBER or sign in _ORDERINGS:
            # It stands on whatever chose the operands. That two shots are both worth 3 says nothing of either.
            self.log += [test if test.is_inherited else test._replace(is_inherited=True) for test in tests_in(both)]
            self.log += [each for each in both if isinstance(each, Overruled)]
            if CHOSEN in both and (held or is_for_none):
                self.log.append(CHOSEN)
            second = _rating_in(other[2]) if sign in _ORDERINGS else None
            if second and (first := _rating_in(one[2])) and first.holder is not second.holder:
                self.log.append(Contest(sign, held, one[0], first, other[0], second))
        return held

    def alike(self, mark: int, held: bool) -> bool:
        grounds = self.take(mark)
        self.log += (test._replace(sign="alike") for test in tests_in(_as_condition(grounds, held)))
        return held

    def next_operand(self, neutral: bool) -> bool:
        self.log.append(_NEXT_OPERAND)
        return neutral

    def joined(self, settling: bool, mark: int, value: Any) -> Any:
        """An `and` that fails, or an `or` that holds, stands on its last operand alone."""
        grounds = self.log[mark:]
        if bool(value) == settling and _NEXT_OPERAND in grounds:
            grounds = grounds[len(grounds) - grounds[::-1].index(_NEXT_OPERAND) :]
        self.log[mark:] = [each for each in grounds if each is not _NEXT_OPERAND]
        return value

    def sifted(self, mark: int, held: bool) -> bool:
        """For the condition of a formula's choice."""
        if len(self.log) > mark:
            self.log += _as_condition(self.take(mark), held)
        return held

    def tried(self, mark: int, held: bool) -> bool:
        """For the condition of a step."""
        self.log.append(_Condition(_as_condition(self.take(mark), held)) if len(self.log) > mark else _GROUNDLESS)
        return held

    def entered(self, fork: Fork, has_held: bool, mark: int, path: Path) -> Path:
        conditions = [each.grounds for each in self.log[mark:] if isinstance(each, _Condition)]
        del self.log[mark:]
        return self._frame(path, fork, tuple(conditions), has_held) if any(conditions) else path

    def looping(self, path: Path) -> Path:
        return self._frame(path, None, (), False)

    def _frame(self, path: Path, fork: Fork | None, conditions: tuple[Grounds, ...], has_held: bool) -> Frame:
        return Frame(path, fork, conditions, has_held, self.lines, self._curtain.behind)

    def telling(
        self,
        rule: str,
        place: Place,
        path: Path,
        actor: Player | Side | None,
        actor_grounds: Grounds,
        *numbers: Grounds,
    ) -> None:
        number_grounds = sum(numbers, ())
        secrets = (each.owners for each in (*actor_grounds, *number_grounds) if isinstance(each, Secret))
        self.line = Line(rule, place, path, actor, actor_grounds, number_grounds, self._curtain.behind.union(*secrets))


def _part_of(whole: Read, at: int, field: Field, counted: Any) -> Read:
    entry, holder, value, _, fields, row, parts, card, changed_to = whole
    fields, parts = (fields, (*parts, field)) if row is not None and entry > 0 else ((*fields, field), parts)
    changed_to = UNSET if changed_to is UNSET else counted
    return Read(entry, holder, value[at], field.type, fields, row, parts, card, changed_to)


def _changing_part(grounds: Grounds, record: Record, at: int, part: Any) -> Grounds:
    """Without the modifiers that changed only other parts of the record."""
    kept: Grounds = ()
    for each in reversed(grounds):
        if isinstance(each, Overruled) and isinstance(each.before, tuple) and len(each.before) == len(record.fields):
            part, after = each.before[at], part
            kept = kept if part == after else (each._replace(before=part), *kept)
        else:
            kept = (each, *kept)
    return kept


def _changing_row(grounds: Grounds, key: Any, reading: Any) -> Grounds:
    """Without the modifiers that changed only other rows of the column."""
    kept: Grounds = ()
    for each in reversed(grounds):
        if isinstance(each, Overruled) and isinstance(each.before, Column) and key in each.before:
            reading, after = each.before[key], reading
            if reading == after:
                continue
        kept = (each, *kept)
    return kept


def _claim(grounds: Grounds) -> tuple[bool, int]:
    """How well an operand would serve as the roll of a comparison."""
    return max(((is_roll(each), each.entry) for each in by_chance(grounds)), default=(False, 0))


def _rating_in(grounds: Grounds) -> Read | None:
    return next((each for each in grounds if isinstance(each, Read) and isinstance(each.holder, (Player, Side))), None)


def _as_condition(grounds: Grounds, held: bool) -> Grounds:
    """A card or a roll that is itself the condition counts as a test. The ratings beside it are of no interest."""
    kept = [each for each in grounds if isinstance(each, _OF_CONDITIONS)]
    if sources := by_chance(grounds):
        last = sources[-1]
        is_flag = isinstance(last, Read) and present(last.type) is FLAG
        kind = last.type if isinstance(last, Read) else NUMBER
        return Tested(last.entry, "", last.value if is_flag else held, last.value, kind, tuple(sources)), *kept
    return tuple(kept)


def _guards(path: Path, base: Path | None) -> Grounds:
    """What the forks from `base` down to `path` turned on, from the outermost in."""
    guards: Grounds = ()
    while isinstance(path, Frame) and path is not base:
        conditions = path.conditions[-1:] if path.has_held else path.conditions
        guards, path = (*(each for condition in conditions for each in condition), *guards), path.outer
    return guards
