"""Reads a whole card set, under the rules that its season is played by."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.cards import Listing, Shelf, open_shelf
from tipoff.api.files import portable_name
from tipoff.api.rules import Rules, load_rules, split_name
from tipoff.api.simulation import Machine
from tipoff.errors import Findings, Place, TipoffError
from tipoff.model.teams import Team
from tipoff_tools.render.words import with_years


@dataclass(frozen=True)
class CardSet:
    """A set that has been found and skimmed, but not yet read."""

    shelf: Shelf
    folder: Path
    title: str
    credit: str
    teams: list[Listing]

    @property
    def names(self) -> dict[str, str]:
        return {team.id: team.name for team in self.teams}

    def full_names(self, teams: Sequence[Listing]) -> dict[str, str]:
        """By id, with their years if they are of different seasons."""
        seasons = [self.shelf.season_of(team.path) for team in teams]
        if len(set(seasons)) < 2:
            return {}
        return dict(zip((team.id for team in teams), with_years([team.name for team in teams], seasons), strict=True))

    def id_of(self, name: str) -> str:
        """Of a team named as on any command line."""
        path = self.shelf.find_team(name, str(self.folder))
        if (found := next((team.id for team in self.teams if team.path == path), None)) is None:
            raise TipoffError(f"`{name}` is not among this season's cards. Name one of their teams.")
        return found


def find_card_set(rules: str, cards: str | None) -> CardSet:
    shelf = open_shelf(rules)
    folder = shelf.find_set(cards)
    teams, (title, credit) = shelf.teams(folder), shelf.title_and_credit(folder)
    if len(teams) < 2:
        raise TipoffError(f"A season needs at least two teams, and the folder {folder.name} holds {len(teams)}.")
    return CardSet(shelf, folder, title or folder.name, credit, teams)


def season_rules(name: str, teams: Sequence[Listing]) -> Rules:
    """With the cards' options, and then the `season_options`."""
    game = load_rules(split_name(name)[0])
    return load_rules(name, [team.path for team in teams], game.folder.setting("season_options"))


def read_teams(
    rules: Rules, machine: Machine, listings: Sequence[Listing], progress: Callable[[int], None]
) -> list[Team]:
    """Raises FileError with the mistakes of them all."""
    findings, teams = Findings(), dict[str, tuple[Team, Path]]()
    for listing in listings:
        with findings.collecting():
            (team,) = rules.teams([listing.path], machine)
            other = teams.setdefault(team.id, (team, listing.path))[1]
            if other != listing.path:
                message = f"The id `{team.id}` is also that of {portable_name(str(other))}. Give each team its own."
                findings.error(team.card.places.get("id") or Place(str(listing.path)), "duplicate-name", message)
        progress(1)
    findings.stop_on_errors()
    return [teams[key][0] for key in sorted(teams)]
