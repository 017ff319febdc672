"""Follows each secret through the rules, to refuse a question, an automatic answer or a line that gives it away.

State that is worked out from a secret is marked as secret too. What a secret does to the score, or to the rules that
lie under its own layer, happens in plain sight.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace

from tipoff.checker.calls_at_once import calls_at_once, marked_calls
from tipoff.checker.checker import Checker
from tipoff.checker.piles import deck_of, names_of, owner_of_pile
from tipoff.errors import Finding, Place, finding_at
from tipoff.ir import tree
from tipoff.ir.flow import callees_first, expressions_reached
from tipoff.ir.operations import Function, Operator, Property, Provided
from tipoff.ir.tree import Block, Expr, Routine, State, Step, Var
from tipoff.model.types import PLAYER, SIDE, present

Who = tuple[Hashable, bool]
"""A side or a player, by how the rules come to it; and whether it is that one's opponent."""
NOBODY: Who = ("nobody", False)


@dataclass(frozen=True)
class Secret:
    owner: Who
    name: str
    kind: str
    """A pile, state or a call."""
    place: Place


Taint = frozenset[Secret]
CLEAN: Taint = frozenset()


@dataclass(frozen=True)
class Known:
    """What can be told of a value before play."""

    who: Who = NOBODY
    secrets: Taint = CLEAN


@dataclass
class _Frame:
    routine: Routine
    values: dict[Var, Known]
    shown: frozenset[tuple[Who, str]]
    guard: Taint = CLEAN
    """What the conditions round this step have read."""
    results: list[Known] = field(default_factory=list)
    told: dict[Secret, Step] = field(default_factory=dict)
    """Calls that were shown before the other side had made one."""


def check_secrets(checker: Checker, game: Routine) -> None:
    ordered = callees_first([game])
    checker.secrets.calls = marked_calls(checker, True) | (calls_at_once(ordered) - marked_calls(checker, False))
    decisions = checker.book.of_kind("decision")
    optional = {each.name for each in decisions if "when" in each.body or each.body.flag("may_pass")}
    checker.secrets.optional = optional & checker.secrets.calls
    # Each round may mark more state as secret, which the next must follow too.
    while True:
        before = [state.secrecy for state in checker.states]
        follower = _Follower(checker, ordered)
        follower.call(game, (), frozenset())
        if before == [state.secrecy for state in checker.states]:
            break
    checker.findings.all += follower.findings.values()


def _opposite(who: Who) -> Who:
    return who[0], not who[1]


class _Follower:
    def __init__(self, checker: Checker, ordered: list[Routine]) -> None:
        self.checker, self.rank_of = checker, checker.book.rank_of
        self.findings: dict[tuple[str, int], Finding] = {}
        self.unshown = CLEAN
        """The calls that wait for the other side's."""
        self.holding: frozenset[tuple[State, Secret]] = frozenset()
        """The state in which those calls are kept."""
        self._followed: dict[Hashable, tuple[Known, Taint, frozenset[tuple[State, Secret]]]] = {}
        self._near: set[Routine] = set()
        """The routines that may come to a secret."""
        if self._has_secrets():
            for routine in ordered:
                if any(map(self._is_near, tree.expressions_in(routine.body))):
                    self._near.add(routine)
        reports = (checker.entries.get(name) for name in ("score", "statistics", "period", "clock"))
        reported = expressions_reached(filter(None, reports)) if self._near else ()
        self._reported = {each.state for each in reported if isinstance(each, tree.Stored)}

    def _has_secrets(self) -> bool:
        checker = self.checker
        return bool(checker.secrets.calls or checker.piles or any(each.secrecy != "open" for each in checker.states))

    def _is_near(self, expr: Expr) -> bool:
        match expr:
            case tree.Call():
                return expr.routine in self._near
            case tree.Stored():
                return expr.state.secrecy != "open"
            case tree.Ask():
                return expr.subject.name in self.checker.secrets.calls
        return self._hidden_pile(expr) is not None

    def _hidden_pile(self, expr: Expr) -> Expr | None:
        """The pile whose cards it looks at, unless both sides can see them."""
        if not isinstance(expr, tree.Helper) or expr.function not in (Function.CARDS_IN, Function.TOP):
            return None
        if not (names := names_of(pile := expr.args[0])):
            return None
        deck = deck_of(self.checker, pile)
        is_searched = expr.function is Function.CARDS_IN and names[0] not in (*deck.seats, *deck.discards.values())
        return pile if names[0] in deck.hidden or is_searched else None

    def call(self, routine: Routine, args: tuple[Known, ...], shown: frozenset[tuple[Who, str]]) -> Known:
        key = (routine, args, shown, self.unshown, self.holding)
        if key not in self._followed:
            frame = _Frame(routine, dict(zip(routine.params, args, strict=False)), shown)
            self.block(routine.body, frame)
            whos = {each.who for each in frame.results}
            who = whos.pop() if len(whos) == 1 else ((routine, *(each.who for each in args)), False)
            result = Known(who, CLEAN.union(*(self.still_secret(each.secrets, frame) for each in frame.results)))
            self._followed[key] = result, self.unshown, self.holding
        result, self.unshown, self.holding = self._followed[key]
        return result

    def still_secret(self, secrets: Iterable[Secret], frame: _Frame) -> Taint:
        kept = (each for each in secrets if (each.owner, each.name) not in frame.shown)
        return frozenset(each for each in kept if each.kind != "call" or each in self.unshown)

    def own_layer(self, secrets: Taint, place: Place) -> Taint:
        return frozenset(each for each in secrets if self.rank_of(each.place) <= self.rank_of(place))

    def block(self, block: Block, frame: _Frame) -> None:
        for step in block:
            self.step(step, frame)

    def step(self, step: Step, frame: _Frame) -> None:
        if isinstance(step, tree.Assign):
            self.assign(step.args[0], self.expr(step.args[1], frame), frame)
        elif isinstance(step, tree.For):
            self.loop(step, frame)
        elif isinstance(step, tree.Give):
            given = self.expr(step.args[0], frame)
            frame.results.append(replace(given, secrets=given.secrets | frame.guard))
        elif isinstance(step, tree.Finally):
            frame.results.append(self.expr(step.args[0], frame))
            self.expr(step.args[1], frame)
        elif isinstance(step, tree.Say):
            self.say(step, frame)
        elif not isinstance(step, tree.Note):
            outer, shown = frame.guard, frame.shown
            frame.guard = outer.union(*(self.expr(each, frame).secrets for each in step.args))
            for inner in step.blocks:
                self.block(inner, frame)
                if step.args and not tree.is_constant(step.args[0], True):
                    frame.shown = shown
            frame.guard = outer

    def loop(self, step: tree.For, frame: _Frame) -> None:
        item, items = step.args
        assert isinstance(item, tree.Local)
        secrets = self.expr(items, frame).secrets
        if _discarded(self.checker, step):
            calls = [each for each in self.still_secret(secrets, frame) if each.kind == "call"]
            frame.told.update(dict.fromkeys(calls, step))
        who = (item.var, False)
        for each in (who, _opposite(who)) if item.type is SIDE else (who,):
            frame.values[item.var] = Known(each, secrets)
            self.block(step.blocks[0], frame)

    def assign(self, target: Expr, value: Known, frame: _Frame) -> None:
        secrets = self.still_secret(value.secrets | frame.guard, frame)
        if isinstance(target, tree.Local):
            if secrets and target.var in _played_cards(self.checker, frame.routine):
                secrets = frozenset(each for each in secrets if each.kind == "call")
            earlier = frame.values.get(target.var, value)
            who = value.who if earlier.who == value.who or not target.var.assignable else (target.var, False)
            frame.values[target.var] = Known(who, secrets | (earlier.secrets if frame.guard else CLEAN))
            return
        held = target.args[0] if isinstance(target, tree.Lookup) else target
        if not isinstance(held, tree.Stored) or held.state in self._reported or _is_showdown(secrets):
            return
        state = held.state
        for secret in self.own_layer(secrets, state.start.place):
            if secret.kind == "call":
                self.holding |= {(state, secret)}
                self.checker.secrets.kept.add(secret.name)
                state.secrecy = "call" if state.secrecy == "open" else state.secrecy
            elif state.secrecy != "both":
                state.secrecy = "own" if held.args and secret.owner == self.side_of(held.args[0], frame) else "both"

    def say(self, step: tree.Say, frame: _Frame) -> None:
        secrets = self.own_layer(CLEAN.union(*(self.expr(each, frame).secrets for each in step.args)), step.place)
        if listener := self.checker.listeners.get(step.place):
            side = self.expr(listener, frame).who
            for secret in (each for each in secrets if each.owner not in (side, NOBODY)):
                self.refuse(step.place, secret, "This line is for one side, and", "Tell it to the side that has it.")
            return
        is_meant = step.place in self.checker.revealing or _is_showdown(secrets)
        calls = frozenset(each for each in secrets if each.kind == "call")
        if not is_meant:
            frame.told.update(dict.fromkeys(calls, step))
            mend = "Write `reveal:` to show it to both, or `tell SIDE:` for that side alone."
            meant: str | None = "reveal"
            if frame.routine.kind in ("event", "board") and step.topic == frame.routine.name:
                mend, meant = "Show it first, with `reveal:`.", None
            for secret in secrets - calls:
                self.refuse(step.place, secret, "Both sides see this line, which", mend, meant)
        self.unshown -= calls
        frame.shown |= {(each.owner, each.name) for each in secrets - calls}

    def refuse(self, place: Place, secret: Secret, opening: str, mend: str, meant: str | None = None) -> None:
        what = {"pile": "the cards in `{}`", "state": "the secret `{}`", "call": "the answer to `{}`"}[secret.kind]
        where = "" if place.line == secret.place.line and place.file == secret.place.file else f" (see {secret.place})"
        message = f"{opening} reads {what.format(secret.name)}{where}. {mend}"
        self.findings.setdefault((place.file, place.line), finding_at(place, "secret", message, meant))

    def side_of(self, holder: Expr, frame: _Frame) -> Who:
        who = self.expr(holder, frame).who
        return _team_of(who) if holder.type is PLAYER else who

    def expr(self, expr: Expr, frame: _Frame) -> Known:
        if isinstance(expr, tree.Local):
            known = frame.values.get(expr.var, Known((expr.var, False)))
            return Known(known.who, self.still_secret(known.secrets, frame))
        if isinstance(expr, tree.Query):
            return self.walk(expr, frame)
        args = tuple(self.expr(each, frame) for each in expr.args)
        if isinstance(expr, tree.Call):
            return self.called(expr, args, frame)
        if isinstance(expr, tree.Ask):
            return self.ask(expr, args, frame)
        secrets = self.still_secret(self.read(expr, frame).union(*(each.secrets for each in args)), frame)
        is_chance = any(isinstance(each, tree.Roll) for each in expr.args) and isinstance(expr, tree.Op)
        return Known(_who(expr, [each.who for each in args]), CLEAN if is_chance else secrets)

    def walk(self, query: tree.Query, frame: _Frame) -> Known:
        items = self.expr(query.args[0], frame)
        frame.values[query.var] = Known(items.who, items.secrets)
        secrets = items.secrets.union(*(self.expr(each, frame).secrets for each in query.args[1:]))
        return Known(items.who if query.var.type is PLAYER else (query.place, False), secrets)

    def read(self, expr: Expr, frame: _Frame) -> Taint:
        if pile := self._hidden_pile(expr):
            holder, name = owner_of_pile(pile), names_of(pile)[0].rpartition(".")[2]
            return frozenset([Secret(self.side_of(holder, frame) if holder else NOBODY, name, "pile", expr.place)])
        if not isinstance(expr, tree.Stored) or expr.state.secrecy == "open":
            return CLEAN
        state = expr.state
        side = self.side_of(expr.args[0], frame) if expr.args else None
        if state.secrecy == "call":
            # A side's own copy holds only its own call.
            return frozenset(call for held, call in self.holding if held is state and side != _opposite(call.owner))
        return frozenset([Secret(side if side and state.secrecy == "own" else NOBODY, state.name, "state", expr.place)])

    def called(self, expr: tree.Call, args: tuple[Known, ...], frame: _Frame) -> Known:
        routine = expr.routine
        is_play = routine.acts and routine.kind != "decision"
        if is_play:
            args = tuple(replace(each, secrets=self.own_layer(each.secrets, routine.place)) for each in args)
        is_named = present(routine.returns) in (SIDE, PLAYER) and not routine.acts
        if routine not in self._near and not is_named and not any(each.secrets for each in args):
            return Known(_who(expr, [each.who for each in args]))
        waiting = self.unshown
        result = self.call(routine, args, frame.shown)
        if routine.kind == "decision":
            for call in self.unshown - waiting:
                self.check_not_told(call, frame)
            # An answer is open, whatever it was chosen by.
            return replace(result, secrets=frozenset(each for each in result.secrets if each.name == routine.name))
        return replace(result, secrets=self.own_layer(result.secrets, routine.place)) if is_play else result

    def check_not_told(self, call: Secret, frame: _Frame) -> None:
        for secret, step in frame.told.items():
            if secret.owner != call.owner and secret.name in marked_calls(self.checker, True):
                self.refuse(step.place, secret, "This comes before the other side's call, and", "Move it after that.")

    def ask(self, ask: tree.Ask, args: tuple[Known, ...], frame: _Frame) -> Known:
        name, side, secrets = ask.subject.name, args[0].who, self.checker.secrets
        searched = {each.name for each in args[2].secrets if each.kind == "pile" and each.owner == NOBODY}
        read = self.still_secret(frame.guard.union(*(each.secrets for each in args[1:])), frame)
        for secret in sorted(read, key=lambda each: each.place):
            secrets.informed.add(name)
            if secret.owner != side and secret.name not in searched:
                self.refuse(*_peeking(ask, secret, self.rank_of(ask.place) < self.rank_of(secret.place)))
        if name not in secrets.calls:
            return Known((ask.place, False))
        if any(each.owner != side for each in self.unshown):
            self.unshown, self.holding = CLEAN, frozenset()
            return Known((ask.place, False))
        call = Secret(side, name, "call", ask.place)
        self.unshown |= {call}
        return Known((ask.place, False), frozenset([call]))


def _peeking(ask: tree.Ask, secret: Secret, is_from_below: bool) -> tuple[Place, Secret, str, str]:
    opening = f"`{ask.subject.name}` may use only what the side that it `asks` can see, and it"
    mend = {
        "pile": "Read only that side's own cards, or `count` the pile.",
        "state": "Read only that side's own, or copy it to open state after a `reveal:`.",
        "call": "Leave it out, or take `secret: true` off that decision.",
    }[secret.kind]
    return secret.place if is_from_below or secret.kind != "call" else ask.place, secret, opening, mend


def _team_of(player: Who) -> Who:
    """A player who was found among a side's own is known by that side."""
    return player[0][1] if isinstance(player[0], tuple) and player[0][0] == "of" else (("team", player), False)


def _who(expr: Expr, args: list[Who]) -> Who:
    match expr:
        case tree.Given(what=Provided.HOME | Provided.AWAY):
            return "home", expr.what is Provided.AWAY
        case tree.BuiltIn(what=Property.OPPONENT):
            return _opposite(args[0])
        case tree.BuiltIn(what=Property.TEAM):
            return _team_of(args[0])
        case tree.BuiltIn(what=Property.LINEUP | Property.ROSTER | Property.STAND_IN) | tree.Op(op=Operator.IN_SLOT):
            return ("of", args[0]), False
        case (
            tree.Op(op=Operator.PRESENT) | tree.Reached() | tree.Helper(function=Function.ITEM_AT | Function.AT_RANDOM)
        ):
            return args[0]
    return ((tree.details(expr), *args), False) if present(expr.type) in (SIDE, PLAYER) and expr.args else _named(expr)


def _named(expr: Expr) -> Who:
    is_named = isinstance(expr, tree.Stored | tree.Call) and present(expr.type) in (SIDE, PLAYER)
    return (tree.details(expr) if is_named else "something"), False


def _is_showdown(secrets: Taint) -> bool:
    """Both sides' calls are looked at together."""
    return all(each.kind != "pile" and each.owner != NOBODY for each in secrets) and len({s.owner for s in secrets}) > 1


def _discarded(checker: Checker, step: Step) -> bool:
    """Whether it lays cards where both sides can see them."""
    match step:
        case tree.For(blocks=((tree.Do(args=(tree.Helper(function=Function.PUT, args=(_, source, onto)),)),),)):
            return names_of(onto)[0] not in deck_of(checker, source).hidden
    return False


def _played_cards(checker: Checker, routine: Routine) -> set[Var]:
    """A card that is about to be laid face up is no secret, whether its line comes before that or after."""
    laid = (step.args[1] for step in tree.steps_in(routine.body) if _discarded(checker, step))
    cards = (each.args[0] if isinstance(each, tree.Op) and each.args else each for each in laid)
    return {each.var for each in cards if isinstance(each, tree.Local)}
