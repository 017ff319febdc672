"""A made-up season, and the ways in which sites and spreadsheets save it."""

import csv
import html
import io
import random

import openpyxl

TEAMS = {"BOS": "Boston Celtics", "CHO": "Charlotte Hornets", "PHO": "Phoenix Suns"}
GAMES = 82
MINUTES = [2900, 2700, 2500, 2300, 2100, 1900, 1700, 1400, 1100, 700, 250, 90, 40]
"""They add up to five players for 82 games of 48 minutes."""
POSITIONS = ["PG", "C", "SF", "SG", "PF"]
RATES = {
    "PG": {"ORB": 0.02, "DRB": 0.08, "AST": 0.20, "STL": 0.045, "BLK": 0.005},
    "SG": {"ORB": 0.025, "DRB": 0.09, "AST": 0.11, "STL": 0.035, "BLK": 0.01},
    "SF": {"ORB": 0.04, "DRB": 0.13, "AST": 0.07, "STL": 0.03, "BLK": 0.015},
    "PF": {"ORB": 0.06, "DRB": 0.17, "AST": 0.06, "STL": 0.025, "BLK": 0.025},
    "C": {"ORB": 0.10, "DRB": 0.23, "AST": 0.04, "STL": 0.02, "BLK": 0.05},
}
COUNTS = ["FG", "FGA", "3P", "3PA", "FT", "FTA", "ORB", "DRB", "TRB", "AST", "STL", "BLK", "TOV", "PF", "PTS"]
NBA_COM = {"Team": "TEAM", "G": "GP", "MP": "MIN", "FG": "FGM", "3P": "3PM", "FT": "FTM", "TRB": "REB"}
NBA_COM |= {"ORB": "OREB", "DRB": "DREB"}
NBA_API = NBA_COM | {"Player": "PLAYER_NAME", "Team": "TEAM_ABBREVIATION", "3P": "FG3M", "3PA": "FG3A"}


def _player(team, number, dice):
    minutes, position = MINUTES[number], POSITIONS[number % 5]
    games = min(GAMES, max(8, minutes // 14)) if number else GAMES
    row = {"Player": f"{team.title()} Player{number + 1}", "Team": team, "Pos": position, "Ht": f"6-{number % 12}"}
    row |= {"G": games, "GS": games * (number < 5), "MP": minutes}
    fga = round(minutes * dice.uniform(0.28, 0.46))
    threes, free = round(fga * dice.uniform(0.1, 0.4)), round(fga * dice.uniform(0.2, 0.35))
    row |= {"FG": round(fga * 0.46), "FGA": fga, "3P": round(threes * 0.35), "3PA": threes}
    row |= {"FT": round(free * 0.76), "FTA": free}
    rates = RATES[position] | {"TOV": 0.058, "PF": 0.085}
    row |= {key: round(minutes * rate * dice.uniform(0.9, 1.1)) for key, rate in rates.items()}
    return row | {"TRB": row["ORB"] + row["DRB"], "PTS": 2 * row["FG"] + row["3P"] + row["FT"]}


def players(teams=TEAMS):
    dice = random.Random(1)
    return [_player(team, number, dice) for team in teams for number in range(len(MINUTES))]


def teams():
    return [
        {"Team": name, "G": GAMES, "MP": sum(MINUTES)}
        | {key: sum(row[key] for row in players() if row["Team"] == team) for key in COUNTS}
        for team, name in TEAMS.items()
    ]


def per_game(rows):
    return [row | {key: round(row[key] / row["G"], 1) for key in ("MP", *COUNTS) if key in row} for row in rows]


def per_minutes(rows, span):
    return [row | {key: round(row[key] * span / row["MP"], 1) for key in COUNTS} for row in rows]


def renamed(rows, names):
    return [{names.get(key, key): value for key, value in row.items()} for row in rows]


def without(rows, *keys):
    return [{key: value for key, value in row.items() if key not in keys} for row in rows]


def changed(rows, at, **cells):
    return [row | cells if index == at else row for index, row in enumerate(rows)]


def grid(rows):
    return [list(rows[0]), *([row.get(key, "") for key in rows[0]] for row in rows)]


def as_text(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(grid(rows))
    return text.getvalue()


def as_table(rows, table_id=""):
    lines = ("".join(f"<td><a>{html.escape(str(cell))}</a></td>" for cell in cells) for cells in grid(rows))
    return f"<table id='{table_id}'>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def as_workbook(**tabs):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for cells in grid(rows):
            tab.append(cells)
    book.save(content)
    return content.getvalue()
