"""Gathers teams from several sets into one, each with its year and the options of its own season."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tipoff.api.cards import Shelf, open_shelf
from tipoff.api.rules import load_rules
from tipoff.api.simulation import Machine
from tipoff.errors import TipoffError
from tipoff.model.teams import Card, Team
from tipoff.model.types import Record
from tipoff_tools.cards.making.card_files import SET_YAML, set_text, team_stem, team_text
from tipoff_tools.files import saving
from tipoff_tools.render.words import numbered_names, with_year
from tipoff_tools.statistics.franchises import final_year


@dataclass(frozen=True)
class Gathered:
    id: str
    name: str
    text: str

    @property
    def file(self) -> str:
        return f"{team_stem(self.id)}.yaml"


def gather_into(folder: Path, title: str, rules: str, teams: Sequence[str], replace: bool) -> list[Gathered]:
    """The folder may hold a set already, which then keeps its title."""
    shelf = open_shelf(rules)
    paths = shelf.find_teams(teams, None)
    about, gathered = _set_file(rules, shelf, folder, title, paths), gather(rules, paths)
    saving.save(folder, about | {team.file: team.text for team in gathered}, replace)
    return gathered


def gather(rules: str, paths: Sequence[Path]) -> list[Gathered]:
    """Cards are written out whole, so a borrowed one no longer needs the set that lent it."""
    gathered: list[Gathered] = []
    for path in paths:
        own = load_rules(rules, [path])
        machine = Machine(own.program("narrated"))
        (team,) = own.teams([path], machine)
        season = own.shelf.season_of(path)
        taken = {each.file.casefold() for each in gathered}
        ids = numbered_names(_dated_id(team.id, season))
        team_id = next(each for each in ids if f"{team_stem(each)}.yaml".casefold() not in taken)
        name = with_year(team.name, season) if final_year(season) else team.name
        team = _changed(team, machine.program.team_card, id=team_id, name=name, season=season)
        has_stand_in = "stand_in" in own.shelf.team_file(path)
        text = team_text(team, own, machine, has_stand_in=has_stand_in, options=own.selection.changed_options)
        gathered.append(Gathered(team_id, name, text))
    return gathered


def _set_file(rules: str, shelf: Shelf, folder: Path, title: str, paths: Iterable[Path]) -> dict[str, str]:
    """The set's own file, unless the folder has one."""
    if (present := shelf.description(folder.resolve())) is None:
        credits = dict.fromkeys(shelf.title_and_credit(path.parent)[1] for path in paths)
        return {SET_YAML: set_text(load_rules(rules), title, " ".join(filter(None, credits)), options=())}
    if options := ", ".join(each.text for each in present.scalars("options")):
        raise TipoffError(f"The set in {folder} would put its options on these teams: {options}. Name another folder.")
    return {}


def _dated_id(team_id: str, season: str) -> str:
    """BOS86, for Boston in 1985-86."""
    year = str(final_year(season) or "")[2:]
    return team_id if team_id.endswith(year) else f"{team_id}{year}"


def _changed(team: Team, layout: Record, **changes: str) -> Team:
    values = (changes.get(field.name, value) for field, value in zip(layout.fields, team.card.values, strict=True))
    return replace(team, card=Card(tuple(values)))
