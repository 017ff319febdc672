"""Checks the `at_the_table` definition."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from tipoff.checker.checker import Checker, Scope
from tipoff.checker.declarations import dice_at
from tipoff.checker.formulas import formula, template, warn_of_fixed_cells
from tipoff.checker.signatures import add_params, bare_scope, giving, setter
from tipoff.checker.steps import check_steps
from tipoff.errors import FileError, Place, mistake
from tipoff.ir.build import literal
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Expr, Op, Routine, State, Var
from tipoff.model.at_the_table import TABLE, Call, Correction, Decision, Parameter, Stretch, TableRules, Within
from tipoff.model.nodes import Mapping, Node, Scalar, as_items, as_mapping, as_scalar
from tipoff.model.types import FLAG, NONE, NUMBER, PLAYER, SIDE, TEXT, Labels, OrUnset, Type, maybe
from tipoff.ruleset.book import Definition
from tipoff.ruleset.parts import laid_over

Checked = TypeVar("Checked")
_LINEUP_ORDERS = ("starters", "minutes", "out")


def check_table(checker: Checker, definition: Definition) -> TableRules:
    table, body = _Table(checker, definition), definition.body
    if (pace := body.text("pace", "period")) not in (names := ["period", *table.entries("stretches").names]):
        raise body.scalar("pace").unknown("unknown-name", f"There is no stretch `{pace}`.", names)
    stretches = {"period": Stretch("to the next period", "period"), **table.each("stretches", table.stretch)}
    lineups, dice = table.entries("lineups"), table.each("dice", table.dice)
    warn_of_fixed_cells(checker, table.entries("columns"))
    return TableRules(
        status=list(table.each("status", table.text).values()),
        side_status=list(table.each("side_status", lambda key, node: table.text(key, node, side=SIDE)).values()),
        columns=table.each("columns", lambda key, node: table.text(key, node, player=PLAYER)),
        off_the_floor=table.text(definition.key, body["bench"], player=PLAYER) if "bench" in body else None,
        so_far=table.each("so_far", table.figure),
        pauses_before=table.play(body.scalar("pauses_before")) if "pauses_before" in body else None,
        stretches=stretches,
        pace=pace if pace in stretches else "period",
        decisions=table.decisions(),
        dice={each.name: "ask" for each in checker.book.of_kind("dice")} | dice,
        rolls=table.each("rolls", table.purpose),
        roll_for_others=frozenset(_plays_that_only_give(checker)),
        calls=table.each("calls", table.call),
        corrections=table.each("corrections", table.correction) or table.setters(),
        lineups={key.text: table.order(key, node) for key, node in lineups if key.text in _LINEUP_ORDERS},
        lineup_objection=table.objection(table.scope(definition.key, side=SIDE), lineups),
        left_to_people=frozenset(_rows_of_text_alone(checker)),
    )


class _Table:
    def __init__(self, checker: Checker, definition: Definition) -> None:
        self.checker, self._body = checker, definition.body

    def entries(self, part: str) -> Mapping:
        return laid_over(Mapping((), self._body.place), self._body.mapping(part))

    def each(self, part: str, check: Callable[[Scalar, Node], Checked]) -> dict[str, Checked]:
        checked = {}
        for key, node in self.entries(part):
            with self.checker.findings.collecting():
                try:
                    checked[key.text] = check(key, node)
                except FileError as error:
                    if not self._names_what_was_removed(key, error):
                        raise
        return checked

    def _names_what_was_removed(self, key: Scalar, error: FileError) -> bool:
        """A house rule that removes something need not know that the scoreboard showed it."""
        book, (finding, *_) = self.checker.book, error.findings
        later = (name for name, place in book.removed.items() if book.rank_of(place) > book.rank_of(key.place))
        return finding.subject in later

    def scope(self, key: Scalar, **params: Type) -> Scope:
        return bare_scope(self.checker, "at_the_table", key, *(Var(*param) for param in params.items()))

    def entry(self, scope: Scope, result: Expr) -> str:
        return self.checker.add_entry(TABLE, giving(scope, result))

    def text(self, key: Scalar, node: Node, **params: Type) -> str:
        scope = self.scope(key, **params)
        return self.entry(scope, template(scope, node))

    def figure(self, key: Scalar, node: Node) -> str:
        self.checker.require(key, "field of player_card", "state")
        scope = self.scope(key, player=PLAYER)
        return self.entry(scope, formula(scope, node, NUMBER))

    def play(self, name: Scalar) -> str:
        return self.checker.add_entry(TABLE, self.checker.meaning(self.checker.require(name, "play", "play"), Routine))

    def within(self, key: Scalar, definition: Definition, check: Callable[[Scope], Expr]) -> Within:
        routine = self.checker.meaning(definition, Routine)
        scope = bare_scope(self.checker, "at_the_table", key, *(Var(each.name, each.type) for each in routine.params))
        entry = self.entry(scope, check(scope))
        return Within(self.checker.add_entry(TABLE, routine), entry)

    def purpose(self, key: Scalar, node: Node) -> Within:
        return self.within(key, self.checker.require(key, "play", "play"), lambda scope: template(scope, node))

    def stretch(self, key: Scalar, node: Node) -> Stretch:
        scope, body = self.scope(key), as_mapping(node)
        return Stretch(body.text("about"), self.entry(scope, formula(scope, body["changes"])))

    def dice(self, key: Scalar, node: Node) -> str:
        dice_at(self.checker, key)
        return as_scalar(node).text

    def decision(self, name: Node) -> Definition:
        return self.checker.require(as_scalar(name), "name", "decision")

    def decisions(self) -> dict[str, Decision]:
        def handling(key: Scalar, node: Node) -> str:
            self.decision(key)
            return as_scalar(node).text

        def condition(key: Scalar, node: Node) -> Within:
            return self.within(key, self.decision(key), lambda scope: formula(scope, node, FLAG))

        handlings, conditions, found = self.each("decisions", handling), self.each("ask_when", condition), {}
        for each in (each for each in self.checker.book.of_kind("decision") if handlings.get(each.name) != "hidden"):
            with self.checker.findings.collecting():
                kind, question = self.checker.meaning(each, Routine).returns, each.body.text("question")
                found[each.name] = Decision(kind, question, handlings.get(each.name, "ask"), conditions.get(each.name))
        return found

    def call(self, key: Scalar, node: Node) -> Call:
        body = as_mapping(node)
        handlings = self.entries("decisions")
        named = ([self.decision(name).name for name in as_items(group)] for group in as_items(body["decisions"]))
        groups = (tuple(name for name in group if handlings.text(name) != "hidden") for group in named)
        if not (decisions := tuple(filter(None, groups))):
            raise mistake(body["decisions"].place, "bad-value", "A call needs a decision that is not hidden. Name one.")
        return Call(body.text("about"), decisions, self.objection(self.scope(key, side=SIDE), body))

    def steps(self, scope: Scope, node: Node) -> str:
        routine = scope.routine
        routine.acts = True
        routine.body = check_steps(Scope(self.checker, routine, may_act=True).with_vars(*routine.params), node)
        return self.checker.add_entry(TABLE, routine)

    def order(self, key: Scalar, node: Node) -> str:
        """Each takes a player and one detail. Where there is none, its name is one that no rule can spell."""
        slots = self.checker.slots()
        detail: dict[str, Type] = {"no detail": NONE}
        if key.text == "minutes":
            detail = {"minutes": NUMBER}
        elif key.text == "starters" and slots:
            detail = {"spot": maybe(slots)}
        return self.steps(self.scope(key, player=PLAYER, **detail), node)

    def objection(self, scope: Scope, body: Mapping) -> str:
        """Gives the `else` of the first check that does not hold."""
        said: Expr = literal("", scope.routine.place)
        for key, node in reversed(body.mapping("checks").pairs):
            if (check := as_mapping(node)).names:
                holds, complaint = formula(scope, check["holds"], FLAG), template(scope, check["else"])
                said = Op(TEXT, key.place, (holds, said, complaint), Operator.CHOICE)
        return self.entry(scope, said)

    def correction(self, key: Scalar, node: Node) -> Correction:
        body, scope, given = as_mapping(node), self.scope(key), []
        add_params(self.checker, scope.routine, body.mapping("given"))
        for param, (_, written) in zip(scope.routine.params, body.mapping("given"), strict=True):
            if not _can_be_typed(param.type):
                message = "A person cannot type this. Use a side, a player, a number, a flag or a label."
                raise mistake(written.place, "wrong-type", message)
            given.append(Parameter(param.name, param.type, as_scalar(written).text.partition("=")[2].strip() or None))
        objection = self.objection(bare_scope(self.checker, "at_the_table", key, *scope.routine.params), body)
        leaves = self.play(body.scalar("leaves")) if "leaves" in body else None
        return Correction(body.text("about"), tuple(given), objection, self.steps(scope, body["do"]), leaves)

    def setters(self) -> dict[str, Correction]:
        """Rules that declare no corrections can still be put right, a piece of state at a time."""
        kinds = {each: each.type.inner if isinstance(each.type, OrUnset) else each.type for each in self.checker.states}
        return {f"set_{state.name}": self._setter(state, kind) for state, kind in kinds.items() if _can_be_typed(kind)}

    def _setter(self, state: State, kind: Type) -> Correction:
        routine = setter("at_the_table", state, Var("value", kind), state.start.place)
        given = tuple(Parameter(each.name, each.type, None) for each in routine.params)
        return Correction("", given, None, self.checker.add_entry(TABLE, routine), None)


def _can_be_typed(kind: Type) -> bool:
    return kind in (SIDE, PLAYER, NUMBER, FLAG) or isinstance(kind, Labels)


def _plays_that_only_give(checker: Checker) -> Iterator[str]:
    return (each.name for each in checker.book.of_kind("play") if "gives" in each.body and "given" not in each.body)


def _rows_of_text_alone(checker: Checker) -> Iterator[Place]:
    for chart in checker.book.of_kind("chart"):
        if isinstance(rows := chart.body.get("rows"), Mapping) and "gives" not in chart.body:
            yield from (rolls.place for rolls, row in rows if isinstance(row, Mapping) and "do" not in row)
