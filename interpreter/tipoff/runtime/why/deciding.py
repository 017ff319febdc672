"""Picks, from all that led to a line, the few tests that a person would give as its reason.

The search starts at the innermost fork and works outwards. A fork decides if something came up there, or if the score
hung on it. One at which nothing happened, such as a block that was not made, is passed over.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tipoff.errors import Place
from tipoff.model.ranges import EMPTY, Range
from tipoff.model.reasons import Subject
from tipoff.model.secrets import Owners
from tipoff.model.types import NUMBER, Labels, present
from tipoff.runtime.sides import Side
from tipoff.runtime.why.evidence import (
    CHOSEN,
    Contest,
    Dealt,
    Fork,
    Frame,
    Grounds,
    Overruled,
    Path,
    Read,
    Tested,
    Thrown,
    by_chance,
    cells_of,
    reading_of,
    rolls_in,
    tests_in,
    which_roll,
)
from tipoff.runtime.why.trail import Line

MOST_TESTS = 3


@dataclass(frozen=True)
class Verdict:
    tests: list[Tested]
    """In the order that they were made."""
    deciding: Tested
    rule: str
    place: Place
    owners: Owners
    """Whose secrets it stands on."""
    overruled: Sequence[Overruled] = ()
    contest: Contest | None = None
    """The one that picked whom the line is about."""


@dataclass(frozen=True)
class _Turn:
    """What one fork turned on."""

    tests: list[Tested]
    came_up: bool
    is_for_score: bool
    overruled: list[Overruled]
    frame: Frame
    fork: Fork
    place: Place


def decide(line: Line, has_scored: bool, lines: int, since: int, last_throws: Grounds) -> Verdict | None:
    """`lines` have been said so far, and the last of them came after entry `since`."""
    turns = list(_turns(line.path, lines, since))
    owners = line.owners.union(*(turn.frame.owners for turn in turns))
    if has_scored:
        # How a score was made does not explain that it was made, where one roll settled both.
        outer_entries = [{each.tests[-1].entry for each in turns[at + 1 :]} for at in range(len(turns))]
        pairs = zip(turns, outer_entries, strict=True)
        turns = [turn for turn, outer in pairs if not (turn.fork.always_scores and turn.tests[-1].entry in outer)]
    at = next((at for at, turn in enumerate(turns) if turn.came_up or turn.is_for_score or has_scored), len(turns))
    passed_over = [turn.tests[-1] for turn in turns[:at][:1]]
    if at == len(turns):
        if turns and turns[0].frame.lines == lines and not turns[0].tests[-1].is_inherited:
            return Verdict(passed_over, passed_over[0], turns[0].fork.rule, turns[0].place, owners)
        bare = _as_tests(last_throws)[-1:] if has_scored else []
        # That a card named a player is no reason for whatever is said of him next.
        named = [
            test for test in _as_tests(line.actor_grounds)[-1:] if isinstance(line.actor, Side) or not _is_drawn(test)
        ]
        spares = passed_over + named + _as_tests(line.number_grounds)[-1:] + bare
        fresh = next((test for test in spares if test.entry > since), None)
        return fresh and Verdict([fresh], fresh, line.rule, line.place, owners)
    turn = turns[at]
    lead = _lead(turn, turns[at + 1 :])
    had_no_chance = turn.tests[-1].right == EMPTY and bool(cells_of(turn.tests[-1]))
    own = lead if lead and had_no_chance else turn.tests
    tests = [*lead] if own is lead else [*lead, *own]
    held = [test for test in tests_in(line.number_grounds) if test.held]
    naming = [test for test in _as_tests(line.actor_grounds) if reading_of(test) or cells_of(test)]
    for later in (*passed_over, *naming[-1:], *held[-1:]):
        if later.entry > max(test.entry for test in tests) and len(tests) < MOST_TESTS:
            tests.append(later)
    contests = [each for each in line.actor_grounds if isinstance(each, Contest)]
    contest = next((each for each in contests[-1:] if line.actor in (each.first.holder, each.second.holder)), None)
    return Verdict(tests, own[-1], turn.fork.rule, turn.place, owners, turn.overruled, contest)


def _lead(turn: _Turn, outer: list[_Turn]) -> list[Tested]:
    """What came before, if the deciding test would not be understood alone."""
    if not any(map(_is_on_a_card, turn.tests)):
        found = next((each for each in outer if each.came_up or each.is_for_score), None)
        if found is None:
            return []
        is_plain = any(_is_on_a_card(test) or reading_of(test) for test in found.tests)
        return found.tests[-1:] if is_plain else []
    if not turn.came_up and outer:
        read = reading_of(outer[0].tests[-1])
        return outer[0].tests[-1:] if read and read.row and read.fields else []
    return []


def _is_on_a_card(test: Tested) -> bool:
    reads = [reading_of(test), *cells_of(test)]
    return any(read and (read.fields or not isinstance(read.holder, Subject)) for read in reads)


def _is_drawn(test: Tested) -> bool:
    return any(isinstance(each, Read) and isinstance(each.holder, Dealt) for each in by_chance(test.lefts))


def _as_tests(grounds: Grounds) -> list[Tested]:
    """The tests behind a value, and the rolls and cards that it was taken from, with the latest last."""
    sources = by_chance(grounds)
    taken = [Tested(each.entry, "", True, each.value, each.type, (each,)) for each in sources if isinstance(each, Read)]
    if thrown := [each for each in sources if isinstance(each, Thrown)]:
        taken.insert(0, Tested(max(each.entry for each in thrown), "", True, thrown[-1].value, NUMBER, tuple(thrown)))
    return sorted([*taken, *tests_in(grounds)], key=lambda test: (test.entry, test.held))


def _turns(path: Path, lines: int, since: int) -> Iterator[_Turn]:
    """As far out as a coach's choice. What was rolled outside a loop explains only the first line within it."""
    is_in_loop = False
    while isinstance(path, Frame):
        frame, path = path, path.outer
        if frame.fork is None:
            is_in_loop = True
        elif is_in_loop and frame.lines < lines:
            return
        elif turn := _turn(frame, frame.fork, since):
            yield turn
        elif CHOSEN in frame.conditions[-1] and (frame.has_held or len(frame.conditions) == 1):
            return


def _turn(frame: Frame, fork: Fork, since: int) -> _Turn | None:
    best = {at: _best(tests) for at, condition in enumerate(frame.conditions) if (tests := tests_in(condition))}
    last = len(frame.conditions) - 1
    is_taken = frame.has_held and last in best
    if is_taken:
        telling = for_score = [last]
    elif frame.has_held and CHOSEN in frame.conditions[last]:
        return None
    else:
        telling = [at for at, test in best.items() if _came_up(test)]
        for_score = [at for at in best if fork.may_score[at]]
    if not best:
        return None
    at = (telling or for_score or list(best))[-1]
    test, condition = best[at], frame.conditions[at]
    # A mark that a card does not carry explains little, and nothing once that card has had its line.
    is_unmarked = not telling and reading_of(test) is not None
    if is_unmarked and (frame.has_held or test.entry <= since or not (for_score or len(best) > 1)):
        return None
    # Nor does a number that an old roll was not.
    if test.sign == "==" and not (test.held or telling) and test.entry <= since:
        return None
    beside = [each for each in tests_in(condition) if _stands_beside(each, test, is_taken, since)]
    changes = [each for each in (*condition, *test.lefts) if isinstance(each, Overruled) and each.entry >= test.entry]
    changes += [each._replace(label="") for each in _changes_to_ratings(test) if each not in changes]
    return _Turn([*beside[-1:], test], bool(telling), bool(for_score), changes, frame, fork, fork.places[at])


def _stands_beside(other: Tested, test: Tested, is_taken: bool, since: int) -> bool:
    """Whether the same condition also turned on this test, of another die."""
    if other.is_inherited or other is test or other.entry > test.entry or _die(other) in ([], _die(test)):
        return False
    if other.entry == test.entry and is_taken and other.held and cells_of(other):
        return True
    return other.made_in == test.made_in and other.held == test.held and other.entry > min(since, test.entry - 1)


def _changes_to_ratings(test: Tested) -> list[Overruled]:
    """Those behind what the roll needed, and behind what was added to it, however long before they were made."""
    changes = [each for each in test.rights if isinstance(each, Overruled)]
    if any(isinstance(each, Read) and each.counted != each.value for each in test.lefts):
        changes += [each for each in test.lefts if isinstance(each, Overruled) and each.before is not None]
    return changes


def _came_up(test: Tested) -> bool:
    read = reading_of(test)
    if read is None or test.is_inherited:
        return test.held and not test.is_inherited
    return read.value is True or isinstance(present(read.type), Labels)


def _die(test: Tested) -> list[tuple[int, object]]:
    rolls = [] if reading_of(test) else rolls_in(test.lefts)
    return [which_roll(each) for each in rolls]


def _best(tests: list[Tested]) -> Tested:
    """A condition's last test of its last roll. If that roll missed several ranges of one rating, they are joined."""
    last: Tested = max(reversed(tests), key=lambda test: test.entry) if tests[-1].is_inherited else tests[-1]
    if last.held or not _die(last):
        return last
    same = [test for test in tests if _die(test) == _die(last) and not test.held]
    ranges = [test for test in same if test.sign == "in" and isinstance(test.right, Range)]
    if not ranges:
        return same[-1] if same[-1].sign != "==" else same[0]
    first = ranges[0]
    rating = [(each.holder, each.fields[:1]) for each in cells_of(first)]
    beside = [test for test in ranges if [(each.holder, each.fields[:1]) for each in cells_of(test)] == rating]
    rights = tuple(each for test in beside for each in test.rights)
    return first._replace(right=Range(roll for test in beside for roll in test.right), rights=rights)
