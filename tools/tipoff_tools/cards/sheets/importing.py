"""Makes team files from a spreadsheet's rows. Each is read back as a game would read it, before any is saved."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tipoff.api.cards import SET_FILE, Shelf
from tipoff.api.files import DISK, FORMAT, YAML_ENDINGS
from tipoff.api.language import quoted
from tipoff.api.rules import bundled_games
from tipoff.errors import FileError, Hint, TipoffError
from tipoff_tools.cards.making.card_files import SET_YAML, set_text, team_stem
from tipoff_tools.cards.sheets.columns import Cells, Route
from tipoff_tools.cards.sheets.documents import Document, reporting
from tipoff_tools.cards.sheets.layouts import (
    NAME,
    PLAYER,
    SET,
    SET_OPTIONS,
    STAND_IN,
    TEAM,
    TEAM_ID,
    TEAM_NAME,
    TEAM_OPTIONS,
    GameCards,
    Layouts,
    Options,
    options_in,
)
from tipoff_tools.cards.sheets.problems import Problems, Spot
from tipoff_tools.cards.sheets.tables import CardRows, Entry, Tab
from tipoff_tools.cards.sheets.yaml_cells import CardWriter, Line, as_list_item, indented
from tipoff_tools.files.sheet_writing import unmarked
from tipoff_tools.render.words import numbered_names, some

_MOST_SLIPS = 3
"""A sheet with more strange headings than this may be another game's."""


@dataclass
class _Shared:
    """Cells that several rows may give, as long as they agree."""

    cells: Cells = field(default_factory=dict)
    givers: dict[Route, Entry] = field(default_factory=dict)

    def take(self, entry: Entry, owner: str) -> None:
        for route, text in entry.cells.items():
            if route[0] == owner:
                first = self.givers.setdefault(route, entry)
                if self.cells.setdefault(route, text) != text and route != TEAM_ID:
                    message = f"This says `{text}`, and {first.spot(route)} says `{self.cells[route]}`."
                    entry.refuse(route, f"{message} Make them the same, or empty one.")


@dataclass
class _Team:
    id: str
    first: Entry
    own: _Shared = field(default_factory=_Shared)
    players: list[Entry] = field(default_factory=list)

    def giver(self, route: Route) -> Entry:
        """The row that gave this part of the team's card, or where it would belong."""
        givers = [self.own.givers.get(route), *self.own.givers.values(), self.first]
        return next((each for each in givers if each and route in each.table.indexes), self.first)


@dataclass(frozen=True)
class Imported:
    files: dict[Path, str]
    ids: list[str]
    players: int


def import_teams(rules: str, tabs: Sequence[Tab], out: Path, problems: Problems) -> Imported:
    """`out` is a folder, or the file of a lone team."""
    game, is_file = GameCards(rules), out.suffix.lower() in YAML_ENDINGS
    folder = out.parent if is_file else out
    described = game.shelf.description(folder.resolve())
    standing = tuple(each.text for each in described.scalars("options")) if described else ()
    teams, about_set = _gather(_tables(game, tabs, standing, problems), out.stem, problems)
    if is_file and len(teams) > 1:
        message = f"There are {len(teams)} teams here ({some(team.id for team in teams)}), and {out} can hold one."
        raise TipoffError(message, Hint("import_to_folder"))
    typed = options_in(about_set.cells.get(SET_OPTIONS, ""))
    set_options = tuple(game.layouts(typed or standing).rules.selection.changed_options)
    paths = [out] if is_file else _paths([team.id for team in teams], folder, game.shelf)
    files = {}
    for team, path in zip(teams, paths, strict=True):
        own = options_in(team.own.cells.pop(TEAM_OPTIONS, ""))
        written = (*(each for each in set_options if is_file and each not in standing), *own)
        files[path] = _team_text(team, game.layouts((*set_options, *own)), written, path)
    problems.stop_on_errors()
    was = [described.text(key) if described else "" for key in ("title", "credit")]
    now = [about_set.cells.get((SET, key), old) for key, old in zip(("title", "credit"), was, strict=True)]
    if not is_file and not (described and now == was and set(set_options) == set(standing)):
        files[DISK.yaml_file(folder, SET_FILE) or folder / SET_YAML] = set_text(game.layouts(set_options).rules, *now)
    players = sum(not _is_stand_in(entry) for team in teams for entry in team.players)
    return Imported(files, [team.id for team in teams], players)


def _tables(game: GameCards, tabs: Sequence[Tab], standing: Options, problems: Problems) -> list[CardRows]:
    """Options may add fields to a card, so they are looked for before the other headings are judged."""
    game.layouts(standing)  # The headings are those of the layouts that have been asked for.
    for table in (CardRows(tab, game.headings()) for tab in tabs):
        shared = standing
        for route in (each for each in (SET_OPTIONS, TEAM_OPTIONS) if each in table.indexes):
            for cell in (row.at(table.indexes[route]) for row in table.rows):
                options = options_in(unmarked(cell.text))
                try:
                    game.layouts((*shared, *options) if route == TEAM_OPTIONS else options or shared)
                except FileError as error:
                    if error.findings[0].place.file:
                        raise
                    problems.refuse(table.tab.spot(cell), error.findings[0].message)
                else:
                    shared = options if options and route == SET_OPTIONS else shared
    tables = [CardRows(tab, game.headings()) for tab in tabs]
    # Games on one kit share half their headings.
    is_familiar = any(table.fits and table.strange_headings <= _MOST_SLIPS for table in tables)
    if not is_familiar and (other := _other_game_fitting(game, tabs)):
        raise TipoffError(f"{tabs[0].label} holds cards for {other}.", Hint("import_for", rules=other))
    if not any(table.fits for table in tables):
        raise TipoffError(
            f"The headings in {tabs[0].label} are not those of {game.folder.id}'s cards.",
            Hint("import_otherwise", rules=game.name),
        )
    for table in tables:
        if table.fits:
            table.check_headings(problems)
        else:
            why = f"Its headings are not those of {game.folder.id}'s cards"
            problems.remark(Spot(table.tab.label), f"{why}, so it was left out.")
    problems.stop_on_errors()
    return [table for table in tables if table.fits]


def _other_game_fitting(game: GameCards, tabs: Sequence[Tab]) -> str | None:
    """A bundled one that knows every heading of a tab."""
    for other in (each.id for each in bundled_games() if each.id not in game.folder.ids):
        tables = (CardRows(tab, GameCards(other).headings()) for tab in tabs)
        if any(table.fits and len(table.columns) == sum(map(bool, table.top.texts)) for table in tables):
            return other
    return None


def _team_key(team_id: str) -> str:
    """`Bos.` in one row and `BOS` in the next are one team."""
    return unicodedata.normalize("NFKC", team_id).casefold().removesuffix(".")


def _gather(tables: Iterable[CardRows], usual_id: str, problems: Problems) -> tuple[list[_Team], _Shared]:
    teams: dict[str, _Team] = {}
    about_set = _Shared()
    for table in tables:
        team_id = "" if table.indexes.keys() & {TEAM_ID, TEAM_NAME} else usual_id
        for entry in table.entries(problems):
            about_set.take(entry, SET)
            owners = {route[0] for route in entry.cells}
            above = teams.get(_team_key(team_id))
            name = entry.cells.get(TEAM_NAME)
            is_same = not name or (above and above.own.cells.get(TEAM_NAME) == name)
            team_id = entry.cells.get(TEAM_ID) or (team_id if is_same else name or "")
            if owners == {SET}:
                continue
            if not team_id:
                entry.refuse(TEAM_ID, "This row belongs to no team. Type the team's abbreviation here.")
                continue
            team = teams.setdefault(_team_key(team_id), _Team(team_id, entry))
            team.own.take(entry, TEAM)
            if PLAYER in owners:
                team.players.append(entry)
    if not teams:
        problems.stop_on_errors()
        raise TipoffError("There are no cards under the headings. Type yours in, below any sample row.")
    return list(teams.values()), about_set


def _paths(ids: Sequence[str], folder: Path, shelf: Shelf) -> list[Path]:
    """A team that is in the folder already keeps its file. No id can choose a path, or take another's."""
    there = {team.id.casefold(): team.path.name for team in shelf.teams(folder)}
    taken, paths = {SET_FILE, *(Path(name).stem.casefold() for name in there.values())}, []
    for team_id in ids:
        free = next(stem for stem in numbered_names(team_stem(team_id)) if stem.casefold() not in taken)
        taken.add(free.casefold())
        paths.append(folder / there.get(team_id.casefold(), f"{free}.yaml"))
    return paths


def _is_stand_in(entry: Entry) -> bool:
    return re.sub(r"[ _]", "-", entry.cells.get(NAME, "").casefold()) == STAND_IN


def _team_text(team: _Team, layouts: Layouts, options: Options, path: Path) -> str:
    document = Document(path.resolve(), team.first.spot(TEAM_ID), team.first.problems)
    document.say(f"format: {FORMAT}", f"for: {layouts.rules.folder.id}")
    if options:
        document.say(f"options: [{', '.join(map(quoted, options))}]")
    writer = CardWriter({TEAM_NAME: team.id} | team.own.cells | {TEAM_ID: team.id})
    lines = writer.card(layouts.team, (TEAM,))
    for line in lines:
        document.add(team.giver(line.route), [line])
    team.giver(next(iter(writer.missing), TEAM_NAME)).check_written(writer, lines)
    for entry in filter(_is_stand_in, team.players):
        lines = _player_lines(entry, layouts)[1:]
        document.add(entry, [Line("stand_in:" if lines else "stand_in: {}", NAME), *indented(lines)])
    if players := [entry for entry in team.players if not _is_stand_in(entry)]:
        document.say("players:")
    for entry in players:
        document.add(entry, indented(as_list_item(_player_lines(entry, layouts))))
    with reporting(document):
        document.report(layouts.check(document.text, document.path))
    return document.text


def _player_lines(entry: Entry, layouts: Layouts) -> list[Line]:
    writer = CardWriter({route: text for route, text in entry.cells.items() if route[0] == PLAYER})
    lines = writer.card(layouts.player, (PLAYER,))
    entry.check_written(writer, lines)
    return lines
