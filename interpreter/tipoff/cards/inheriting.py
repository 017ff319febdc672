"""Gives a player the `inherited` fields of the team that his card comes from, so that they go wherever he does."""

from collections.abc import Sequence
from dataclasses import replace

from tipoff.cards.finishing import Layouts
from tipoff.model.nodes import Mapping
from tipoff.model.notation import loosely
from tipoff.model.teams import Card
from tipoff.model.types import Field


def with_teams_values(player: Card, team: Card, layouts: Layouts) -> Card:
    """For a card that has been read."""
    teams = {field.name: value for field, value in zip(layouts.team_card.fields, team.values, strict=True)}
    values = tuple(
        teams[field.name] if field.is_inherited and field.attribute not in player.places else value
        for field, value in zip(layouts.player_card.fields, player.values, strict=True)
    )
    return replace(player, values=values)


def with_teams_lines(player: Mapping, team: Mapping, fields: Sequence[Field]) -> Mapping:
    """For a card that is taken out of its team's file."""
    written = set(map(loosely, player.names))
    spellings = ({loosely(field.name), loosely(field.printed)} for field in fields if field.is_inherited)
    wanted = {name for each in spellings if not each & written for name in each}
    return player.merged((key, node) for key, node in team if loosely(key.text) in wanted)
