"""Lays cards out as the rows of a spreadsheet."""

import re
from collections.abc import Sequence
from pathlib import Path

from tipoff.api.rules import load_rules
from tipoff.errors import Findings, TipoffError
from tipoff.model.types import NUMBER, present
from tipoff_tools.cards.sheets.columns import Cells, Column, Headings
from tipoff_tools.cards.sheets.layouts import PLAYER, SET, SET_OPTIONS, TEAM_ID, TEAM_NAME, TEAM_OPTIONS, GameCards
from tipoff_tools.cards.sheets.notes import help_for
from tipoff_tools.cards.sheets.samples import sample_team
from tipoff_tools.cards.sheets.tables import SAMPLE
from tipoff_tools.files.sheet_writing import Cell, Sheet

SPARE_ROWS = 2
TeamCells = tuple[Cells, list[Cells]]
"""A team's own card, and its players'."""


def sheet_of(title: str, headings: Sequence[str], columns: Sequence[Column], cards: Sequence[Cells]) -> Sheet:
    rows = [[_cell(card.get(column.route), column) for column in columns] for card in cards]
    notes = {at: "\n".join(help_for(column.field)) for at, column in enumerate(columns)}
    frozen = 2 if columns[1:] and columns[1].route[1:] == ("name",) else 1
    return Sheet(title, [list(headings), *rows], notes, frozen, for_typing=True)


def _cell(text: str | None, column: Column) -> Cell:
    if text and present(column.field.type) is NUMBER and re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]{1,4})?", text):
        return float(text) if "." in text else int(text)
    return text


def team_sheets(rules: str, names: Sequence[str], card_set: str | None, has_tabs: bool) -> list[Sheet]:
    """The teams named, or else the whole set."""
    game = GameCards(rules)
    paths = game.shelf.find_teams(names, card_set)
    is_one_set, findings, teams = len({path.parent for path in paths}) == 1, Findings(), []
    for path in paths:
        with findings.collecting():
            teams.append(_team_at(path, game, is_one_set))
    findings.stop_on_errors()
    ids = [team[TEAM_ID].casefold() for team, _ in teams]
    if twins := [team[TEAM_ID] for team, _ in teams if ids.count(team[TEAM_ID].casefold()) > 1]:
        raise TipoffError(f"Two of these teams are called {twins[0]}. Export them to separate files.")
    return _sheets(game.headings(), teams, has_tabs, 0)


def blank_team_sheets(rules: str, card_set: str | None, has_tabs: bool) -> list[Sheet]:
    game = GameCards(rules)
    sample = sample_team(game, card_set)
    team = sample.team | {TEAM_ID: SAMPLE, SET_OPTIONS: ", ".join(sample.layouts.rules.selection.changed_options)}
    return _sheets(game.headings(), [(team, sample.players[:1])], has_tabs, SPARE_ROWS)


def _team_at(path: Path, game: GameCards, is_one_set: bool) -> TeamCells:
    """Teams of several sets cannot share one description, so each then carries its set's options as its own."""
    shelf = game.shelf
    file, options, description = shelf.team_file(path), shelf.options_of(path), shelf.description(path.parent)
    load_rules(game.name, [path])  # So that a wrong option is reported at its line in the file.
    team, players = game.layouts(each.text for each in options).cells_of(file)
    shared = description.scalars("options") if description and is_one_set else []
    team[TEAM_OPTIONS] = ", ".join(each.text for each in options[len(shared) :])
    team[SET_OPTIONS] = ", ".join(load_rules(game.name, options=shared).selection.changed_options)
    if description and is_one_set:
        team |= {(SET, key): description.text(key) for key in ("title", "credit")}
    return team, players


def _sheets(headings: Headings, teams: list[TeamCells], has_tabs: bool, spare: int) -> list[Sheet]:
    """With tabs, players and teams have one each. Without, a team's own row stands above its players'."""
    rosters = [[player | {TEAM_ID: team[TEAM_ID]} for player in players] for team, players in teams]
    team_cards, players = [team for team, _ in teams], [player for roster in rosters for player in roster]
    columns = {column.route: column for column in headings.for_cards([*team_cards, *players], spare)}
    team_id = columns.pop(TEAM_ID)
    of_players = [column for column in columns.values() if column.route[0] == PLAYER]
    team_name, *of_teams = [column for column in columns.values() if column.route[0] != PLAYER]

    def sheet(title: str, shown: list[Column], cards: list[Cells]) -> Sheet:
        return sheet_of(title, [_heading(headings, each) for each in (team_id, *shown)], [team_id, *shown], cards)

    if players and not has_tabs:
        in_turn = [card for team, roster in zip(team_cards, rosters, strict=True) for card in (team, *roster)]
        return [sheet("Cards", [team_name, *of_players, *of_teams], in_turn)]
    last = sheet("Teams", [team_name, *of_teams], team_cards)
    return [sheet("Players", of_players, players), last] if players else [last]


def _heading(headings: Headings, column: Column) -> str:
    owner, name = column.route[:2]
    if column.route == TEAM_ID:
        return str(owner)
    return f"{owner} {name}" if owner == SET or column.route in (TEAM_NAME, TEAM_OPTIONS) else headings.heading(column)
