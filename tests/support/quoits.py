"""A toy whose cards have one of each shape of field: ratings, a box, a column, a grid of readings, and a back."""

from toys import write

RULES = """
    format: 1
    id: quoits
    title: Quoits
    dice: {d6: 6}
    labels:
      landing: [ringer, leaner, wide]
      slot: [pitcher]
      fate: [kind, cruel]
      flight: [high, low]
    notations:
      peg:
        forms: "R(2) {two: range}< | L {one: range}>"
        fields:
          landings:
            type: column of landing
            roll: d6
            from: {ringer: two, leaner: one, wide: 1-6 without two without one}
    layouts:
      luck_box:
        fields:
          Good: {type: range}
          Bad: {type: range}
          fates: {type: column of fate, roll: d6, from: {kind: Good, cruel: Bad}}
      player_card:
        fields:
          Aim: {type: number, limits: 1 to 6, about: How straight he throws.}
          Nerve: {type: number, default: 3}
          Luck: {type: luck_box}
          Toss: {type: column of flight, roll: d6}
          Short: {type: peg}
          Middle: {type: peg}
          Long: {type: peg}
          stamina: {type: number, default: 9, paper: none}
    charts:
      wind: {roll: d6, gives: number, rows: {1-3: 0, 4-6: 1}}
    state:
      points: {per: side}
    plays:
      game:
        - home.points += home.roster[1].Aim + roll wind
    report: {score: side.points}
"""
TEAM = """\
# Typed from the box that Grandpa left.
format: 1
for: quoits
id: ELM
name:   Elm Street   # as on the lid

players:
  # The captain.
  - name: Ann Oak
    aim: 4    # smudged
    Nerve: 5  # or 6?
    Luck: {Good: 1-3, Bad: 4-6}
    Toss:
      1-2: high  # rare
      3-6: low
    Short: R(2) 1-2 | L 3
    Middle:
      R(2): 1  # typed downward
      L: 2-3
    Long: none

  - name: Bo Ash
    Aim: 2
    Luck:
      1: Good  # as a chart
      2-6: Bad
    Toss: {1-6: low}
    Short: R(2) 1
    Middle: R(2) 1
    Long: R(2) 1
"""


def write_quoits(folder):
    """Gives the file of its one team."""
    write(folder / "quoits/ruleset.yaml", RULES)
    return write(folder / "club/ELM.yaml", TEAM)
