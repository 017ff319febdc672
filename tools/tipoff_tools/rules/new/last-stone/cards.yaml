format: 1
layouts:
  player_card:
    fields:
      touch: {type: range, printed: Touch, roll: 2d6}
      aim: {type: range, printed: Aim, roll: 2d6}
  team_card:
    checks:
      four_players:
        holds: count(players) == 4
        else: "{name} need four players, in throwing order."
