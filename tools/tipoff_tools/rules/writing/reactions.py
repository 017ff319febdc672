"""When this happens, and this holds, do that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from tipoff.api.definitions import Definition, Inspector, Parameter, members
from tipoff.errors import TipoffError
from tipoff.model import nodes
from tipoff.model.notation import spaced
from tipoff.model.types import FLAG, NOTHING, NUMBER, PLAYER, SIDE, TEXT, present
from tipoff_tools.files.yaml_editing import Value, parse, put
from tipoff_tools.render.words import capitalized
from tipoff_tools.rules.writing.house_rule import USED, listed, unused_name
from tipoff_tools.rules.writing.phrases import about, called, filled, holes_in, in_quotes
from tipoff_tools.rules.writing.terms import Condition, Facts, Term, clauses, is_compared, offered, typed_number, when

WHOLE_GAME = "game"
Kind = Literal["as well", "instead", "cancel", "add", "say"]


@dataclass(frozen=True)
class Moment:
    trigger: Literal["on", "before"]
    definition: Definition
    hosts: Sequence[Definition]
    given: Sequence[Parameter]

    @property
    def words(self) -> str:
        name = filled(called(self.definition), {}) or in_quotes(self.definition.name)
        return f"On {name}" if self.trigger == "on" else f"Just before {name}"

    @property
    def doer(self) -> str:
        """The one player who is named after it, as the blocker is after a block."""
        stems = tuple(word for word in self.words.split() if len(word) > 3)
        named = [name for name, kind, _ in self.given if kind is PLAYER and name.startswith(stems)]
        return named[0] if len(named) == 1 else ""


@dataclass(frozen=True)
class Action:
    kind: Kind
    name: str
    template: str
    asks: Sequence[Parameter] = ()
    """What the person must choose or type."""
    passes: Sequence[str] = ()
    """The play's other parameters that the moment has too, and hands on."""
    order: Sequence[str] = ()
    about: str = ""
    is_last: bool = False
    """Whether no step may follow it."""

    @property
    def label(self) -> str:
        words = filled(self.template, {})
        return f"Instead, {words}" if self.kind == "instead" else capitalized(words)


@dataclass(frozen=True)
class Step:
    action: Action
    arguments: Mapping[str, str | Term | None] = field(default_factory=dict)
    """A number or a line is as it was typed."""

    def _terms(self) -> dict[str, Term]:
        terms = {}
        for name, kind, _ in self.action.asks:
            given = self.arguments.get(name)
            if isinstance(given, Term):
                terms[name] = given
            elif kind is NUMBER:
                number = typed_number(given or "")
                terms[name] = Term(number, number, NUMBER)
            elif given and given.strip():
                line = " ".join(given.split())
                terms[name] = Term(line, line, TEXT)
            else:
                verb = "Type" if kind is TEXT else "Choose"
                raise TipoffError(f"{verb} the {spaced(name)}.")
        return terms

    @property
    def guards(self) -> list[str]:
        return [each.guard for each in self._terms().values()]

    @property
    def words(self) -> str:
        said = filled(self.action.template, {name: each.words for name, each in self._terms().items()})
        return f"instead, {said}" if self.action.kind == "instead" else said

    def written(self) -> list[Value]:
        action = self.action
        formulas = {name: each.formula for name, each in self._terms().items()}
        if action.kind == "cancel":
            return ["cancel"]
        if action.kind == "say":
            return [{"say": formulas["line"]}]
        if action.kind == "add":
            amount = formulas.pop("amount")
            target = ".".join([*formulas.values(), action.name])
            return [f"{target} -= {amount[1:]}" if amount.startswith("-") else f"{target} += {amount}"]
        formulas |= {name: name for name in action.passes}
        given = [name for name in action.order if name in formulas]
        parts = (
            formulas[name] if name == action.order[at] else f"{name} = {formulas[name]}"
            for at, name in enumerate(given)
        )
        call = f"{action.name}({', '.join(parts)})"
        return [call, "cancel"] if action.kind == "instead" else [call]


def under_do(steps: list[Value]) -> Value:
    """One plain step needs no list."""
    return steps[0] if len(steps) == 1 and isinstance(steps[0], str) else steps


@dataclass(frozen=True)
class Limit:
    """At most once in a stretch of play, for each of something."""

    stretch: str
    event: str
    each: Term | None = None


class Reactions:
    def __init__(self, inspector: Inspector) -> None:
        self._inspector = inspector
        self._book = inspector.book
        families = [each for each in self._book.of_kind("family") if each.body.flag("exclusive")]
        self._outcomes = {play for each in families for play in members(self._book, each, "play")}
        """The plays of which only one may settle what became of the ball."""

    @cached_property
    def _runs(self) -> dict[Definition, set[Definition]]:
        return {each: self._inspector.runs(each) for each in self._book.of_kind("play")}

    @cached_property
    def _ends(self) -> dict[Definition, list[Definition]]:
        plays = {each.name: each for each in self._runs}
        offer = offered(self._inspector, "play")
        return {each: [plays[name] for name in self._inspector.plays_ended(each)] for each in offer}

    @cached_property
    def _game(self) -> Definition:
        return next(each for each in self._runs if each.name == WHOLE_GAME)

    @cached_property
    def _outside(self) -> dict[Definition, set[Definition]]:
        """For each play that another may end, what can happen while it is not under way."""
        ended = {each for ends in self._ends.values() for each in ends}
        return {each: self._inspector.runs(self._game, short_of=each) for each in ended}

    @cached_property
    def moments(self) -> list[Moment]:
        """Those that a game can come to."""
        reached = self._runs[self._game]
        partial = (each for each in self._book.of_kind("family") if "leaving_out" in each.body)
        misleading = {play for each in partial for play in members(self._book, each, "play")}
        found = []
        for each in offered(self._inspector, "event", "family", "play"):
            kinds: dict[Literal["on", "before"], str] = {"on": "event", "before": "play"}
            for trigger, kind in kinds.items():
                hosts = [each] if each.kind == kind else []
                if each.kind == "family":
                    hosts = members(self._book, each, kind)
                is_minor = each.kind == "play" and called(each) and self._outcomes and each not in self._outcomes
                is_another_name = each.kind == "family" and len(hosts) == 1 and called(hosts[0])
                if reached.intersection(hosts) and not (is_minor or is_another_name or each in misleading):
                    found.append(Moment(trigger, each, hosts, self._shared(each, hosts)))
        return sorted(found, key=lambda each: (not called(each.definition), each.trigger != "on", each.words))

    def _shared(self, named: Definition, hosts: Sequence[Definition]) -> list[Parameter]:
        """The names that a reaction sees, whichever of the hosts set it off."""
        sees = named.body.mapping("sees")
        seen = []
        for host in hosts:
            own = {each.name: each.type for each in self._inspector.parameters(host)}
            lent = {name: own[other.text] for name in sees.names for other in sees.scalars(name) if other.text in own}
            seen.append(lent | own)
        return [Parameter(name, kind) for name, kind in seen[0].items() if all(each.get(name) == kind for each in seen)]

    def facts(self, moment: Moment) -> Facts:
        return Facts(self._inspector, moment.given, may_roll=True)

    def _spared(self, moment: Moment) -> set[str]:
        """The flags under which the rules warn against calling it off."""
        warned = {name for each in self._book.of_kind("family") for name in each.body.mapping("cancelling").names}
        given = (each for host in moment.hosts for each in self._inspector.parameters(host))
        return {each.name for each in given if each.name in warned and each.type is FLAG}

    def actions(self, moment: Moment) -> list[Action]:
        """Those that can be done then: none leads back to the moment, or ends what is not under way."""
        facts = self.facts(moment)
        inspector = self._inspector
        can_cancel = (
            moment.trigger == "before"
            and all(inspector.gives(each) is NOTHING for each in moment.hosts)
            and self._spared(moment) <= {each.name for each in moment.given}
        )
        plays = [each for play in self._ends for each in self._running(play, moment, can_cancel)]
        plays = [each for each in plays if all(kind is NUMBER or facts.values_for(kind) for _, kind, _ in each.asks)]
        named = sorted((each for each in plays if in_quotes(each.name) not in each.label), key=lambda each: each.label)
        cancel = [Action("cancel", "cancel", "call it off", is_last=True)] if can_cancel else []
        line = 'a line of play-by-play<, "{line}">'
        say = Action("say", "say", line, [Parameter("line", TEXT)])
        return [*named, *cancel, say, *self._additions(facts), *(each for each in plays if each not in named)]

    def _running(self, play: Definition, moment: Moment, can_cancel: bool) -> Iterator[Action]:
        ends = self._ends[play]
        is_named = bool(called(play))
        is_outcome = play in self._outcomes or any(each is not self._game for each in ends)
        is_under_way = all(self._outside[each].isdisjoint(moment.hosts) for each in ends)
        is_a_reading = self._inspector.gives(play) is not NOTHING and not is_named
        if self._runs[play].intersection(moment.hosts) or not is_under_way or is_a_reading:
            return
        if is_outcome and not can_cancel:
            return
        parameters = self._inspector.parameters(play)
        seen = {each.name: each.type for each in moment.given}
        holes = holes_in(called(play))
        passes = []
        if is_outcome:
            passes = [name for name, kind, _ in parameters if seen.get(name) == kind and kind not in (PLAYER, SIDE)]
        asks = [each for each in parameters if each.name not in passes and (each.name in holes or not each.has_default)]
        if all(is_compared(present(each.type)) for each in asks):
            unsaid = ", ".join(f"{{{each.name}}} as {spaced(each.name)}" for each in asks if each.name not in holes)
            template = called(play) or f"follow the rule {in_quotes(play.name)}"
            if unsaid:
                template += f"< ({unsaid})>"
            asks = [each._replace(type=present(each.type)) for each in asks]
            order = [each.name for each in parameters]
            kind: Kind = "instead" if is_outcome else "as well"
            yield Action(kind, play.name, template, asks, passes, order, about(play), is_outcome or bool(ends))

    def _additions(self, facts: Facts) -> Iterator[Action]:
        """The counts that the game itself keeps. A kit's are changed through its plays."""
        for each in offered(self._inspector, "state"):
            is_plain = not (called(each) or "by" in each.body or "secret" in each.body)
            owners = [kind for kind in (PLAYER, SIDE) if each.body.text("per") == str(kind)]
            if is_plain and self._inspector.gives(each) is NUMBER and all(map(facts.values_for, owners)):
                asks = [*(Parameter("owner", kind) for kind in owners), Parameter("amount", NUMBER)]
                template = f"add <{{amount}} >to {in_quotes(each.name)}"
                if owners:
                    template += "< for {owner}>"
                yield Action("add", each.name, template, asks, about=about(each))

    def limits(self, moment: Moment) -> list[Limit]:
        """For each team, if the moment is some team's."""
        facts = self.facts(moment)
        is_a_teams = any(each.type in (PLAYER, SIDE) and not each.guard for each in facts.given)
        side = next(each for each in facts.sides if not each.guard) if is_a_teams else None
        events = [each for each in self._book.of_kind("event") if "begins" in each.body and each not in moment.hosts]
        stretches = [(each.body.scalars("begins")[0].text, each.name) for each in events]
        return [Limit(stretch, event, side) for stretch, event in [(WHOLE_GAME, ""), *stretches]]

    def write(
        self,
        text: str,
        moment: Moment,
        conditions: Sequence[Condition],
        steps: Sequence[Step],
        limit: Limit | None = None,
    ) -> str:
        if not steps:
            raise TipoffError("Choose what is to happen.")
        steps = sorted(steps, key=lambda each: each.action.is_last)
        if len(last := [each.action.label for each in steps if each.action.is_last]) > 1:
            raise TipoffError(f"Nothing can follow `{last[0]}`, so take that or `{last[1]}` away.")
        if steps[-1].action.kind in ("instead", "cancel"):
            flags = (Term(name, f"it is {spaced(name)}", FLAG) for name in sorted(self._spared(moment)))
            asked = {each.fact.formula for each in conditions}
            conditions = [*conditions, *(Condition(each, "no") for each in flags if each.formula not in asked)]
        name = unused_name(self._book, text, f"{steps[0].action.name}_{moment.trigger}_{moment.definition.name}")
        does = [step for each in steps for step in each.written()]
        guards = [guard for each in steps for guard in each.guards]
        opening = [moment.words, *clauses(conditions, "if")]
        if limit:
            used = f"{limit.each.formula}.{name}{USED}" if limit.each else f"{name}{USED}"
            state = {"per": "side" if limit.each else "game", "start": "false", "resets": limit.event}
            text = put(text, ("state", name + USED), {key: value for key, value in state.items() if value})
            does.insert(0, f"{used} = true")
            guards.append(f"not {used}")
            opening.append(limit_in_words(limit))
        body: dict[str, Any] = {
            "about": f"{', '.join(opening)}: {', and '.join(each.words for each in steps)}.",
            moment.trigger: moment.definition.name,
            "follows": self._earlier(text, moment),
            "when": when(conditions, *guards),
            "do": under_do(does),
        }
        return put(text, ("reactions", name), {key: value for key, value in body.items() if value})

    def _earlier(self, text: str, moment: Moment) -> Value:
        """The rule's reactions that this moment sets off. They would otherwise run in the order of their names."""
        near = (each for each in self.moments if each.trigger == moment.trigger and {*each.hosts} & {*moment.hosts})
        names = {each.definition.name for each in near}
        own = ((key.text, body) for key, body in parse(text).mapping("reactions") if isinstance(body, nodes.Mapping))
        return listed([name for name, body in own if names & {each.text for each in body.scalars(moment.trigger)}])


def limit_in_words(limit: Limit) -> str:
    article = "an" if limit.stretch[0] in "aeiou" else "a"
    once = f"once {article} {limit.stretch}"
    return f"{once} for each team" if limit.each else once
