"""The one rule for teams that come with different options, whichever way round they are named.

An option holds only if every team has it, so no team is held to another's limits. Teams of different kinds of league
do not meet unless that is asked for.
"""

from collections.abc import Sequence
from pathlib import Path

from tipoff.cards.sets import Shelf
from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.nodes import Scalar
from tipoff.ruleset.folders import RuleFolder
from tipoff.ruleset.layers import Selection, read_overlay, select_in


def options_differ(shelf: Shelf, teams: Sequence[Path]) -> bool:
    return len({tuple(each.text for each in shelf.options_of(team)) for team in teams}) > 1


class Meeting:
    """`options` are those that the teams are played with together."""

    def __init__(self, folder: RuleFolder, shelf: Shelf, teams: Sequence[Path]) -> None:
        self._folder = folder
        self._dropped: list[str] = []
        self._leagues: dict[tuple[str, ...], Path] = {}
        """A team of each kind of league, which is known by its `league_options`."""
        self.options = shelf.options_of(teams[0]) if teams else []
        if options_differ(shelf, teams):
            self._settle(shelf, sorted(teams))

    def _settle(self, shelf: Shelf, teams: list[Path]) -> None:
        usual = self._setting("default_options")
        of_leagues = self._setting("league_options")
        named = {team: shelf.options_of(team) for team in teams}
        own = {team: select_in(self._folder, options) for team, options in named.items()}
        for team, selection in own.items():
            # A team that is in no set, and names no option, may be of any league.
            if named[team] or shelf.description(team.parent):
                self._leagues.setdefault(tuple(each for each in of_leagues if each in selection.options_on), team)
        words = [[each.text for each in options] for options in named.values()]
        on = dict.fromkeys(name for _, each in sorted(zip(words, teams, strict=True)) for name in own[each].options_on)
        kept = {name for name in on if name in usual or all(name in each.options_on for each in own.values())}
        kept.update(name for each in own.values() for name in _needed_by_cards(each))
        if len(self._leagues) == 1:
            kept.update(*self._leagues)
        self._dropped = [name for name in on if name not in kept]
        wanted = [*(f"no-{name}" for name in usual if name not in on), *(name for name in on if name in kept)]
        self.options = [Scalar(word, self._folder.manifest.place) for word in wanted if word not in usual]

    def _setting(self, key: str) -> list[str]:
        return [each.text for each in self._folder.setting(key)]

    def notes_under(self, selection: Selection) -> list[str]:
        """What a person should be told. Raises TipoffError if the teams may not meet under these rules."""
        notes = []
        if len(self._leagues) > 1 and (permits := self._setting("equals_option")):
            one, other, *_ = (f"{team.parent.name}/{team.stem}" for team in self._leagues.values())
            apart = f"{one} and {other} are from different kinds of league"
            if permits[0] not in selection.options_on:
                raise TipoffError(
                    f"{apart}. Cards rate a team only against its own league, so the result would mean little. "
                    f"To play them as equals all the same, add +{permits[0]} to the rules."
                )
            notes.append(f"{apart}, and play as if those leagues were equally strong.")
        if dropped := ", ".join(name for name in self._dropped if name not in selection.options_on):
            note = f"The teams come with different options, and only those that all have apply. Left off: {dropped}."
            notes.append(Message(note, Hint("add_option")))
        return notes


def _needed_by_cards(selection: Selection) -> list[str]:
    """A card that fills in an option's fields cannot be read without that option."""
    overlays = {name: read_overlay(selection.options[name], selection.source) for name in selection.options_on}
    adding = [name for name, overlay in overlays.items() if "layouts" in overlay]
    return [*adding, *(each.text for name in adding for each in overlays[name].scalars("requires"))]
