"""A starting situation: state to set, and ratings to change, before anything is played."""

import re
from pathlib import Path

from tipoff.cards.fields import check_limits
from tipoff.checking.checker import Checker, Scope
from tipoff.checking.formulas import formula
from tipoff.checking.steps import assignment, declared
from tipoff.checking.tree import Const, Routine, Stored
from tipoff.errors import mistake
from tipoff.language.types import Field
from tipoff.reading.nodes import Mapping, Node, Scalar, Sequence, as_items, as_mapping
from tipoff.reading.validation import validate_file
from tipoff.reading.yaml_file import read_yaml
from tipoff.ruleset.layers import Selection

_RATING = re.compile(r"(away|home)\.(?:(\w+)\.|roster\[(\d+)\]\.)?(\w+)")


def read_situation(path: Path, game: Selection) -> Mapping:
    file = read_yaml(path.resolve())
    validate_file(file, "situation")
    game.check_is_for(file)
    return file.mapping("situation")


def check_situation(checker: Checker, given: Mapping, teams: dict[str, Mapping] | None) -> Routine:
    """Gives the routine that sets the state. Ratings are written into `teams`, which has away and home."""
    routine = Routine("situation", "given", given.place, acts=True)
    scope, steps = Scope(checker, routine), []
    for key, node in given:
        with checker.findings.collecting():
            if not _change_rating(checker, key, node, teams):
                target = declared(formula(scope, key))
                steps.append(assignment(target, value := formula(scope, node, target.type)))
                if isinstance(target, Stored) and isinstance(value, Const):
                    state = target.state
                    check_limits(
                        value.value,
                        Field(state.name, state.type, key.place, state.name, limits=state.limits),
                        node.place,
                    )
    routine.body = tuple(steps)
    return routine


def _change_rating(checker: Checker, key: Scalar, node: Node, teams: dict[str, Mapping] | None) -> bool:
    match = _RATING.fullmatch(key.text)
    if match is None:
        return False
    side, slot, number, name = match.groups()
    labels = checker.slots()
    slots = list(labels.printed) if labels else []
    field = checker.card("player_card" if slot or number else "team_card").named(name)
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
        players = list(as_items(team["players"])) if "players" in team else []
        at = slots.index(slot) if slot else int(number) - 1
        if not 0 <= at < len(players):
            raise mistake(key.place, "bad-value", f"This team has {len(players)} players, so there is no such one.")
        players[at] = changed(as_mapping(players[at]))
        teams[side] = team.with_entry(team.key("players"), Sequence(tuple(players), team.place))
    else:
        teams[side] = changed(team)
    return True
