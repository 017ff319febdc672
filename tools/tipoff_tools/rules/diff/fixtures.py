"""Which teams play, and who plays whom."""

from collections.abc import Sequence
from pathlib import Path

from tipoff.api.versions import Version
from tipoff.errors import Hint, TipoffError


def choose_teams(
    versions: Sequence[Version], matchup: Sequence[str] | None
) -> tuple[list[list[Path]], list[tuple[int, int]]]:
    """Each version's teams, in matching order, and the fixtures by their places there."""
    if len({bool(each.own_team) for each in versions}) > 1:
        raise TipoffError("To simulate a team file, compare it with another team file.")
    if not all(each.files for each in versions):
        raise TipoffError("There are no teams to play with, so this needs a card set.", Hint("name_cards"))
    has_own_team = bool(versions[0].own_team)
    if matchup and not has_own_team:
        shelves = [(each.rules.shelf, str(each.files[0].parent)) for each in versions]
        return [[shelf.find_team(team, folder) for team in matchup] for shelf, folder in shelves], [(0, 1)]
    by_id = [{team.id: team.path for team in each.rules.shelf.teams(each.files[0].parent)} for each in versions]
    shared = sorted(set(by_id[0]).intersection(*by_id))
    teams = [
        [*([each.own_team] if each.own_team else []), *(found[key] for key in shared)]
        for each, found in zip(versions, by_id, strict=True)
    ]
    if (count := len(teams[0])) < 2:
        if len(versions) == 1:
            raise TipoffError("A card set needs at least two teams to play a game.", Hint("name_cards"))
        raise TipoffError("The two card sets need at least two teams in common, by id, to play the same games.")
    if has_own_team:
        return teams, [pair for other in range(1, count) for pair in ((0, other), (other, 0))]
    return teams, [(at, (at + apart) % count) for apart in range(1, count) for at in range(count)]
