"""A toy with something for every form of the workshop. Left alone, each side scores 2 on each of four turns."""

DARTS = """
layouts:
  team_card:
    fields:
      aim: {type: number, printed: Aim, default: 2, limits: 0 to 6, better: higher}
state:
  turn: {per: game, called: the turn}
values:
  turns: 4
  lucky_on: 1-2
charts:
  board: {roll: 2d6, rows: {2-6: 1, 7-12: 1}}
  wind: {roll: d6, columns: [Calm, Gusty], rows: {1-3: [0, 1], 4-6: [1, 2]}}
  reach: {over: number, rows: {4 or less: 0, 5-6: 1, 7+: 2}}
events:
  round_begun: {begins: round}
  landed: {called: a landing, given: {team: side, points: number}, adds: {team.points: points}}
plays:
  game:
    - repeat turns times:
        - turn += 1
        - if turn mod 2 == 1: announce round_begun
        - for team in (away, home): throw(team)
  throw:
    called: a throw< by {team}>
    given: {team: side}
    do: announce landed(team, team.aim * roll board + (1 if 9 in lucky_on else 0))
  prize:
    called: <{points} >prize points< for {team}>
    given: {team: side, points: number = 1}
    do: team.points += points
"""
