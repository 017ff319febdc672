format: 1
about: How the automatic coach reads the score and the clock. Each game's decisions lean on these.
source: ours

state:
  gave_up:
    about: It keeps a game conceded while the reserves trade baskets. Ask `has_conceded`.
    per: side
    start: false

values:
  endgame_seconds: 3:00
  closing_seconds: 5:00
  close_margin: 8
  endgame:
    about: The last three minutes of a period that may be the last.
    is: seconds_left <= endgame_seconds and last_period and clock_runs
  closing_time: last_period and seconds_left <= closing_seconds
  close_finish:
    about: The last five minutes, with the game still there to be won.
    called: it is a close finish
    is: closing_time and margin <= close_margin and not game_conceded

  # How fast a team that is behind can gain a point: with luck, by shooting threes, and by playing as usual.
  seconds_a_point_at_best: 10
  seconds_a_point_with_threes: 12
  seconds_a_point_as_usual: 20
  deficit_never_hopeless: 6
  rout_margin:
    about: A lead is a rout at this many points, and one more for each `seconds_to_cut_a_rout` that is left.
    is: 13
  seconds_to_cut_a_rout: 45
  too_far_behind:
    given: {team: side}
    is: >
      -lead(team) >= rout_margin + seconds_left / seconds_to_cut_a_rout
      or -lead(team) > deficit_never_hopeless + seconds_left / seconds_a_point_at_best
  back_within_reach:
    about: Only a game that is truly close again is taken up again. At the horn, that is within one shot.
    given: {team: side}
    is: -lead(team) <= min(close_margin, 3 + seconds_left / seconds_a_point_as_usual)
  has_conceded:
    about: The team has stopped trying to win. It does not foul or press, and its regulars do not come back.
    given: {team: side}
    is: quarter == 4 and last_period and clock_runs and (not back_within_reach(team) if team.gave_up else too_far_behind(team))
  game_conceded: has_conceded(home) or has_conceded(away)
  still_has_hope:
    given: {team: side}
    is: not has_conceded(team)

  chasing:
    about: Behind by too much to wait for the game to come round, but not by too much to try.
    given: {team: side}
    is: endgame and -lead(team) > 1 + seconds_left / seconds_a_point_as_usual and still_has_hope(team)
  sitting_on_lead:
    given: {team: side}
    is: endgame and lead(team) > 0

  seconds_for_a_shot:
    about: The least time in which a team can bring the ball up and get a fair shot.
    is: 4
  within_one_shot:
    given: {team: side}
    is: -lead(team) <= (3 if three_point_line else 2)
  fouling_seconds_a_point: 6
  earliest_fouling_seconds: 1:12
  fouling_seconds:
    about: A team that is behind starts to foul with this long left. Within one shot, it defends if a stop leaves time.
    given: {team: side}
    cases:
      a_stop_leaves_time: {if: within_one_shot(team), is: shot_clock_seconds + seconds_for_a_shot}
      otherwise: min(earliest_fouling_seconds, shot_clock_seconds + fouling_seconds_a_point * (-lead(team) - 1))
  must_foul:
    about: Behind, with too little time left to get the ball back often enough.
    given: {team: side}
    is: endgame and lead(team) < 0 and seconds_left <= fouling_seconds(team) and has_time_to_answer(team)
  has_time_to_answer:
    about: A team that needs two scores gains nothing by a foul in the last seconds.
    given: {team: side}
    is: still_has_hope(team) and seconds_left > (0 if within_one_shot(team) else seconds_for_a_shot)
  foul_to_give:
    about: A defender on his last foul leaves an intentional one to the teammate with the fewest.
    given: {defender: player}
    is: defender if defender.pf < foul_limit - 1 else best p in defender.team.lineup preferring lowest p.pf
  needs_three:
    given: {team: side}
    is: endgame and -lead(team) >= max(3, seconds_left / seconds_a_point_with_threes) and still_has_hope(team)

  shot_clock_is_off: seconds_left <= shot_clock_seconds and clock_runs
  two_will_do:
    about: On what may be its last possession, a two would tie the game or win it.
    given: {team: side}
    is: shot_clock_is_off and last_period and -lead(team) in 0-2
  holds_for_last_shot:
    about: The team can leave the other no time to answer. At the end of a game, it waits only if the score is tied.
    given: {team: side}
    is: shot_clock_is_off and (not last_period or lead(team) == 0)
  runs_out_the_clock:
    about: The team need not shoot again. A beaten team goes on shooting unless it is a rout.
    given: {team: side}
    is: shot_clock_is_off and last_period and (lead(team) > 0 or margin >= rout_margin)
  two_for_one_window:
    about: For how many seconds a quick shot is worth taking.
    is: 12
  two_for_one:
    about: A quick shot now gets the team the last one too, however long the other team holds the ball.
    given: {team: side}
    where:
      to_spare: seconds_left - shot_clock_seconds - seconds_for_a_shot
    is: to_spare > 0 and to_spare <= two_for_one_window and clock_runs and (not last_period or -lead(team) in 0-3)

reactions:
  concede_for_good:
    on: [possession_started, scored]
    when: last_period and (game_conceded or home.gave_up or away.gave_up)
    do:
      - for team in both_teams where team.gave_up != has_conceded(team):
          - team.gave_up = not team.gave_up
          - for either in both_teams: either.next_review = 0
