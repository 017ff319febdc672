"""Exports and imports, of teams or else of decks and charts."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.definitions import Inspector
from tipoff.api.rules import load_rules
from tipoff.errors import TipoffError
from tipoff_tools.cards.sheets import components, exporting, importing, overlays, tables
from tipoff_tools.cards.sheets.overlays import Named
from tipoff_tools.cards.sheets.problems import Problems
from tipoff_tools.files import saving
from tipoff_tools.files.sheet_writing import Sheet
from tipoff_tools.render.words import counted


@dataclass(frozen=True)
class Export:
    """The decks and charts that are named; or else the teams; or else the whole set."""

    rules: str
    teams: Sequence[str] = ()
    card_set: str | None = None
    components: Sequence[Named] = ()
    is_blank: bool = False

    def sheets(self, has_tabs: bool) -> list[Sheet]:
        if len(self.components) > 1 and not has_tabs:
            raise TipoffError("A CSV file holds one deck or chart. Export one at a time, or to a .xlsx file.")
        if self.components:
            inspector = Inspector(load_rules(self.rules))
            return [components.find_component(inspector, *each).sheet(self.is_blank) for each in self.components]
        if self.is_blank:
            return exporting.blank_team_sheets(self.rules, self.card_set, has_tabs)
        return exporting.team_sheets(self.rules, self.teams, self.card_set, has_tabs)


@dataclass(frozen=True)
class Import:
    """It has been checked, and is not yet saved."""

    out: Path
    files: dict[Path, str]
    what: str
    ids: list[str]
    """The teams'. Decks and charts have none."""
    notes: list[str]

    def save(self, replace: bool) -> None:
        saving.save(next(iter(self.files)).parent, {path.name: text for path, text in self.files.items()}, replace)


def holds_components(files: Sequence[Path]) -> bool:
    """Whether the headings name a deck or a chart."""
    return bool(overlays.components_in(tables.read_tabs(files), None, Problems()))


def check_import(rules: str, files: Sequence[Path], out: Path | None, named: Named | None = None) -> Import:
    """Without `out`, the first file's name is used."""
    tabs, problems = tables.read_tabs(files), Problems()
    if held := overlays.components_in(tabs, named, problems):
        out = out or Path(f"{files[0].stem}.yaml")
        texts = overlays.import_components(rules, held, out, problems)
        return Import(out, texts, " and ".join(name for _, (_, name) in held), [], problems.notes)
    out = out or Path(files[0].stem)
    teams = importing.import_teams(rules, tabs, out, problems)
    what = counted(len(teams.ids), "team") + (f", {teams.players} player cards," if teams.players else "")
    return Import(out, teams.files, what, teams.ids, problems.notes)
