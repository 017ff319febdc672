format: 1
about: Which chart settles the last possession. The home team has the ball in all of these.

examples:
  a tied team spends a timeout and uses the first chart:
    covers: [entry-conditions, select-play-a, charts-optional]
    given: {period: 4, seconds_left: 0}
    dice: red_white 13, three_dice 4 4 1, red_white 36
    run: start_possession()
    expect: [home.score == 2, home.timeouts == 6]

  down 2 uses the first chart, where 55 is an open three:
    covers: [select-play-a]
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 55, three_dice 4 4 1, red_white 31
    run: start_possession()
    expect: [home.score == 3]

  down 3 uses the second chart, where 55 is no shot:
    covers: [select-play-b, b-55-no-shot]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 55
    run: start_possession()
    expect: [home.PG.fga == 0, home.stand_in.tov == 0]
    says: [horn beats the shot]

  down 4 uses the base game, and no timeout:
    covers: [down-four-original]
    given: {period: 4, seconds_left: 0, away.score: 4}
    dice: red_white 11, red_white 54
    never_asks: [call_final_play]
    run: start_possession()
    expect: [home.score == 4, home.timeouts == 7]

  down 4 almost always fails:
    covers: [down-four-original]
    given: {period: 4, seconds_left: 0, away.score: 4}
    dice: red_white 12
    run: start_possession()
    expect: [home.score == 0]

  down 5 gets no play:
    covers: [entry-conditions]
    given: {period: 4, seconds_left: 0, away.score: 5}
    run: start_possession()
    expect: [home.timeouts == 7]

  a team that leads gets no play:
    covers: [entry-conditions]
    given: {period: 4, seconds_left: 0, home.score: 1}
    run: start_possession()
    expect: [home.timeouts == 7]

  with a card left there is no final play:
    covers: [entry-conditions]
    given: {period: 4, seconds_left: 12, away.score: 1}
    never_asks: [call_final_play]
    run: start_possession()
    expect: [home.timeouts == 7]

  the third quarter has no final play:
    covers: [entry-conditions]
    given: {period: 3, seconds_left: 0, away.score: 1}
    run: start_possession()
    expect: [home.timeouts == 7]

  overtime has one:
    covers: [entry-conditions]
    given: {period: 5, seconds_left: 0, away.score: 3}
    dice: red_white 55
    run: start_possession()
    expect: [home.timeouts == 6]

  an offensive rebound on the last card is not winning the ball:
    covers: [entry-conditions]
    given: {period: 4, seconds_left: 0, away.score: 1}
    run:
      - award_rebound(home.C)
      - next_play()
    expect: [home.timeouts == 7]

  with no timeout it is a heave from the backcourt:
    covers: [no-timeout-original]
    given: {period: 4, seconds_left: 0, away.score: 1, home.timeouts: 0}
    dice: red_white 12
    run: start_possession()
    expect: [home.score == 3]
    says: [a heave]

  a team that keeps its timeout heaves too:
    covers: [no-timeout-original, entry-conditions]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 13
    answers: {call_final_play: false}
    run: start_possession()
    expect: [home.score == 0, home.timeouts == 7]
    says: [a heave]

  the charts can be switched off:
    covers: [charts-optional]
    with: [no-end-game-charts]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 55
    run: start_possession()
    expect: [home.timeouts == 6]
    says: [The defense holds]

  a tying basket ends the period, and the other team has no answer:
    covers: [main-roll]
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 14, three_dice 4 4 1, red_white 11
    run: period()
    expect: [margin == 0, away.timeouts == 7]
    says: [End of the fourth quarter]

  red is the tens and white the units:
    covers: [main-roll]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 2 1, one_die 1
    run: start_possession()
    expect: [home.PF.pf == 1]

  a rare entry is called so, and is played like any other:
    covers: [colour-groups]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 66, one_die 1, red_white 56, one_die 1, red_white 11, one_die 1, red_white 21, one_die 1
    run: start_possession()
    says: ["Rare play: the SAM coach", "Rare play: the pass", "Rare play: nobody", "Rare play: a whistle"]

  with no three-point line a three is played as a two:
    with: [no-threes]
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 12, three_dice 4 4 1, red_white 36
    run: start_possession()
    expect: [home.score == 2, home.PG.fg3a == 0]

  with no three-point line, down 3 is out of reach:
    with: [no-threes]
    given: {period: 4, seconds_left: 0, away.score: 3}
    run: start_possession()
    expect: [home.timeouts == 7]

  another game cannot use the charts while there is time left, or before the last period:
    covers: [entry-conditions]
    given: {period: 4, seconds_left: 12}
    run:
      - if call_final_play(home): final_play()
      - period = 3
      - seconds_left = 0
      - if call_final_play(home): final_play()
    expect: [home.timeouts == 7]
