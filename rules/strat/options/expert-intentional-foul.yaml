format: 1
title: An intentional foul is on the player who has just made the rebound or picked off the pass
for: strat
source: Intentional Foul

state:
  pass_picked_off:
    about: Whether the last steal came from a passing column.
    per: game
    start: false
    resets: stolen

reactions:
  note_pass_picked_off:
    after: intercept_pass
    do: pass_picked_off = true

modifiers:
  foul_the_ball_winner:
    changes: player_to_foul
    when: >
      just_gained_ball and ball_winner in offense.lineup
      and (gained_by is rebound or (gained_by is steal and pass_picked_off))
    to: ball_winner
