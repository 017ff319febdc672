format: 1
title: One rebound in eight goes out of bounds, and to the team
about: >
  The book gives every live miss to a player, so players' rebounds run 11 to 14% high. Roll white with the black die
  that settles the battle. On an 8 the same team wins the ball, but nobody has the rebound, a put-back or a break.
  If the offense keeps it, its next throw takes no time, which makes up for the put-back.
for: ptg
source: ours

values:
  out_of_bounds_on:
    gives: range
    is: 8

state:
  inbounding_under_the_basket: {per: game, start: false, resets: [possession_started, thrown]}

modifiers:
  quick_inbound_play:
    changes: throw_seconds
    when: inbounding_under_the_basket
    to: 0

replace:
  plays:
    win_rebound:
      - if roll white in out_of_bounds_on: out_of_bounds_to(rebounder.team)
      - else: original(rebounder, missed)

plays:
  out_of_bounds_to:
    given: {team: side}
    do:
      - say: "The miss is knocked out of bounds. {team.id} ball."
      - announce team_rebound(team)
      - if team is offense:
          - inbounding_under_the_basket = true
          - inbound()
      - else:
          # The automatic coach makes up for the lost chance to run.
          - team.urge_to_run += team.breaks
          - dead_ball()
          - lose_ball(whistle)

examples:
  on a white 8 the defense has the ball, and no player has the rebound:
    dice: black 8, black 1, white 8
    run: rebound(field_goal)
    expect: [away.C.drb == 0, away.stand_in.drb == 1, gained_by is whistle]

  on a white 8 the offense inbounds, with no put-back, and its next throw is free:
    dice: black 8, black 8, white 8, d8 1
    run: rebound(field_goal)
    expect: [home.C.orb == 0, home.stand_in.orb == 1, handler is home.PG, not second_chance, throw_seconds == 0]

  on a white 7 the player has it:
    dice: black 8, black 8, white 7
    run: rebound(field_goal)
    expect: [home.C.orb == 1, second_chance]
