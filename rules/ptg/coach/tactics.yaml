format: 1
about: How the automatic coach makes PTG's own decisions. It rolls no dice, so it takes turns instead.
source: ours

state:
  turn:
    about: Of the players on offer, the one with the lowest turn gets the ball.
    per: player
  urge_to_run:
    about: It grows with each chance to run, and a break uses up `urge_for_a_break`.
    per: side
    start: 50

values:
  urge_for_a_break: 100
  share_of_a_star: 0.6
  next_in_turn:
    given: {players: list of player}
    is: best p in players preferring lowest p.turn
  feels_like_running:
    given: {team: side}
    cases:
      running_out_the_clock: {if: sitting_on_lead(team), is: false}
      short_of_time: {if: chasing(team), is: not needs_three(team) or seconds_left > 2 * tick}
      otherwise: team.urge_to_run >= urge_for_a_break
  worth_pressing:
    about: A press costs a tick, so it is no use in the last minute.
    given: {team: side}
    is: chasing(team) and seconds_left > 60
  worth_crashing:
    about: A third of the crashes end in a foul, so it is for the last gasp only.
    given: {team: side}
    is: seconds_left <= 2 * tick and last_period and -lead(team) in 4-6
  worth_protecting:
    given: {player: player}
    is: player.pf == foul_limit - 1 and player.share >= share_of_a_star and seconds_left > 120
  only_a_three_will_do:
    given: {team: side}
    is: clock_expired and last_period and lead(team) == -3
  best_second_try:
    given: {rebounder: player}
    gives: second_try
    cases:
      down_three: {if: three_point_line and only_a_three_will_do(offense), is: heave}
      running_out_the_clock: {if: sitting_on_lead(offense), is: set_up}
      no_time: {if: clock_expired, is: put_back}
      needs_more: {if: needs_three(offense), is: set_up}
      otherwise: put_back if rebounder.OR >= 2 and rebounder.OFF.shoots >= 2 else set_up
  last_shot_chance:
    given: {player: player, points: number}
    cases:
      two:
        if: points == 2
        is: chance(player.2PT.main with player.2PT.extras, outcomes(2d6)) + player.usage / 200
      non_shooter: {if: player.OFF.three == 0, is: 0}
      otherwise: chance(player.3PT.main with player.3PT.extras, outcomes(2d6)) + player.OFF.three / 200

reactions:
  take_turn:
    about: Each touch sends a player back down the line, and the higher his usage, the less far.
    before: give_ball_to
    do: player.turn += 1 / player.usage
  start_turns_afresh:
    on: [starters_named, substitution]
    do:
      - for p in team.lineup: p.turn = 0.5 / p.usage
  build_urge_to_run:
    before: run_or_walk
    do: offense.urge_to_run += offense.breaks * (2 if gained_by is steal else 1)
  spend_urge_to_run:
    on: break_started
    do: offense.urge_to_run -= urge_for_a_break

set:
  usual_minutes: player.minutes otherwise player.stamina * 0.9

modifiers:
  like_with_like:
    about: Of two guards the better passer takes the point, and of two forwards the better rebounder is the PF.
    source: Set Up
    changes: slot_order
    to: it + (-player.BH.Pass.rolls.highest if player.size < 3 else player.OR + player.DR) / 100
