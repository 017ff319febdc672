"""Saves the made-up season's tables, and reads them back."""

from pathlib import Path

import pytest

import saved_tables as saved
from saved_tables import as_text
from tipoff.errors import TipoffError
from tipoff_tools.cli.hints import worded
from tipoff_tools.statistics.lines import COLUMNS
from tipoff_tools.statistics.seasons import read_season

PLAYERS, TEAMS = saved.players(), saved.teams()
ALLOWED = [row | {"Team": other["Team"]} for row, other in zip(TEAMS, [*TEAMS[1:], TEAMS[0]], strict=True)]
"""Charlotte allowed what Boston did, and so on round."""
STAR = PLAYERS[0]


def save(name, content):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    content = as_text(content) if isinstance(content, list) else content
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(players=None, teams=None, opponents=None, name="made", per=None):
    """Each is rows, or a file's content. A file's ending is never relied on."""
    files = (each and save(f"{at}.xls", each) for at, each in enumerate((players, teams, opponents)))
    return read_season(None, *files, name, per)


def refusal(*tables, **more):
    with pytest.raises(TipoffError) as caught:
        read(*tables, **more)
    return worded(caught.value.message)


def everyone(season):
    return {player.name: player for team in season.teams for player in team.players}


def said(season):
    return "\n".join(season.notes)


def assert_is_the_season(season, slack=lambda row: 0):
    assert [(team.line.id, team.line.name) for team in season.teams] == list(saved.TEAMS.items())
    assert [team.line.numbers["games"] for team in season.teams] == [82] * 3
    assert list(everyone(season)) == [row["Player"] for row in PLAYERS]
    for row, line in zip(PLAYERS, everyone(season).values(), strict=True):
        due = {key: row[heading] for key, heading in COLUMNS.items()}
        assert {key: line.numbers[key] for key in due} == pytest.approx(due, abs=slack(row))


def with_cells(rows, **makers):
    return [row | {key: make(row) for key, make in makers.items()} for row in rows]
