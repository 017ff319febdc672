"""A toy league whose figures can be worked out by hand, for measuring and solving."""

from toys import write

RULES = """
    format: 1
    id: darts
    dice: {d6: 6, d100: 100}
    labels: {post: [near, far]}
    layouts:
      player_card:
        fields: {post: {type: post}}
      team_card:
        fields:
          skill: {type: number, default: 0}
          games: {type: number, default: 40}
    state:
      points: {per: side}
      hits: {per: player, about: Darts on the board.}
      bulls: {per: player}
    values:
      rounds: 10
      worth: 2
      aim: {given: {side: side}, is: 50}
      bull_on: 1-2
      thrower: {given: {side: side, die: number}, is: "side.roster[1 if die <= 3 else 2]"}
    plays:
      game:
        - repeat rounds times: [throw(away), throw(home)]
      throw:
        given: {side: side}
        do:
          - let player = thrower(side, roll d6)
          - let die = roll d100
          - if die in bull_on: player.bulls += 1
          - if die <= aim(side):
              - player.hits += 1
              - side.points += worth
    report: {score: side.points, statistics: [hits, bulls], real_games: side.games}
    draft: {group: player.post, places: 1}
"""
TEAMS = ("A", "B", "C", "D")


def write_darts(**house_rules):
    """Each side throws ten darts, half of which hit for 2. Of its two players, each throws half. Only A has skill."""
    write("darts/ruleset.yaml", RULES)
    for team in TEAMS:
        players = f"[{{name: Near {team}, post: near}}, {{name: Far {team}, post: far}}]"
        card = f"format: 1\nfor: darts\nid: {team}\nname: Team {team}\nskill: {int(team == 'A')}\nplayers: {players}"
        write(f"darts/cards/league/{team}.yaml", card)
    for name, text in house_rules.items():
        write(f"{name}.yaml", f"format: 1\nfor: darts\n{text}")
