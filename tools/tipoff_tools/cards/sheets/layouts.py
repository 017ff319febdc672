"""A rule set's card layouts, under whichever options the teams are played with."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tipoff.api.cards import NOT_FIELDS, missing_ratings, with_borrowed
from tipoff.api.rules import Rules, load_rules
from tipoff.api.simulation import Machine
from tipoff.errors import Finding, Place
from tipoff.model.nodes import Mapping, Scalar, as_items, as_mapping
from tipoff.model.types import Field
from tipoff_tools.cards.sheets.columns import Cells, Headings, is_needed, plain_field
from tipoff_tools.cards.sheets.yaml_cells import EMPTY, card_cells

PLAYER, TEAM, SET = "player", "team", "set"
NAME, TEAM_ID, TEAM_NAME, TEAM_OPTIONS = (PLAYER, "name"), (TEAM, "id"), (TEAM, "name"), (TEAM, "options")
SET_OPTIONS = (SET, "options")
STAND_IN = "(stand-in)"
Options = tuple[str, ...]

_TEAM_OPTIONS = plain_field("options", about="Options that this team is played with, beyond its set's.", default="")
_SET_FIELDS = [
    plain_field("title", about="The name of the whole card set. One row is enough.", default=""),
    plain_field("credit", about="Where the set's figures come from. One row is enough.", default=""),
    plain_field("options", about="Options that the whole set is played with, with commas between them.", default=""),
]


def players_needed(slots: int, player_card: Sequence[Field]) -> int:
    """To field a lineup. A game with one slot, whose players need nothing but a name, has no use for any."""
    has_players = slots > 1 or any(map(is_needed, player_card[1:]))
    return max(slots, 1) if has_players else 0


class Layouts:
    """The cards of one rule set with one choice of options."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.machine = rules, Machine(rules.program("narrated"))
        self.player: list[Field] = self.machine.program.player_card.fields
        self.team: list[Field] = self.machine.program.team_card.fields
        self.slots = len(self.machine.program.slots)
        self.players_needed = players_needed(self.slots, self.player)

    def check(self, text: str, path: Path) -> list[Finding]:
        """Raises FileError for mistakes, and gives the warnings."""
        team = self.rules.team_in_text(text, path, self.machine)
        return [*self.rules.findings.all, *missing_ratings(team, self.machine.program.player_card)]

    def cells_of(self, file: Mapping) -> tuple[Cells, list[Cells]]:
        """A team file's own card, and its players' with the stand-in's last. Borrowed cards come in full."""
        self.rules.team(file, self.machine)
        shelf = self.rules.shelf
        entries = as_items(file["players"]) if "players" in file else ()
        cards = (with_borrowed(as_mapping(each), shelf, self.player) for each in entries)
        players = [card_cells(card, self.player, (PLAYER,)) for card in cards]
        if "stand_in" in file:
            players.append(card_cells(file.mapping("stand_in"), self.player, (PLAYER,)) | {NAME: STAND_IN})
        return card_cells(file.without(*NOT_FIELDS), self.team, (TEAM,)), players


class GameCards:
    """A game's layouts, under each choice of options that is asked for. `name` is as a user gives the rules."""

    def __init__(self, name: str) -> None:
        rules = load_rules(name)
        self.name, self.folder, self.shelf = name, rules.folder, rules.shelf
        self._layouts: dict[Options, Layouts] = {}

    def layouts(self, options: Iterable[str] = ()) -> Layouts:
        options = tuple(options)
        if options not in self._layouts:
            rules = load_rules(self.name, options=[Scalar(each, Place("")) for each in options])
            self._layouts[options] = Layouts(rules)
        return self._layouts[options]

    def headings(self) -> Headings:
        """For all the layouts that have been asked for."""
        layouts = list(self._layouts.values()) or [self.layouts()]
        name = f"The player's name. {STAND_IN} marks the card that stands for the team as a whole."
        team_id = "The team's abbreviation. Left empty, it is the same as in the row above."
        players = [[replace(each.player[0], about=name), *each.player[1:]] for each in layouts]
        teams = [[replace(each.team[0], about=team_id), *each.team[1:], _TEAM_OPTIONS] for each in layouts]
        cards = {PLAYER: players, TEAM: teams} if layouts[0].players_needed else {TEAM: teams, PLAYER: players}
        return Headings({**cards, SET: [_SET_FIELDS]})


def options_in(text: str) -> Options:
    return tuple(text.replace(EMPTY, "").translate(str.maketrans(",;+[]", "     ")).split())
