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
  best_handler:
    about: The coach cannot tell a player to shoot or to wait. He can only give the ball to one who is likely to.
    given: {players: list of player}
    cases:
      as_usual: {if: seconds_left > endgame_seconds, is: next_in_turn(players)}
      about_to_be_fouled:
        if: must_foul(defense)
        is: best p in players by chance(p.FT.good, outcomes(2d6))
      using_the_clock:
        if: in_no_hurry(offense)
        is: best p in players preferring lowest p.OFF.shoots then highest p.BH.Pass.rolls.highest
      for_a_three:
        if: needs_three(offense) and three_point_line
        is: best p in players by three_on_a_throw(p)
      for_a_quick_shot:
        if: shot_clock_is_off or two_for_one(offense) or chasing(offense)
        is: best p in players by basket_on_a_throw(p) then p.usage
      otherwise: next_in_turn(players)
  in_no_hurry:
    about: The team wants no shot from its next throw.
    given: {team: side}
    is: runs_out_the_clock(team) or (holds_for_last_shot(team) and seconds_left > tick)
  three_on_a_throw:
    about: His chance of making a three on one throw, while forcing it.
    given: {player: player}
    is: player.OFF.shoots / 6 * min(8, player.OFF.three + 1) / 8 * shooting_chance(player, 3)
  basket_on_a_throw:
    given: {player: player}
    where:
      threes: player.OFF.three / 8
    is: player.OFF.shoots / 6 * (threes * shooting_chance(player, 3) + (1 - threes) * shooting_chance(player, 2))
  shooting_chance:
    given: {player: player, points: number}
    where:
      good: player.3PT.main with player.3PT.extras if points == 3 else player.2PT.main with player.2PT.extras
    is: chance(good, shot_sums(max(1, player.OFF.shoots)))

  feels_like_running:
    about: A break takes no time, so it is how a team plays two-for-one.
    given: {team: side, leader: player}
    cases:
      using_the_clock: {if: sitting_on_lead(team) or runs_out_the_clock(team) or holds_for_last_shot(team), is: false}
      too_late_for_a_two: {if: needs_three(team) and seconds_left <= 2 * tick, is: false}
      short_of_time: {if: chasing(team) or two_for_one(team), is: true}
      otherwise: team.urge_to_run >= urge_to_lead_a_break(leader)
  urge_to_lead_a_break:
    about: A great passer runs whenever he can, and any other big man only if nobody else has.
    given: {leader: player}
    cases:
      great_passer: {if: count(leader.BH.Pass.great) > 0, is: -urge_for_a_break}
      big_man: {if: leader.size >= 4, is: 2 * urge_for_a_break}
      otherwise: urge_for_a_break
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
      using_the_clock: {if: sitting_on_lead(offense) or runs_out_the_clock(offense), is: set_up}
      no_time: {if: clock_expired, is: put_back}
      last_shot: {if: holds_for_last_shot(offense), is: set_up}
      needs_more: {if: needs_three(offense), is: set_up}
      short_of_time: {if: chasing(offense) or two_for_one(offense), is: put_back}
      every_other_time: {if: rebounder.OR >= 1 and rebounder.orb mod 2 == 1, is: put_back}
      otherwise: set_up
  last_shot_chance:
    given: {player: player, points: number}
    cases:
      two:
        if: points == 2
        is: chance(player.2PT.main with player.2PT.extras, outcomes(2d6)) + player.usage / 200
      non_shooter: {if: player.OFF.three == 0, is: 0}
      otherwise: chance(player.3PT.main with player.3PT.extras, outcomes(2d6)) + player.OFF.three / 200

  wants_shooters:
    about: A throw gives a three only to a player who takes them, so with one or two left the shooters come on.
    given: {team: side}
    is: >
      seconds_left <= 2 * tick and needs_three(team) and team is offense and three_point_line
      and (any p in best_shooters(team) where not p.playing)
  best_shooters:
    about: The two stars stay on.
    given: {team: side}
    where:
      stars: take(ranked p in squad(team) by p.share, 2)
    is: >
      lineup_from(team, ranked p in squad(team)
      preferring those where p in stars then p.share > 0 then highest three_on_a_throw(p))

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
  foul_a_throw_later:
    about: A stop often comes in one throw, and the Buzzer Beater chart gives one more shot.
    changes: fouling_seconds
    to: max(it - tick, 2 * tick - 1)
  defend_two_down_without_threes:
    about: Free throws would put the game out of reach, and a stop leaves a Buzzer Beater to tie it.
    changes: must_foul
    when: not three_point_line and lead(team) == -2 and timeouts_left(team) > 0
    to: false
  timeout_for_shooters:
    about: The last one is kept for the Buzzer Beater chart.
    changes: wants_timeout
    when: timeouts_left(team) > 1 and seconds_left >= tick and wants_shooters(team)
    to: true
  call_for_shooters:
    changes: substitute
    when: wants_shooters(team)
    to: true
  send_on_shooters:
    changes: lineup
    when: wants_shooters(team)
    to: in_slot_order(best_shooters(team))
  like_with_like:
    about: Of two guards the better passer takes the point, and of two forwards the better rebounder is the PF.
    source: Set Up
    changes: slot_order
    to: it + (-player.BH.Pass.rolls.highest if player.size < 3 else player.OR + player.DR) / 100
