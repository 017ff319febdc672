"""Reads a season's totals from CSV files."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tipoff.errors import Findings, Place, TipoffError, did_you_mean, mistake
from tipoff.reading.files import read_text
from tipoff_tools.statistics.lines import COLUMNS, Line, Season, TeamLines, added

_MAY_BE_ABSENT = ("GS", "3P", "3PA", "STL", "BLK")
_COMBINED = re.compile(r"TOT|\dTM")
_POSITIONS = ("PG", "G", "SG", "SF", "F", "PF", "C")
_PARTS = (("fg", "fga"), ("fg3", "fg3a"), ("ft", "fta"), ("fg3a", "fga"))


def read_season(
    folder: Path | None, players: Path | None, teams: Path | None, opponents: Path | None, name: str
) -> Season:
    if folder:
        if not folder.is_dir():
            raise TipoffError(f"There is no folder `{folder}`. For a single file, use --players.")
        players = players or folder / "players.csv"
        teams, opponents = (
            given or (path if (path := folder / file).exists() else None)
            for given, file in ((teams, "teams.csv"), (opponents, "opponents.csv"))
        )
    if players is None:
        raise TipoffError("Say where the statistics are, with --stats DIR or --players FILE.")
    season = Season(name, [])
    rosters = _read_rosters(players, season.notes)
    if teams:
        lines = _read_teams(teams, rosters)
    else:
        season.notes.append("There is no teams' table, so each team's totals are the sums of its players'.")
        lines = {key: _summed_team(key, roster) for key, roster in rosters.items()}
    if opponents:
        allowed = _read_teams(opponents, rosters)
    else:
        season.notes.append("There is no opponents' table, so every team's defense is taken to be average.")
        league = added(lines.values()).numbers
        allowed = {
            key: replace(
                line, numbers={stat: n * line.numbers["minutes"] / league["minutes"] for stat, n in league.items()}
            )
            for key, line in lines.items()
        }
    season.teams = [TeamLines(lines[key], allowed[key], rosters[key]) for key in sorted(rosters)]
    return season


def _summed_team(key: str, roster: list[Line]) -> Line:
    line = added(roster, key, key)
    return replace(line, numbers={**line.numbers, "games": max(player.numbers["games"] for player in roster)})


def _read_rosters(path: Path, notes: list[str]) -> dict[str, list[Line]]:
    rosters: dict[str, dict[str, Line]] = {}
    findings, guessed = Findings(), 0
    for place, row in _rows(path, ("Player", "Team")):
        with findings.collecting():
            line = _line(row, row["Player"], row["Team"], place)
            if _COMBINED.fullmatch(line.id) or not line.numbers["minutes"]:
                continue
            position = tuple(re.findall(r"[A-Z]+", row.get("Pos", "").upper()))
            if not set(position) <= set(_POSITIONS):
                raise mistake(place, "statistics", f"`{row['Pos']}` is not a position. Use {', '.join(_POSITIONS)}.")
            guessed += not position
            if line.name in rosters.setdefault(line.id, {}):
                raise mistake(
                    place, "statistics", f"{line.name} has two rows for {line.id}. Add them up, or rename one."
                )
            rosters[line.id][line.name] = replace(line, position=position or _likely_position(line))
    findings.stop_on_errors()
    if guessed:
        notes.append(f"{guessed} players have no position, so theirs is judged from rebounds and assists.")
    if short := [key for key, roster in rosters.items() if len(roster) < 5]:
        raise mistake(
            Place(str(path)), "statistics", f"{short[0]} has under five players. Check its spelling in each row."
        )
    if len(rosters) < 2:
        raise mistake(Place(str(path)), "statistics", "A season needs the players of at least two teams.")
    return {key: sorted(roster.values(), key=lambda line: -line.numbers["minutes"]) for key, roster in rosters.items()}


def _likely_position(line: Line) -> tuple[str]:
    numbers = line.numbers
    inside = (numbers["orb"] + numbers["drb"] - numbers["ast"]) * 36 / numbers["minutes"]
    return ("C" if inside >= 8 else "F" if inside >= 3 else "G",)


def _read_teams(path: Path, rosters: dict[str, list[Line]]) -> dict[str, Line]:
    lines = {row["Abbr"]: _line(row, row["Team"], row["Abbr"], place) for place, row in _rows(path, ("Team", "Abbr"))}
    for key in rosters:
        if key not in lines or not all(lines[key].numbers[stat] for stat in ("games", "minutes", "fg")):
            message = f"There are players for {key}, and no totals for it here.{did_you_mean(key, lines, 'Add a row.')}"
            raise mistake(Place(str(path)), "statistics", message)
    return lines


def _rows(path: Path, names: tuple[str, ...]) -> Iterator[tuple[Place, dict[str, str]]]:
    file = str(path.resolve())
    reader = csv.reader(io.StringIO(read_text(path.resolve())))
    try:
        rows = [
            (Place(file, reader.line_num), [cell.strip() for cell in row]) for row in reader if any(map(str.strip, row))
        ]
    except csv.Error:
        raise mistake(Place(file, reader.line_num), "statistics", "This line is not CSV. Check its quotes.") from None
    place, header = rows[0] if rows else (Place(file), [])
    needed = [*names, *(column for column in COLUMNS.values() if column not in _MAY_BE_ABSENT)]
    if missing := [column for column in needed if column not in header]:
        message = f"The first row must name the columns, with commas between. It lacks {', '.join(missing)}."
        raise mistake(place, "statistics", message)
    for place, row in rows[1:]:
        if len(row) != len(header):
            message = f"This row has {len(row)} cells, and the first row has {len(header)}. Check its commas."
            raise mistake(place, "statistics", message)
        if row != header:
            yield place, dict(zip(header, row, strict=True))


def _line(row: dict[str, str], name: str, team_id: str, place: Place) -> Line:
    if not name or not re.fullmatch(r"\w[\w .&'-]{0,30}", team_id) or team_id.lower() == "set":
        raise mistake(place, "statistics", "This row needs a name, and a team abbreviation in letters and digits.")
    numbers: dict[str, float] = {}
    for key, column in COLUMNS.items():
        cell = row.get(column, "")
        if not re.fullmatch(r"[0-9]{0,7}(\.0{1,2})?", cell):
            message = f"`{cell}` under {column} is not a whole number. The figures must be season totals."
            raise mistake(place, "statistics", message)
        numbers[key] = int(cell.partition(".")[0] or 0)
    for part, whole in _PARTS:
        if numbers[part] > numbers[whole]:
            raise mistake(place, "statistics", f"{name} has more {COLUMNS[part]} than {COLUMNS[whole]}. Correct one.")
    feet, _, inches = row.get("Ht", "").partition("-")
    numbers["inches"] = 12 * int(feet) + int(inches) if feet.isdecimal() and inches.isdecimal() else 0
    return Line(name, team_id, numbers)
