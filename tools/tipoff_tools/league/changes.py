"""Changes a league midway. Results stand as they were played, and the history says what changed and when."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tipoff.api.cards import Shelf, open_shelf
from tipoff.api.files import DISK
from tipoff.api.rules import notes_on_unapplied_rows
from tipoff.errors import TipoffError
from tipoff_tools.league import copies
from tipoff_tools.league.conferences import given_conferences
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.books import check_rosters
from tipoff_tools.league.moves.terms import standing_moves
from tipoff_tools.league.results import check_table_is_clear
from tipoff_tools.league.rows import CARDS, RULES
from tipoff_tools.render.words import counted, some
from tipoff_tools.statistics.column_names import ColumnNames


def change_rules_or_cards(league: League, rules: str | None, cards: str | None, teams: Sequence[str]) -> list[str]:
    """New rules, new cards or both. They must serve every team, and the playoffs too if those have begun."""
    check_table_is_clear(league)
    before = {kind: (league.copy(kind), league.stored(kind)) for kind in (RULES, CARDS)}
    shelf = open_shelf(rules) if rules else league.rules_copy.shelf_on(DISK)
    paths = copies.team_files(shelf, cards, teams) if cards or teams else []
    if cards and not teams:
        paths = _same_teams(league, paths, shelf)
    with copies.blaming_originals(rules, paths, shelf, league):
        if rules:
            copies.copy_rules(league, rules, paths)
        if paths:
            copies.copy_cards(league, paths, shelf)
        if rules:
            copies.fit_rules_to_teams(league, rules, paths)
        _check_can_be_played(league)
    said = [*league.rules_and_cards().rules.notes, *notes_on_unapplied_rows(league.machine.program)]
    for kind, (old, stored) in before.items():
        new, now = league.copy(kind), league.stored(kind)
        if not old or not new or new is old:
            continue
        if now == stored:
            league.remove(new)
            said.append(f"The league has those {kind} already.")
            continue
        names = sorted({*now["files"], *stored["files"]})
        files = [name.partition("/")[2] for name in names if now["files"].get(name) != stored["files"].get(name)]
        change = f"Changed the {kind} from {old.name} to {new.name}, after {counted(len(league.results), 'game')}."
        said.append(league.note(f"{change} Files that differ: {some(files)}." if files else change))
    return said


def _same_teams(league: League, paths: list[Path], shelf: Shelf) -> list[Path]:
    """A pool of one conference stays one, when a whole set is named."""
    old = league.cards_copy
    listed = (team for folder in {path.parent for path in old.paths} for team in old.shelf.teams(folder))
    ids = {team.id for team in listed if team.path in old.paths}
    return [team.path for team in shelf.teams(paths[0].parent) if team.id in ids] or paths


def _check_can_be_played(league: League) -> None:
    if league.settings.is_draft:
        league.board().check_shapes()
    if not league.is_drafting:
        league.teams()
    if standing_moves(league):
        check_rosters(league, league.members)
    if league.series:
        league.teams("playoff")


def change_real_season(league: League, folder: Path, columns: Sequence[str]) -> list[str]:
    notes: list[str] = []
    names = ColumnNames.of(columns)
    with names.checking():
        copies.copy_real_season(league, folder, names, notes)
    return [*notes, league.note(f"Took the real statistics from {folder.resolve().name}.")]


def change_my_teams(league: League, wanted: Sequence[str]) -> str:
    mine = [] if list(wanted) == ["none"] else [league.find_team(team) for team in wanted]
    league.put(*(replace(each, is_mine=each.id in mine) for each in league.members.values()))
    return league.note(f"You now play the games of {', '.join(league.mine) or 'no team'}.")


def change_conferences(league: League, words: Sequence[str]) -> str:
    found = given_conferences(words, league.names)
    league.put(*(replace(each, conference=found.get(each.id, "")) for each in league.members.values()))
    return league.note(f"The conferences are now: {', '.join(league.conferences) or 'none'}.")


def change_title(league: League, title: str) -> str:
    if not title.strip():
        raise TipoffError("The title is empty. Give some words.")
    league.put(replace(league.settings, title=title.strip()))
    return league.note(f"The league is now called {league.settings.title}.")
