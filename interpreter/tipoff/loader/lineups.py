"""Orders given before a game: who starts, who plays how long, and who sits out. The rules say what each means."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import SITUATION
from tipoff.cards.team_names import matching_teams
from tipoff.errors import BadText, Findings, Place, TipoffError, did_you_mean, nearest
from tipoff.ir.build import call, const, literal
from tipoff.ir.operations import Function, Property, Provided
from tipoff.ir.tree import BuiltIn, Do, Given, Helper, Routine
from tipoff.language.notation import read_label, read_printed
from tipoff.loader.rules import Rules
from tipoff.model.live import SEATS
from tipoff.model.names import find_name, likely_name, matching_names
from tipoff.model.nodes import Mapping, Scalar, as_mapping, as_scalar
from tipoff.model.teams import Team
from tipoff.model.types import NUMBER, PLAYER, SIDE, ListOf
from tipoff.runtime.sides import Side
from tipoff.source.files import Source
from tipoff.source.validation import validate_file


@dataclass(frozen=True)
class LineupOrder:
    """`player` is a place on the roster, from 1. `detail` is the minutes, or the slot that a starter is given."""

    kind: str
    side: str
    player: int
    detail: float | str | None

    def as_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = {"kind": self.kind, "side": self.side, "player": self.player}
        if self.detail is not None:
            stored["minutes" if self.kind == "minutes" else "slot"] = self.detail
        return stored

    @classmethod
    def from_json(cls, stored: Any) -> "LineupOrder":
        return cls(stored["kind"], stored["side"], stored["player"], stored.get("minutes", stored.get("slot")))


@dataclass(frozen=True)
class Wish:
    """An order as it was written. One from a file keeps the words that it was `written` in."""

    kind: str
    player: str
    detail: str = ""
    team: str = ""
    written: tuple[Scalar, ...] = ()

    def refusal(self, code: str, message: str, word: str = "", meant: str | None = None) -> TipoffError:
        """It is put at `word`, or else at the player."""
        named = [each for each in self.written if each.text == (word or self.player)]
        return named[0].mistake(code, message, meant) if named else TipoffError(message)


def typed_wishes(starters: str, minutes: str, out: str) -> Iterator[Wish]:
    """Lists with commas, of `NAME`, `SLOT=NAME` for a starter, or `NAME=MINUTES`. A NAME may be `TEAM/NAME`."""
    for kind, items in (("starters", starters), ("minutes", minutes), ("out", out)):
        for item in filter(str.strip, items.split(",")):
            first, _, second = (part.strip() for part in item.partition("="))
            name, detail = (second, first) if kind == "starters" and second else (first, second)
            if (kind == "minutes" and not detail) or (kind == "out" and detail):
                shape = "NAME=MINUTES" if kind == "minutes" else "a name alone"
                raise TipoffError(f"`{item.strip()}` cannot be read as an order for {kind}. Write {shape}.")
            team, _, player = name.rpartition("/")
            yield Wish(kind, player, detail, team)


def read_wishes(path: Path, rules: Rules, source: Source | None = None) -> list[Wish]:
    """From the rules' own source, unless given another. Raises FileError with every mistake that needs no teams."""
    source = source or rules.source
    file = source.yaml(source.resolve(path))
    findings = Findings()
    validate_file(file, "lineups")
    rules.selection.check_is_for(file)
    wishes = [wish for team, node in file.mapping("lineups") for wish in _written(team, as_mapping(node))]
    for wish in wishes:
        with findings.collecting():
            _detail(wish, rules)
    findings.stop_on_errors()
    return wishes


def _written(team: Scalar, orders: Mapping) -> Iterator[Wish]:
    for kind, node in orders:
        if not isinstance(node, Mapping):
            for name in orders.scalars(kind.text):
                yield Wish(kind.text, name.text, "", team.text, (name, team))
            continue
        for key, value in node:
            name, detail = (as_scalar(value), key) if kind.text == "starters" else (key, as_scalar(value))
            yield Wish(kind.text, name.text, detail.text, team.text, (name, detail, team))


def _detail(wish: Wish, rules: Rules) -> float | str | None:
    if wish.kind not in rules.checked.table.lineups:
        raise wish.refusal("bad-value", _no_such_order(wish.kind))
    slots = rules.checked.checker.slots()
    try:
        if wish.kind == "minutes":
            minutes = read_printed(wish.detail, NUMBER, Place(""))
            assert isinstance(minutes, int | float)
            if minutes < 0:
                raise BadText("Minutes cannot be under 0.")
            return minutes
        return read_label(wish.detail, slots) if slots and wish.detail else None
    except BadText as error:
        raise wish.refusal("bad-value", error.message, wish.detail, error.meant) from None


def orders_from(wishes: Iterable[Wish], rules: Rules, teams: Sequence[Team]) -> tuple[list[LineupOrder], list[str]]:
    """Also gives the teams of a file that are not in this game. A flag overrules the file's order of the same kind."""
    orders: dict[tuple[str, str, int], LineupOrder] = {}
    absent: dict[str, Wish] = {}
    seen: set[object] = set()
    for wish in wishes:
        sides = zip(SEATS, teams, strict=True)
        named = [each for each in sides if _is_called(wish.team, *each)]
        if not named:
            absent.setdefault(wish.team, wish)
            continue
        detail = _detail(wish, rules)
        side, at, name = _player(wish, named)
        mark = (wish.kind, side, at, not wish.written)
        if mark in seen:
            raise wish.refusal("duplicate-name", f"{name} is named twice for {wish.kind}. Keep one.")
        seen.add(mark)
        orders[wish.kind, side, at] = LineupOrder(wish.kind, side, at, detail)
    for team, wish in absent.items():
        if not wish.written or not orders:
            known = [*(each.id for each in teams), *SEATS]
            message = f"`{team}` is not in this game.{did_you_mean(team, known)}"
            raise wish.refusal("unknown-name", message, team, nearest(team, known))
    return list(orders.values()), list(absent)


def _is_called(word: str, side: str, team: Team) -> bool:
    """A file may hold the lineups of other teams too, so a part of a word is not enough."""
    return word.casefold() in ("", side) or bool(matching_teams(word, [(team.id, team.name)], whole_words=True))


def _player(wish: Wish, sides: list[tuple[str, Team]]) -> tuple[str, int, str]:
    players = [(side, at, card.name) for side, team in sides for at, card in enumerate(team.players, 1)]
    names = [name for _, _, name in players]
    if not names:
        raise wish.refusal("unknown-card", "These teams have no players, so they take no such orders.")
    where = f"in {sides[0][1].id}"
    hint = ""
    if len(sides) > 1:
        where = "in this game"
        hint = f" The team may go first, as in `home/{wish.player}`." if matching_names(wish.player, names) else ""

    def refuse(why: str) -> TipoffError:
        return wish.refusal("unknown-card", why + hint, meant=likely_name(wish.player, names))

    return players[find_name(wish.player, names, "player", where, refuse)]


def try_orders(orders: Iterable[LineupOrder], machine: Machine, sides: Sequence[Side]) -> None:
    """Raises what the rules have to say against them. The machine's program must not hold the orders already."""
    table = machine.program.table
    if SITUATION in machine.program.entries:
        machine.run(SITUATION)
    for order in orders:
        if order.kind not in table.lineups:
            raise TipoffError(_no_such_order(order.kind))
        machine.run(table.lineups[order.kind], sides[SEATS.index(order.side)].roster[order.player - 1], order.detail)
    for side in sides:
        if objection := machine.run(table.lineup_objection, side):
            raise TipoffError(f"{objection} Change the orders.")


def with_orders(situation: Routine | None, orders: Iterable[LineupOrder], rules: Rules) -> Routine:
    """The starting situation, if any, and then each order."""
    checked = rules.checked
    place = rules.selection.folder.manifest.place
    steps = list(situation.body if situation else ())
    for order in orders:
        routine = checked.checker.entries[checked.table.lineups[order.kind]]
        roster = BuiltIn(ListOf(PLAYER), place, (Given(SIDE, place, (), Provided(order.side)),), Property.ROSTER)
        player = Helper(PLAYER, place, (roster, literal(order.player, place)), Function.ITEM_AT)
        steps.append(Do(place, (call(routine, (player, const(order.detail, routine.params[1].type, place)), place),)))
    return Routine("situation", "given", place, body=tuple(steps), acts=True)


def _no_such_order(kind: str) -> str:
    subject = "who sits out" if kind == "out" else kind
    return f"These rules do not let you fix {subject}. Leave that out, or add `{kind}` to their `at_the_table`."
