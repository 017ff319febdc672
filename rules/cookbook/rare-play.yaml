format: 1
title: A first-quarter Rare Play of 17 is a clear-path foul
for: ptg
source: ours

rows:
  first_quarter_board:
    17:
      text: "{handler} is clear away, and {on_ball_defender} grabs him from behind."
      do:
        - charge_team_foul(on_ball_defender, handler, 'Clear-path foul')
        - shoot_free_throw(handler, 1, 2)
        - shoot_free_throw(handler, 2, 2)
        - inbound()
