"""Works out what is being asked about: a chart, a deck, a card's column, a formula or a play."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from tipoff.api.charts import rows_of
from tipoff.backends.python.compiler import compile_for_cards
from tipoff.backends.python.machine import Machine
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import open_formula
from tipoff.checker.ordinary_dice import is_ordinary
from tipoff.checker.signatures import giving
from tipoff.checker.situations import check_situation, read_situation, refuse_slots
from tipoff.errors import FileError, Hint, Message, Place, TipoffError, did_you_mean
from tipoff.ir.tree import Attribute, Expr, Part, Routine
from tipoff.loader.rules import Rules, load_rules, open_shelf
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.notation import print_number, print_value
from tipoff.model.ranges import Range
from tipoff.model.types import NOTHING, ColumnOf, Field, Record, Type, present
from tipoff.odds.paths import Outcome, follow
from tipoff.odds.unseen import seen
from tipoff.ruleset.book import Definition

_TYPED = Place("")
"""The place of whatever was typed, and so is in no file."""


@dataclass(frozen=True)
class Setting:
    """Everything that says where a question is asked."""

    rules: str
    away: str | None = None
    home: str | None = None
    cards: str | None = None
    situation: str | None = None
    changes: tuple[str, ...] = ()
    neutral: bool = False


@dataclass(frozen=True)
class Row:
    result: str
    chance: Fraction
    rolls: str = ""
    event: str = ""


@dataclass
class Odds:
    title: str
    rows: list[Row]
    unresolved: Fraction = field(default_factory=Fraction)
    hint: str = ""
    notes: list[str] = field(default_factory=list)


def work_out(question: str, setting: Setting, to_the_end: bool, most_paths: int) -> Odds:
    shelf = open_shelf(setting.rules)
    usual = shelf.team_files(setting.cards)
    named = [shelf.find_team(team, setting.cards) if team else None for team in (setting.away, setting.home)]
    spare = iter([path for path in usual if path not in named] * 2)
    paths = [path or next(spare, None) for path in named]
    # A team that only fills the other side has no say in the options.
    rules = load_rules(setting.rules, list(filter(None, named if any(named) else paths)))
    return replace(_answer(question, setting, rules, paths, to_the_end, most_paths), notes=rules.notes)


def _answer(
    question: str, setting: Setting, rules: Rules, paths: list[Path | None], to_the_end: bool, most_paths: int
) -> Odds:
    shelf = rules.shelf
    checker, name = rules.checked.checker, question.partition(".")[0]
    for definition in reversed(checker.book.called(name)):
        if definition.kind == "chart" and name == question:
            return _chart(checker, definition)
        if definition.kind == "deck":
            return _deck(rules, question)
    if re.fullmatch(r"\w+", question) and not checker.book.called(question) and not is_ordinary(question):
        rolled = [each.name for each in checker.book.of_kind("chart", "deck", "dice", "play")]
        message = f"There is no chart, deck, dice or play called `{question}`.{did_you_mean(question, rolled)}"
        raise TipoffError(message, Hint("see_charts", rules=setting.rules))
    if paths[0] is None or paths[1] is None:
        raise TipoffError("These rules come with no cards, so this needs two team files.", Hint("name_sides"))
    files = {"away": shelf.team_file(paths[0]), "home": shelf.team_file(paths[1])}
    try:
        return _at_the_table(question, setting, rules, files, to_the_end, most_paths)
    except FileError as error:
        if typed := [finding.message for finding in error.findings if finding.place.file == _TYPED.file]:
            raise TipoffError(" ".join(typed)) from None
        raise


def _chart(checker: Checker, definition: Definition) -> Odds:
    rows = rows_of(checker, definition)
    if rows.chances is None:
        keys = "roll 2d6 + 1, COLUMN" if rows.columns else "roll 2d6 + 1"
        mend = f'Say what it is read with, as in "{definition.name}[{keys}]".'
        raise TipoffError(f"`{definition.name}` has no dice of its own, so it has no odds. {mend}")
    columns = {f"column {heading}": column for heading, column in rows.columns.items()} or {"": rows}
    found = [
        Row(text, rows.chance(rolls), rows.printed(rolls), heading)
        for heading, column in columns.items()
        for text, rolls in column.by_result().values()
    ]
    return Odds(f"{definition.name}, on {definition.body.text('roll')}", found)


def _deck(rules: Rules, question: str) -> Odds:
    name, *sections = question.split(".")
    deck = next(each for each in compile_for_cards(rules.checked).decks if each.name == name)
    values: list[Any] = deck.cards
    kind: Type = deck.layout
    for section in sections:
        record = present(kind)
        fields = record.fields if isinstance(record, Record) else []
        found = next((each for each in fields if section in (each.name, each.printed)), None)
        if found is None:
            mend = did_you_mean(section, (each.name for each in fields))
            raise TipoffError(f"These cards have no `{section}`.{mend}")
        values, kind = [value and value[fields.index(found)] for value in values], found.type
    counts = Counter(print_value(value, kind) for value in values)
    rows = [Row(text, Fraction(count, len(values))) for text, count in counts.most_common()]
    return Odds(f"{question}, over its {len(values)} cards", rows)


def _check_question(checker: Checker, question: str) -> tuple[Routine, Field | None]:
    """The routine that asks it and, if it is about a column of a card, that field."""
    kinds = {each.kind for each in checker.book.called(question)}
    if "play" in kinds:
        text = f"{question}()"
    elif "dice" in kinds or is_ordinary(question):
        text = f"roll {question}"
    else:
        text = question
    scope = Scope(checker, Routine("question", "the question", _TYPED, acts=True), may_act=True)
    reader = open_formula(scope, Scalar(text, _TYPED))
    asked: Expr = reader.check(reader.parse("formula"))
    modified = (field for field, rating in checker.ratings.items() if rating is getattr(asked, "routine", None))
    column = asked.field if isinstance(asked, Attribute) else next(modified, None)
    if isinstance(asked, Part) and isinstance(holder := asked.args[0].type, Record):
        column = holder.fields[asked.index]
    if isinstance(record := asked.type, Record):
        columns = {at: each for at, each in enumerate(record.fields) if isinstance(each.type, ColumnOf)}
        if len(columns) > 1:
            choices = " or ".join(f"`{question}.{each.name}`" for each in columns.values())
            raise TipoffError(f"`{question}` has more than one column. Ask about {choices}.")
        if columns:
            at, column = columns.popitem()
            asked = Part(column.type, _TYPED, (asked,), at)
    return giving(scope, asked), column if column and column.dice and isinstance(asked.type, ColumnOf) else None


def _typed_changes(changes: tuple[str, ...]) -> Mapping:
    pairs = []
    for change in changes:
        if not (match := re.fullmatch(r"\s*([^=]+?)\s*=\s*(.+?)\s*", change)):
            raise TipoffError(f"`{change}` needs a name and a value.", Hint("set_state"))
        pairs.append((Scalar(match[1], _TYPED), Scalar(match[2], _TYPED)))
    return Mapping(tuple(pairs), _TYPED)


def _at_the_table(
    question: str, setting: Setting, rules: Rules, files: dict[str, Mapping], to_the_end: bool, most_paths: int
) -> Odds:
    checker = rules.checked.checker
    before = read_situation(Path(setting.situation), rules.selection) if setting.situation else _typed_changes(())
    after = _typed_changes(setting.changes)
    refuse_slots(checker, before)
    refuse_slots(checker, after, only_ratings=True)
    entries = {"before": check_situation(checker, before, files), "after": check_situation(checker, after, files)}
    entries["question"], column = _check_question(checker, question)
    checker.findings.stop_on_errors()
    machine = Machine(rules.program("explained", entries))
    sides = machine.set_up(rules.team(files["away"], machine), rules.team(files["home"], machine), setting.neutral)
    machine.use_any_dice()
    for entry in ("before", "ready", "after"):
        machine.run(entry)
    title, kind = f"{question}, with {sides[0].id} at {sides[1].id}", entries["question"].returns
    if column and column.dice and isinstance(kind, ColumnOf):
        return Odds(f"{question}, on {column.dice.name}", _column_rows(machine.run("question"), column, kind.item))
    scores = [machine.run("score", side) for side in sides]
    stops_at_first_line = kind is NOTHING and not to_the_end

    def play() -> Outcome:
        result = machine.run("question")
        if kind is not NOTHING and not machine.was_cut_short:
            return "", print_value(seen(result), kind)
        gains = [(side.id, seen(machine.run("score", side)) - score) for side, score in zip(sides, scores, strict=True)]
        scored = ", ".join(f"{name} {'+' if gain > 0 else ''}{print_number(gain)}" for name, gain in gains if gain)
        return "", scored or ("no score" if to_the_end else "nothing is announced")

    found = follow(machine, play, stops_at_first_line, most_paths)
    rows = [Row(words, chance, event=topic) for (topic, words), chance in found.chances.items()]
    hint = Message("This is the first thing announced.", Hint("follow_to_the_end")) if stops_at_first_line else ""
    return Odds(title, _in_order(rows), found.unresolved, hint)


def _column_rows(column: dict[int, Any], card_field: Field, kind: Type) -> list[Row]:
    assert card_field.dice is not None
    chances, rolls = card_field.dice.chances, dict[str, list[int]]()
    for roll in sorted(chances):
        rolls.setdefault(print_value(column[roll], kind), []).append(roll)
    return [
        Row(text, sum((chances[roll] for roll in own), Fraction()), Range(own).printed(card_field.digits))
        for text, own in rolls.items()
    ]


def _in_order(rows: list[Row]) -> list[Row]:
    """Numbers from low to high; anything else from likely to unlikely, with each event's lines together."""
    if all(re.fullmatch(r"-?\d+(\.\d+)?", row.result) for row in rows):
        return sorted(rows, key=lambda row: float(row.result))
    totals = {row.event: sum(each.chance for each in rows if each.event == row.event) for row in rows}
    return sorted(rows, key=lambda row: (-totals[row.event], row.event, -row.chance, row.result))
