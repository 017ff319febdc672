"""The league's own copy of its rules and cards, opened for play."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Literal

from tipoff.api.rules import Rules
from tipoff.api.simulation import Machine, Mode, PaperGames
from tipoff.api.stored import CardsCopy, DamagedCopy, RulesCopy
from tipoff.errors import TipoffError
from tipoff.model.teams import Team

Stage = Literal["season", "playoff"]


class RulesAndCards:
    """One stage's rules: the card set's options, then the manifest's for that stage, then those that were named.

    A draft league takes no season options, since those make a replay keep to what really happened.
    """

    def __init__(self, rules: RulesCopy, cards: CardsCopy, stage: Stage, is_draft: bool) -> None:
        if not cards.teams:
            raise DamagedCopy
        self._cards = cards
        staged = [] if is_draft and stage == "season" else rules.folder.setting(f"{stage}_options")
        self.rules: Rules = rules.open(cards, options=staged)
        title, self.credit = cards.shelf.title_and_credit(cards.paths[0].parent)
        sets = list(dict.fromkeys(path.parent.name for path in cards.paths))
        self.title = title if title and len(sets) == 1 else ", ".join(sets)
        self._machines: dict[Mode, Machine] = {}

    def machine(self, mode: Mode = "narrated") -> Machine:
        if mode not in self._machines:
            self._machines[mode] = Machine(self.rules.program(mode))
        return self._machines[mode]

    @cached_property
    def season_options(self) -> list[str]:
        """Those that are on, of the options that make a replay keep to what really happened."""
        on = self.rules.selection.options_on
        return [each.text for each in self.rules.folder.setting("season_options") if each.text in on]

    @cached_property
    def paper_games(self) -> PaperGames:
        return PaperGames(self.rules.program("fast"))

    @cached_property
    def teams(self) -> list[Team]:
        """As carded. Where one id comes from two sets, each has its set's name added."""
        teams = self.rules.teams(self._cards.paths, self.machine())
        uses = Counter(team.id for team in teams)
        found: dict[str, Team] = {}
        for team, path in zip(teams, self._cards.paths, strict=True):
            named = _of_its_set(team, path.parent.name) if uses[team.id] > 1 else team
            if found.setdefault(named.id, named) is not named:
                raise TipoffError(f"Two teams of {path.parent.name} have the id `{team.id}`. Give each its own.")
        return list(found.values())

    @cached_property
    def seasons(self) -> dict[str, str]:
        """Each team's, by id."""
        shelf = self._cards.shelf
        return {team.id: shelf.season_of(path) for team, path in zip(self.teams, self._cards.paths, strict=True)}


def _of_its_set(team: Team, card_set: str) -> Team:
    values = (f"{card_set}/{team.id}", f"{card_set} {team.name}", *team.card.values[2:])
    return replace(team, card=replace(team.card, values=values))
