"""A made-up league of four, game by game, with a row for each player or for each team."""

import itertools
import random
from datetime import date, timedelta

NAMES = {"ALD": "Alder State", "BIR": "Birch Valley", "CED": "Cedar Tech", "DUN": "Dunmore"}
MINUTES = [34, 32, 30, 28, 26, 20, 16, 14]
"""They add up to five players for 40 minutes."""
COUNTS = ["FG", "FGA", "3P", "3PA", "FT", "FTA", "ORB", "DRB", "AST", "STL", "BLK", "TOV", "PF", "PTS"]
OPENING = date(2030, 11, 13)


def _line(minutes, dice):
    twos, threes, free = (dice.randint(1, minutes // each) for each in (4, 6, 7))
    made2, made3, made1 = (sum(dice.random() < 0.47 for _ in range(tries)) for tries in (twos, threes, free))
    row = {"MP": minutes, "FG": made2 + made3, "FGA": twos + threes, "3P": made3, "3PA": threes}
    row |= {"FT": made1, "FTA": free}
    row |= {key: dice.randint(0, most) for key, most in zip(COUNTS[6:13], (2, 6, 4, 2, 1, 3, 4), strict=True)}
    return row | {"PTS": 2 * made2 + 3 * made3 + made1}


def box_score(number, day, away, home, dice):
    while True:
        rows = [
            {"Game ID": 500 + number, "Date": day, "Player": f"{team.title()} Player{at}", "Team": team, "Opp": other}
            | {"Site": "H" if team == home else "A"}
            | _line(minutes, dice)
            for team, other in ((away, home), (home, away))
            for at, minutes in enumerate(MINUTES)
        ]
        if total(rows, away) != total(rows, home):
            return rows


def players(opening=OPENING, seed=1):
    """Each team plays six games."""
    dice, pairs = random.Random(seed), enumerate(itertools.permutations(NAMES, 2))
    return [row for at, pair in pairs for row in box_score(at, opening + timedelta(3 * at), *pair, dice)]


def teams(rows):
    """With the opponent's figures too, as `Opp FG` and so on."""
    found = []
    for _, game in itertools.groupby(rows, key=lambda row: row["Game ID"]):
        game = list(game)
        for first in (game[0], game[-1]):
            own = {key: total(game, first["Team"], key) for key in COUNTS}
            other = {f"Opp {key}": total(game, first["Opp"], key) for key in COUNTS}
            found.append({key: first[key] for key in ("Game ID", "Date", "Team", "Opp", "Site")} | own | other)
    return found


def total(rows, team, key="PTS", side="Team"):
    return sum(row[key] for row in rows if row[side] == team)
