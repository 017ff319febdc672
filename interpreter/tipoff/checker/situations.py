"""A starting situation: state to set, and ratings to change, before anything is played."""

import re
from functools import partial
from pathlib import Path

from tipoff.checker.card_steps import dealt_for_example
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import formula
from tipoff.checker.piles import names_of, pile_behind
from tipoff.checker.steps import assignment, declared
from tipoff.errors import mistake
from tipoff.ir.tree import Const, Routine, Stored
from tipoff.language.fields import check_limits
from tipoff.model.names import find_name
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_mapping
from tipoff.model.notation import printed_as
from tipoff.model.types import Field
from tipoff.ruleset.layers import Selection
from tipoff.source.validation import validate_file

_RATING = re.compile(r"(away|home)\.(?:(\w+)\.|roster\[(\d+)\]\.)?(\w+)")
_NAMED_RATING = re.compile(r"""player\(["'](.+)["']\)\.(\w+)""")
_BY_SLOT = re.compile(r"(?:away|home)\.(\w+)\b")


def read_situation(path: Path, game: Selection) -> Mapping:
    file = game.source.yaml(game.source.resolve(path))
    validate_file(file, "situation")
    game.check_is_for(file)
    return file.mapping("situation")


def refuse_slots(checker: Checker, given: Mapping, only_ratings: bool = False) -> None:
    """In a real game the coach fills the slots later, so `home.C` would quietly mean someone else."""
    slots = checker.slots()
    for key, _ in given:
        match = _BY_SLOT.match(key.text)
        is_rating = checker.card("player_card").named(key.text.rpartition(".")[2]) is not None
        if slots and match and match[1] in slots.printed and (is_rating or not only_ratings):
            message = f"The lineup is not picked yet, so `{match[0]}` is nobody. Write `player('his name')`."
            checker.findings.error(key.place, "too-early", message)


def check_situation(checker: Checker, given: Mapping, teams: dict[str, Mapping] | None) -> Routine:
    """Gives the routine that sets the state. Ratings are written into `teams`, which has away and home."""
    routine = Routine("situation", "given", given.place, acts=True)
    scope, steps = Scope(checker, routine), []
    for key, node in given:
        with checker.findings.collecting():
            if not _change_rating(checker, key, node, teams):
                target = declared(formula(scope, key))
                if (pile := pile_behind(target)) and names_of(pile):
                    steps += dealt_for_example(checker, pile, node)
                    continue
                steps.append(assignment(target, value := formula(scope, node, target.type)))
                if isinstance(target, Stored) and isinstance(value, Const):
                    name, limits = target.state.name, target.state.limits
                    check_limits(value.value, Field(name, target.type, key.place, name, limits=limits), node.place)
    routine.body = tuple(steps)
    return routine


def _by_place(key: Scalar, teams: dict[str, Mapping] | None) -> str:
    """Rewrite `player('Name').field` as a place on a roster."""
    if not (match := _NAMED_RATING.fullmatch(key.text)):
        return key.text
    if teams is None:
        return f"home.roster[1].{match[2]}"
    cards = [
        (f"{side}.roster[{at}]", card.text("name") or card.text("card").rpartition("/")[2])
        for side, team in teams.items()
        for at, card in enumerate(map(as_mapping, team.listed("players")), 1)
    ]
    refuse = partial(mistake, key.place, "unknown-card")
    at = find_name(match[1], [name for _, name in cards], "player", "in this game", refuse)
    return f"{cards[at][0]}.{match[2]}"


def _change_rating(checker: Checker, key: Scalar, node: Node, teams: dict[str, Mapping] | None) -> bool:
    match = _RATING.fullmatch(_by_place(key, teams))
    if match is None:
        return False
    side, slot, number, name = match.groups()
    labels = checker.slots()
    slots = list(labels.printed) if labels else []
    layout = checker.card("player_card" if slot or number else "team_card")
    field = layout.named(name) or (None if checker.book.called(name) else printed_as(layout, name))
    if field is None or (slot and slot not in (*slots, "stand_in")):
        return False
    if teams is None:
        return True

    def changed(card: Mapping) -> Mapping:
        return card.without(field.name, field.printed).with_entry(Scalar(field.printed, key.place), node)

    team = teams[side]
    if slot == "stand_in":
        teams[side] = team.with_entry(Scalar(slot, key.place), changed(team.mapping(slot)))
    elif slot or number:
        players = list(team.listed("players"))
        at = slots.index(slot) if slot else int(number) - 1
        if not 0 <= at < len(players):
            raise mistake(key.place, "bad-value", f"This team has {len(players)} players, so there is no such one.")
        players[at] = changed(as_mapping(players[at]))
        teams[side] = team.with_entry(team.key("players"), Sequence(tuple(players), team.place))
    else:
        teams[side] = changed(team)
    return True
