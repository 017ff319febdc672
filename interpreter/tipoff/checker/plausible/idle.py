"""Finds rules that can have no effect on a game: nothing sets them off, or reads what they change."""

from collections.abc import Iterator

from tipoff.checker.calls import Chart
from tipoff.checker.plausible import bounds
from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding, Place
from tipoff.ir import tree
from tipoff.ir.flow import in_play
from tipoff.ir.tree import Routine
from tipoff.model.types import Field
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import TRIGGERS, hosts_of

_WHAT_ELSE = "If an option uses it, name that under `requires:`."


def idle_rules(review: Review) -> Iterator[Finding]:
    checker = review.checker
    if checker.is_glance or not any(map(review.is_house_rule, (each.place for each in checker.book.definitions))):
        return
    roots = [checker.entries["game"], *(each.start for each in checker.states)]
    played = _reached(review, roots)
    # The table and the reports use some things that no game does.
    shown = _reached(review, [*roots, *review.numbers.origins.entries])
    yield from _idle_reactions(review, played, shown)
    yield from _idle_modifiers(review, shown)
    for target, place in checker.book.targets:
        if review.is_house_rule(place) and _is_unreached(review, target, shown):
            problem = f"These rules never use `{target.name}`, so changing it does nothing."
            yield doubt(place, "no-effect", f"{problem} {_WHAT_ELSE}", subject=target.name)


def _reached(review: Review, roots: list[Routine]) -> set[object]:
    """All that they call and look up, but for what lies behind a condition that cannot hold."""
    numbers, waiting = review.numbers, list(roots)
    reached: set[object] = set(roots)
    while waiting:
        for site in numbers.origins.uses[waiting.pop()]:
            used = _identity(site.expr)
            if used not in reached and all(numbers.of(guard).high for guard in site.guards):
                reached.add(used)
                if isinstance(used, Routine):
                    waiting.append(used)
    return reached


def _identity(used: object) -> object:
    """A chart of constants is copied to wherever it is named, and only its column stays the same."""
    if isinstance(used, tree.Call):
        return used.routine
    return id(used.value) if isinstance(used, tree.Const) else used


def _is_unreached(review: Review, target: Definition, shown: set[object]) -> bool:
    is_run = target.kind in ("value", "play", "decision", "event", "chart")
    meaning = _meaning_now(review, target) if is_run else None
    meaning = meaning.content if isinstance(meaning, Chart) else meaning
    return isinstance(meaning, Routine | tree.Const) and _identity(meaning) not in shown


def _meaning_now(review: Review, target: Definition) -> object:
    """That of the definition which now stands in the target's place, if one does."""
    standing = (each for each in review.checker.book.called(target.name) if each.original is target.original)
    return next((review.checker.meaning(each, object) for each in standing), None)


def _idle_reactions(review: Review, played: set[object], shown: set[object]) -> Iterator[Finding]:
    """One that names several events is idle only if none of them comes."""
    book = review.checker.book
    for reaction in review.in_house_rules("reaction"):
        names = [(name, kind) for key, kind in TRIGGERS.items() for name in reaction.body.scalars(key)]
        hosts = {_meaning_now(review, each) for each in hosts_of(book, reaction)}
        if not hosts & played:
            name, kind = names[0]
            verb = "announce" if kind == "event" else "run"
            but = " unless someone calls for it at the table" if hosts & shown else ""
            problem = f"These rules never {verb} `{name.text}`{but}, so this never runs."
            yield doubt(name.place, "no-effect", f"{problem} Name another {kind}. {_WHAT_ELSE}", subject=name.text)


def _idle_modifiers(review: Review, shown: set[object]) -> Iterator[Finding]:
    checker = review.checker
    decisive = {each.routine for each in in_play(checker.entries["game"]) if isinstance(each, tree.Call)}
    ratings = {routine: field for field, routine in checker.ratings.items()}
    hosts: dict[Place, list[Routine]] = {}
    for routine in {*review.numbers.origins.routines, *ratings}:
        for step in tree.steps_in(routine.body):
            if isinstance(step, tree.Note) and step.subject.kind == "modifier":
                hosts.setdefault(step.place, []).append(routine)
    for modifier in review.in_house_rules("modifier"):
        changed, name = hosts.get(modifier.place, []), modifier.body.scalars("changes")[0]
        # A rating that no rule reads has a warning of its own.
        if not changed or any(ratings[each] not in checker.ratings_read for each in changed if each in ratings):
            continue
        is_deceptive = all(
            each not in decisive and _looks_decisive(review, ratings.get(each, each)) for each in changed
        )
        if not shown.intersection(changed):
            problem = f"These rules never read `{name.text}` in a game, so changing it does nothing."
            yield doubt(name.place, "no-effect", f"{problem} {_WHAT_ELSE}", subject=name.text)
        elif is_deceptive and not review.says(name.place, ["coach", "coaches", "coaching"]):
            problem = f"No roll is read against `{name.text}`: it only guides the automatic coach, or is shown."
            mend = "Change the rating that the dice read, or if the coach is meant, say so in the title."
            yield doubt(name.place, "no-effect", f"{problem} {mend}", subject=name.text)


def _looks_decisive(review: Review, target: Field | Routine) -> bool:
    if isinstance(target, Field):
        return target.is_on_paper
    return target.kind == "value" and review.numbers.of_routine(target).unit in (bounds.CHANCE, bounds.PERCENT)
