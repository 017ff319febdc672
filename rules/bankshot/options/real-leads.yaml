format: 1
title: Leads grow and shrink as real ones do, and the home edge is the season's
about: >
  Real teams give back part of a lead, and dice do not. When a ? Reading says Play on, the Dice line of the same card
  may start a run against a team that is further ahead than it should be. It acts through our own deck alone.
for: bankshot
source: ours

charts:
  run_chart:
    paper: Runs, by swing
    about: >
      When a ? Reading is Play on, read the six-sided dice on that card. If the first is in this range, the team that is
      under par scores on its next play. If the second is, the other team turns it over on its next. In the fourth
      quarter, with 1 to 12 points between the teams, the one behind counts as under par and the swing is 5.
    headings: [Swing, Die]
    over: 0-6
    gives: range
    rows: {0: (), 1: 1-2, 2: 1-3, 3: 1-4, 4: 1-5, 5-6: 1-6}

  crowd_chart:
    paper: The crowd, by home edge
    about: >
      Our ? Readings give Home 4 points a game. When one is Play on and starts no run, read that card's % dice. In this
      range the play goes to Home if its edge is over 4, and to Away if it is under. On an even number that team scores
      on its next play, and on an odd one the other team turns it over.
    headings: [Points from 4, "% dice"]
    over: number
    gives: range
    rows: {0 or less: (), 1: 0-9, 2: 0-21, 3: 0-33, 4: 0-50, 5: 0-62, 6+: 0-80}

values:
  home_edge_of_the_deck: 4
  margin_for_a_last_push: 1-12
  swing_of_a_last_push: 5

modifiers:
  last_push:
    about: Whoever should win, a team that is just behind late on makes its run.
    changes: swing
    when: quarter == 4 and not overtime and margin in margin_for_a_last_push
    to: swing_of_a_last_push if lead(team) < 0 else -swing_of_a_last_push

plays:
  look_for_a_run:
    given: {dice: dice_line}
    do:
      - let team = home if swing(home) > 0 else away
      - let run_on = run_chart[swing(team)]
      - let own = scores if dice.one in run_on else play_on
      - let theirs = turns_it_over if dice.other in run_on else play_on
      - if own is scores or theirs is turns_it_over:
          - tell_of_swing(team)
          - if own is scores: set_momentum(team, own, 1)
          - if theirs is turns_it_over: set_momentum(team.opponent, theirs, 1)
      - else if not neutral and dice.percent in crowd_chart[abs(round(home.home_edge) - home_edge_of_the_deck)]:
          - let favored = home if home.home_edge > home_edge_of_the_deck else away
          - let event = scores if dice.percent mod 2 == 0 else turns_it_over
          - cases:
              too_late: {if: too_late_for_a_run, do: nothing}
              loud: {if: favored is home, do: announce crowd_roared}
              otherwise:
                - say: "{away.id} take the crowd out of it."
          - set_momentum(favored if event is scores else favored.opponent, event, 1)

reactions:
  run_when_play_goes_on:
    about: The last shot of a game is left to the coaches and the dice.
    after: follow_rare_reading
    when: card.rare.event is play_on and not (last_period and shot_clock_is_off)
    do: look_for_a_run(card.dice)

examples:
  at a swing of 2, a 3 and a 1 give the team under par a basket and the other a turnover:
    given: {home.season_margin: 0, away.season_margin: 0, home.home_edge: 4, away.score: 7, rare_play_due: true}
    dice: fast_break_pile 3    # Dice: 02, 3-1
    run: next_play()
    expect: [home.momentum is scores, home.momentum_left == 1, away.momentum is turns_it_over, away.momentum_left == 1]

  at a swing of 1, that 3 gives nothing:
    given: {home.season_margin: 0, away.season_margin: 0, home.home_edge: 4, away.score: 6, rare_play_due: true}
    dice: fast_break_pile 3    # Dice: 02, 3-1
    run: next_play()
    expect: [home.momentum_left == 0, away.momentum_left == 1]

  a lead that the better team should have starts no run:
    given: {home.season_margin: 8, away.season_margin: -5, period: 3, home.score: 12, rare_play_due: true}
    dice: fast_break_pile 52   # Dice: 51, 1-1
    run: next_play()
    expect: [home.momentum_left == 0, away.momentum_left == 0]

  in a close fourth quarter the team behind makes its run, even if it is over par:
    given: {home.season_margin: -10, away.season_margin: 12, period: 4, away.score: 12}
    run:
      - expect swing(home) == 5 and swing(away) == -5
      - away.score = 13
    expect: swing(home) == -1

  no run starts once the shot clock is off:
    given: {period: 4, seconds_left: 20, away.score: 2, rare_play_due: true}
    dice: fast_break_pile 52   # Dice: 51, 1-1
    run: next_play()
    expect: home.momentum_left == 0

  a loud court gives the home team a basket:
    given: {home.home_edge: 6, rare_play_due: true}
    dice: fast_break_pile 1    # Dice: 00, 5-6
    run: next_play()
    expect: [home.momentum is scores, home.momentum_left == 1]
    says: The crowd lifts

  a quiet one costs it a turnover, on an odd number:
    given: {home.home_edge: 2, rare_play_due: true}
    dice: fast_break_pile 10   # Dice: 09, 5-6
    run: next_play()
    expect: [home.momentum is turns_it_over, home.momentum_left == 1]

  neutral ground has no crowd:
    neutral: true
    given: {home.home_edge: 6, rare_play_due: true}
    dice: fast_break_pile 1    # Dice: 00, 5-6
    run: next_play()
    expect: home.momentum_left == 0
