format: 1
about: How the automatic coach plays the end of a period, and of the game.
source: ours
with: exact-count

examples:
  two behind with 20 seconds left, the coach fouls:
    given: {period: 4, seconds_left: 20, home.score: 2, away.timeouts: 0}
    run: start_possession()
    expect: [home.offense_plan is stall, away.defense_plan is intentional_foul]

  tied with three cards left, he stalls for the last shot, and with one he takes it:
    given: {period: 4, seconds_left: 20}
    run:
      - start_possession()
      - expect home.offense_plan is stall
      - seconds_left = 8
      - start_possession()
    expect: home.offense_plan is normal

  with 35 seconds left in a quarter, he hurries for a two-for-one:
    given: {seconds_left: 35}
    run:
      - start_possession()
      - expect home.offense_plan is pressure_shooting
      - seconds_left = 50
      - start_possession()
    expect: home.offense_plan is normal

  three behind, he calls a timeout to bring on a shooter, and gives him the play:
    given:
      period: 4
      seconds_left: 10
      away.score: 3
      gained_by: score
      home.roster[6].OFFENSE: {00-49: G Missed, 50-99: "G Basket (3P: 2-12)"}
    dice: d100 99, 2d6 7
    run: [warm_up(), start_possession(), next_play()]
    expect: ["home.roster[6].fg3 == 1", margin == 0]

  three behind, he takes another timeout at once, though two behind he would wait:
    given: {period: 4, seconds_left: 22, away.score: 3, elapsed: 2858, home.last_timeout: 2850}
    run: [expect needs_more_cards(home), away.score = 2]
    expect: not needs_more_cards(home)

  a team that is about to be fouled out of a timeout gives the play to its best foul shooter:
    given: {period: 4, seconds_left: 10, home.score: 2, home.C.OFFENSE: {00-99: G Missed}}
    expect: best_for_a_set_play(home) is home.C

  a team that is ahead does not heave, and one that is tied does:
    given: {period: 4, seconds_left: 0, home.score: 1, home.F2.heave: yes}
    dice: d100 50
    run:
      - period_runs_out()
      - expect home.F2.fga == 0
      - away.score = 1
      - period_runs_out()
    expect: home.F2.fga == 1

  ten ahead with the shot clock off, he turns down a break:
    given: {period: 4, seconds_left: 20, home.score: 10, break_offered: true}
    run: offer_fast_break()
    expect: [home.score == 10, count(fast_break_discards) == 0]

  a team that has conceded does not hurry, press or foul:
    given: {period: 4, seconds_left: 50, home.score: 15}
    expect: [usual_offense(away) is normal, usual_defense(away) is normal]

  a regular who is forced to play safe stays on for a close finish:
    given: {period: 4, seconds_left: 120}
    run:
      - warm_up()
      - repeat 3 times: charge_team_foul(away.C, home.C, 'Foul')
      - dead_ball()
    expect: [away.C.pf == 3, away.C.forced_to_play_safe]

  the last minute keeps eight seconds for each timeout of the losing team:
    about: Seven cards share the other 44 seconds.
    given: {period: 4, seconds_left: 60, home.score: 2, away.timeouts: 2}
    dice: clock 1
    run: draw_action_card()
    expect: [seconds_left == 54, count(clock) == 6]

  late in a game, a hurried play shows on the clock and costs no card:
    given: {period: 4, seconds_left: 60, home.offense_plan: pressure_shooting}
    dice: unused 1
    run: [start_segment(), draw_play_card()]
    expect: [seconds_left == 56, count(clock) == 7]
