"""Compiles a whole rule set, with play-by-play and explanation built in or left out."""

import ast
import marshal
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import SITUATION, Mode, Program
from tipoff.backends.python.routines import RoutineCompiler
from tipoff.backends.python.trail_plan import TrailPlan
from tipoff.backends.python.trailed_routines import TrailedCompiler
from tipoff.backends.python.unit import Unit
from tipoff.backends.wasm.layout import CannotLower
from tipoff.backends.wasm.module import lower_program
from tipoff.cards.finishing import finish
from tipoff.checker.conversions import AS_RANGE
from tipoff.checker.rules import CheckedRules
from tipoff.errors import Findings, Place, mistake
from tipoff.ir import tree
from tipoff.ir.build import call, literal, local, pass_on, reset
from tipoff.ir.flow import callees_first, calls_in, copied, expressions_reached
from tipoff.ir.operations import Function, Operator, Property, Walk
from tipoff.ir.optimize import passes
from tipoff.ir.overflow import reported_state_at_risk
from tipoff.ir.probing import GROUP, Probe, add_readings, add_setting, with_summary
from tipoff.ir.resume import resumable
from tipoff.ir.steering import blanked, steerable
from tipoff.ir.tree import Attribute, BuiltIn, Call, Const, Expr, Give, Helper, Op, Query, Routine, Stored, Var
from tipoff.model.at_the_table import TABLE
from tipoff.model.notation import holds_draft
from tipoff.model.types import NUMBER, PLAYER, SIDE, ListOf
from tipoff.runtime.failure import COMPILED


def compile_program(rules: CheckedRules, mode: Mode, extra: Mapping[str, Routine] | None) -> Program:
    pauses_before = rules.table.pauses_before if mode == "live" else None
    # Examples and odds, which bring entries of their own, ask for no sentences.
    has_trail = mode == "live" or (mode == "explained" and set(extra or ()) <= {SITUATION})
    return _compile(rules, mode, entries_of(rules, mode, extra), pauses_before=pauses_before, has_trail=has_trail)


def compile_endings(rules: CheckedRules) -> Program:
    """A fast program that can play on from a live game's checkpoint, by its entries `renew` and `resume`."""
    paused = rules.table.pauses_before
    extra = {"paused": rules.checker.entries[paused]} if paused else {"resume": rules.checker.entries["game"]}
    entries, steered = steerable(entries_of(rules, "fast", extra))
    answers = [state for states in steered.values() for state in states]
    program = _compile(rules, "fast", entries, pauses_before=paused and "paused", more_state=answers)
    program.steered = list(steered)
    return program


def compile_ordered(rules: CheckedRules) -> Program:
    """A fast program that keeps the entries of lineup orders."""
    orders = {title: rules.checker.entries[title] for title in rules.table.lineups.values()}
    return _compile(rules, "fast", entries_of(rules, "fast") | orders)


def compile_probed(rules: CheckedRules, probe: Probe) -> Program:
    """A fast program for measuring."""
    checker, entries = rules.checker, copied(entries_of(rules, "fast"))
    declared = {each.place: checker.meaning(each, tree.State) for each in checker.book.of_kind("state")}
    readings = add_readings(
        entries, rules.report, {name: declared[place] for name, place in probe.states}, probe.groups
    )
    entries["tally"] = with_summary(_tally(entries), entries.pop("summary"))
    setting = add_setting(entries, probe.varied, probe.settings) if probe.varied else None
    of_players = (name for name, per in readings.states.items() if per == "player")
    report = replace(rules.report, statistics=list(dict.fromkeys([*rules.report.statistics, *of_players])))
    program = _compile(replace(rules, report=report), "fast", entries, probe.watched, setting=setting)
    program.readings, program.summary = readings
    if probe.groups:
        program.player_card = replace(program.player_card, fields=[*program.player_card.fields, GROUP])
    return program


def entries_of(rules: CheckedRules, mode: Mode, extra: Mapping[str, Routine] | None = None) -> dict[str, Routine]:
    """The routines that a program of this mode is made of, before any pass."""
    checker = rules.checker
    place = checker.entries["score"].place
    start = Routine("start", "start", place, body=reset(list(checker.states), place), acts=True)
    entries = {**checker.entries, **(extra or {}), "start state": start, "tally": _tally(checker.entries)}
    if checker.is_from_first_release:
        entries = copied(entries, _as_first_released)
    if mode == "live":
        entries = copied(entries)
        for title in rules.table.followed:
            entries[title].followed_as += (title,)
    if mode != "fast":
        return entries
    # Nobody sits at a fast game, so what only a person could do must not cost it anything.
    entries = {title: each for title, each in entries.items() if title.split()[0] != TABLE}
    parts = expressions_reached(entries.values())
    drafts = {id(part.value): part.value for part in parts if isinstance(part, Const) and holds_draft(part.value)}
    if not drafts:
        return entries
    run = Machine(compile_for_cards(rules)).run
    cards = {key: finish(draft, run, checker.findings) for key, draft in drafts.items()}

    def finished(expr: Expr) -> Expr:
        return replace(expr, value=cards.get(id(expr.value), expr.value)) if isinstance(expr, Const) else expr

    return copied(entries, finished)


def _as_first_released(expr: Expr) -> Expr:
    """Release 1.0.0 rolled twice for a number that stood for a range, and a game that it stored has both rolls."""
    if isinstance(expr, Call) and expr.routine.name == AS_RANGE:
        return Helper(expr.type, expr.place, expr.args * 2, Function.STRETCH)
    return expr


def _compile(
    rules: CheckedRules,
    mode: Mode,
    entries: dict[str, Routine],
    watched: Collection[Place] = (),
    pauses_before: str | None = None,
    has_trail: bool = False,
    setting: tree.State | None = None,
    more_state: Sequence[tree.State] = (),
) -> Program:
    checker = rules.checker
    is_stored = checker.entries["game"].place.is_stored
    try:
        written, states = callees_first(entries.values()), list(checker.states)
        owners = _owners(written)
        at_risk = set() if is_stored else reported_state_at_risk(entries)
        if pauses_before:
            states += resumable(entries, pauses_before)
        if more_state:
            entries["start state"].body += blanked(more_state)
            states += more_state
        if mode == "fast":
            *_, entries = passes(entries, watched)
        ordered = callees_first(entries.values())
        period = {part.state for part in expressions_reached([checker.entries["period"]]) if isinstance(part, Stored)}
        unit = Unit(mode, ordered, written, period)
        unit.bounded_state, unit.house_rules = at_risk, checker.book.house_rules
        unit.open_state = {state for state in checker.states if state.secrecy == "open"}
        plan = TrailPlan(entries["game"], entries["score"]) if has_trail else None
        compilers = (
            TrailedCompiler(unit, each, plan) if plan and each in plan.routines else RoutineCompiler(unit, each)
            for each in ordered
        )
        module = ast.Module([each.compile() for each in compilers], [])
        code = compile(ast.fix_missing_locations(module), COMPILED, "exec")
    except (RecursionError, SyntaxError):
        message = "These rules nest loops or cases too deeply to run. Move some steps into plays of their own."
        raise mistake(checker.entries["game"].place, "too-deep", message) from None
    slots, targets = checker.slots(), tree.targets_in(step for each in ordered for step in each.body)
    carried = (*rules.report.carries, *rules.report.calendar.values())
    program = Program(
        mode=mode,
        code=marshal.dumps(code),
        places=[(place, owners.get(place, "")) for place in unit.places],
        constants=unit.constants,
        entries={title: unit.name(routine) for title, routine in entries.items()},
        asking=_asking(entries, ordered),
        player_card=checker.card("player_card"),
        team_card=checker.card("team_card"),
        game_state=[unit.name(state) for state in states if state.per == "game"],
        player_state=[unit.name(state) for state in states if state.per == "player"],
        side_state=[unit.name(state) for state in states if state.per == "side"],
        facts=[part.field.attribute for part in targets if isinstance(part, Attribute)],
        slots=list(slots.printed) if slots else [],
        die_sizes=sorted(unit.die_sizes),
        decks=rules.decks,
        report=rules.report,
        table=rules.table,
        draft=rules.draft,
        recipes=rules.recipes,
        secrets=checker.secrets,
        secrecy={unit.name(state): state.secrecy for state in states if state.secrecy != "open"},
        is_from_first_release=checker.is_from_first_release,
        carried={each.read: unit.name(_state_read_by(checker.entries[each.read])) for each in carried},
        setting=unit.name(setting) if setting else "",
    )
    _finish_cards(program, checker.findings)
    if mode == "fast":
        try:
            orders = {kind: entries[title] for kind, title in rules.table.lineups.items() if title in entries}
            program.native = lower_program(
                entries, orders, program.decks, len(program.slots), unit.endings, period, unit.name
            )
        except CannotLower as reason:
            program.native = str(reason)
        except RecursionError:
            program.native = "They nest too deeply."
    return program


def compile_for_cards(rules: CheckedRules) -> Program:
    """Just enough to read and check cards, which is all that linting needs."""
    entries = {title: each for title, each in rules.checker.entries.items() if each.kind in ("layout", "check")}
    return _compile(rules, "narrated", entries)


def _state_read_by(entry: Routine) -> tree.State:
    (stored,) = entry.body[0].args
    assert isinstance(stored, Stored)
    return stored.state


def _asking(entries: Mapping[str, Routine], ordered: list[Routine]) -> frozenset[str]:
    found: set[Routine] = set()
    for routine in ordered:
        if routine.kind == "decision" or any(each.routine in found for each in calls_in(routine)):
            found.add(routine)
    return frozenset(title for title, routine in entries.items() if routine in found)


def _owners(routines: list[Routine]) -> dict[Place, str]:
    """The definition that each place lies in, which inlining would otherwise hide."""
    return {
        place: routine.name
        for routine in reversed(routines)
        for step in tree.steps_in(routine.body)
        for place in (routine.place, step.place, *(part.place for part in tree.expressions(*step.args)))
    }


def _tally(entries: Mapping[str, Routine]) -> Routine:
    """Rows of numbers for a side. The first has its score, and counts a win and overtime. Each player has one too."""
    place = entries["score"].place
    side, (player,) = local(Var("side", SIDE), place), entries["statistics"].params

    def counted(flag: Expr) -> Expr:
        return Op(NUMBER, place, (flag, literal(1, place), literal(0, place)), Operator.CHOICE)

    def listed(*items: Expr) -> Expr:
        return Op(ListOf(items[0].type), place, items, Operator.LIST)

    (statistics,) = entries["statistics"].body[0].args
    row = listed(
        *(counted(pass_on(entries[name], [player], place)) for name in ("played", "started")), *statistics.args
    )
    everyone = BuiltIn(ListOf(PLAYER), place, (side,), Property.EVERYONE)
    rows = Query(ListOf(row.type), place, (everyone, literal(True, place), row), Walk.COLLECT, player)
    score = Helper(NUMBER, place, (call(entries["score"], [side], place),), Function.BOUNDED)
    head = listed(
        score, counted(call(entries["has won"], [side], place)), counted(call(entries["overtime"], [], place))
    )
    result = Helper(rows.type, place, (listed(head), rows), Function.LIST_WITH)
    return Routine("report", "report", place, [side.var], returns=result.type, body=(Give(place, (result,)),))


def _finish_cards(program: Program, findings: Findings) -> None:
    """Cards written in the rules need the compiled formulas of their layouts, so they come last."""
    machine = Machine(program)
    for name, value in program.constants.items():
        if holds_draft(value):
            machine.names[name] = program.constants[name] = finish(value, machine.run, findings)
    program.decks = [replace(deck, cards=finish(deck.cards, machine.run, findings)) for deck in program.decks]
    findings.stop_on_errors()
