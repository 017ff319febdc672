"""A small game for tests of the table, in which every result can be worked out from the dice that are typed."""

import json
from pathlib import Path

from toys import write

DUEL = """
format: 1
id: duel
dice:
  red: 6
  blue: 6
  pair: {of: [red, blue], read: sum}
labels:
  stance: [careful, bold, run]
notations:
  bonus_card: "+{points: number}"
decks:
  bonuses:
    layout: bonus_card
    piles:
      stock: {discards_to: spent}
      spent:
    cards: {1: "+100", 2: "+200", 3: "+300"}
state:
  points: {per: side}
  round: {per: game}
decisions:
  pose:
    given: {team: side}
    asks: team
    question: How will you stand?
    among: every stance
    auto: careful if round < 3 else bold
  double:
    given: {team: side}
    asks: team
    question: Double it?
    auto: round == 4
plays:
  game:
    - repeat 4 times:
        - round += 1
        - for team in (away, home): turn(team)
  turn:
    given: {team: side}
    do:
      - let how = pose(team)
      - let factor = 2 if double(team) else 1
      - let hit = roll pair
      - team.points += hit * factor
      - say: "{team.id} stand {how} and hit {hit} x{factor}."
report: {score: side.points, period: round}
at_the_table:
  pauses_before: turn
  decisions: {pose: standing, double: advised}
  rolls: {turn: "{team.id} throw"}
  calls:
    twice: {about: Double the next throw., decisions: double}
"""


def write_duel():
    write("duel/ruleset.yaml", DUEL)
    for name in ("RED", "BLU"):
        write(f"{name}.yaml", f"format: 1\nfor: duel\nid: {name}\nname: {name}\n")


def house_rule(text, game="duel"):
    return f"{game}+" + str(write("rule.yaml", f"format: 1\nfor: {game}\n{text}"))


def stored(name="game.json"):
    return json.loads(Path(name).read_text("utf-8"))["game"]


def lines(start=""):
    return [event["text"] for event in stored()["events"] if event["text"].startswith(start)]
