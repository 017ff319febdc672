format: 1
title: Leads grow and shrink as real ones do
about: >
  Real teams give back part of a lead, and dice do not. After each Rare Play, momentum goes against a team that is
  further ahead than it should be. It acts through our own boards alone.
for: ptg
source: ours

charts:
  run_chart:
    paper: Runs, by swing
    about: >
      Read it after each Rare Play Board. If the team that had the ball is under par, it is hot for this many shots, and if it is
      over par, cold. In the fourth quarter, with 1 to 9 points between the teams, the one behind counts as under par
      and the swing is 4, or 2 if it has a player on the floor whose OFF line has (4) or more.
    over: 1-6
    headings: [Swing, Shots]
    rows: {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: 12}

values:
  margin_for_a_last_push: 1-9
  swing_of_a_last_push:
    about: A run without threes takes more shots.
    is: 2 if (any p in trailing_team.lineup where three_number(p) >= 4) else 4

modifiers:
  last_push:
    about: Whoever should win, a team that is just behind late on makes its run.
    changes: swing
    when: quarter == 4 and not overtime and margin in margin_for_a_last_push
    to: swing_of_a_last_push if lead(team) < 0 else -swing_of_a_last_push

plays:
  start_a_run:
    do:
      - let steps = swing(offense)
      - if steps > 0:
          - tell_of_swing(offense)
          - heat_up(offense, run_chart[steps])
      - else if steps < 0:
          - tell_of_swing(defense)
          - go_cold(offense, run_chart[-steps])

reactions:
  run_after_a_rare_play:
    after: rare_play
    do: start_a_run()

examples:
  an offense that is 12 under par gets hot for six shots after the board is read:
    given: {home.season_margin: 0, away.season_margin: 0, home.home_edge: 0, away.score: 12, handler: home.PG}
    dice: all_four 8
    run: rare_play()
    expect: [home.momentum == 6, away.momentum == 0]
    says: [lingers in the lane, SAM are hot]

  an offense that is 12 over par eases off:
    given: {home.season_margin: 0, away.season_margin: 0, home.home_edge: 0, home.score: 12}
    run: start_a_run()
    expect: [home.momentum == -6, away.momentum == 0]
    says: SAM are cold

  a lead that the better team should have starts no run:
    given: {home.season_margin: 8, away.season_margin: -5, period: 3, home.score: 12}
    run: start_a_run()
    expect: home.momentum == 0

  in a close fourth quarter the team behind makes its run, even if it is over par:
    given: {home.season_margin: -10, away.season_margin: 10, period: 4, away.score: 9, home.SG.OFF: 3 (4)}
    run:
      - expect swing(home) == 2 and swing(away) == -2
      - away.score = 10
    expect: swing(home) == -1

  without threes, that run is twice as long:
    with: [no-threes]
    given: {period: 4, away.score: 9}
    expect: swing(home) == 4
