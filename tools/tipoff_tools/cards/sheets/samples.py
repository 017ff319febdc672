"""A sample team to type over: borrowed from the rule set's own cards, or else made up from its layouts."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tipoff.errors import FileError
from tipoff.model.notation import hole_parts, print_number
from tipoff.model.ranges import Range
from tipoff.model.templates import Hole
from tipoff.model.types import FLAG, NUMBER, RANGE, TEXT, ColumnOf, Field, Labels, ListOf, Record, present
from tipoff_tools.cards.sheets.columns import Cells, Route, is_layout, is_needed, is_one_line, plain_field, row_fields
from tipoff_tools.cards.sheets.layouts import NAME, PLAYER, STAND_IN, TEAM, TEAM_ID, TEAM_NAME, GameCards, Layouts


@dataclass(frozen=True)
class Sample:
    layouts: Layouts
    team: Cells
    players: list[Cells]
    stand_in: Cells | None = None


def sample_team(game: GameCards, card_set: str | None = None) -> Sample:
    paths = game.shelf.team_files(card_set)
    for path in [*paths[:1], *sorted((game.folder.path / "examples" / "teams").glob("*.yaml"))]:
        with suppress(FileError):
            layouts = game.layouts(each.text for each in game.shelf.options_of(path))
            return _nameless(layouts, *layouts.cells_of(game.shelf.team_file(path)))
    layouts = game.layouts()
    players = [dict(_made_up(layouts.player, (PLAYER,))) for _ in range(layouts.players_needed)]
    return _nameless(layouts, dict(_made_up(layouts.team, (TEAM,))), players)


def _nameless(layouts: Layouts, team: Cells, cards: list[Cells]) -> Sample:
    stand_in = next((card for card in cards if card[NAME] == STAND_IN), None)
    players = [card | {NAME: f"Player {number}"} for number, card in enumerate(cards, 1) if card is not stand_in]
    return Sample(layouts, team | {TEAM_ID: "MY", TEAM_NAME: "My Team"}, players, stand_in)


def _made_up(fields: Sequence[Field], route: Route) -> Iterator[tuple[Route, str]]:
    shares: dict[Field, str] = {}
    for column in (each for each in fields if each.row_fields and each.rolls):
        sharers = [each for each in column.row_fields if each.type is RANGE and not each.worked_out]
        rolls = Range(column.rolls or ()).ascending
        for at, each in enumerate(sharers):
            shares[each] = str(Range(rolls[at * len(rolls) // len(sharers) : (at + 1) * len(rolls) // len(sharers)]))
    for field in fields:
        if field in shares:
            yield (*route, field.printed), shares[field]
        elif is_needed(field):
            yield from _cells_for(field, (*route, field.printed))


def _cells_for(field: Field, route: Route) -> Iterator[tuple[Route, str]]:
    kind = present(field.type)
    if is_one_line(kind):
        yield route, sample_text(field)
    elif is_layout(kind):
        yield from _made_up(kind.fields, route)
    elif isinstance(kind, ColumnOf):
        rolls, result = row_fields(field, kind)
        yield (*route, 1, rolls.printed), str(field.rolls or 1)
        yield from _cells_for(result, (*route, 1, result.printed))
    elif isinstance(kind, ListOf):
        yield from _cells_for(plain_field(field.printed, kind.item), (*route, 1))


def sample_text(field: Field) -> str:
    """A middling rating that the field accepts."""
    kind = present(field.type)
    low, high = field.limits or (1, 1)
    rolls = field.rolls.ascending if field.rolls else [int(max(low, (low + high) // 2))]
    if kind is NUMBER:
        return print_number(rolls[len(rolls) // 2] if field.rolls else max(low, (low + high) // 2))
    if kind is RANGE:
        return str(Range(rolls[: len(rolls) // 2 + 1]))
    if isinstance(kind, Labels):
        return next(iter(kind.printed.values()))
    if isinstance(kind, ListOf):
        return sample_text(plain_field(field.printed, kind.item))
    if isinstance(kind, Record):
        return "".join(_sample_piece(piece, kind) for piece in kind.forms[0] if isinstance(piece, Hole | str))
    return "no" if kind is FLAG else field.printed if kind is TEXT else "none"


def _sample_piece(piece: Hole | str, notation: Record) -> str:
    if isinstance(piece, str):
        return piece
    name, sign, mark = hole_parts(piece)
    part = notation.named(name)
    return sample_text(part) if part and sign == ":" else mark
