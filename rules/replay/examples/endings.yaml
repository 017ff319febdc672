format: 1
about: How the automatic coach ends a period. Card 13 is PG on the front, and a white 4 makes his shot a two.

examples:
  a team that is behind late fouls on purpose:
    given: {period: 4, seconds_left: 24, home.score: 2}
    dice: play_pile 13
    run: next_play()
    expect: [away.PG.pf == 1, seconds_left == 18]

  a defender on his last foul leaves it to a teammate:
    given: {period: 4, seconds_left: 24, home.score: 2, away.PG.pf: 5}
    dice: play_pile 13
    run: next_play()
    expect: [away.PG.pf == 5, away.SG.pf == 1]

  the leaders use up a card, and a team within one shot then plays for the stop:
    given: {period: 4, seconds_left: 36, home.score: 2}
    dice: play_pile 13, play_pile 14, three_dice 3 4 6, red_white 66
    run:
      - next_play()
      - expect seconds_left == 24 and home.PG.fga == 0
      - next_play()
    expect: [away.team_fouls == 0, home.PG.fga == 1, seconds_left == 12]

  down 3, it goes straight for a three, in half a card:
    given: {period: 4, seconds_left: 12, away.score: 3}
    dice: play_pile 13, red_white 66
    run: next_play()
    expect: [home.PG.fg3a == 1, seconds_left == 6]

  tied, it holds for the last shot, and a miss leaves no answer:
    given: {period: 4, seconds_left: 24}
    dice: play_pile 13, three_dice 3 4 6, red_white 66
    run:
      - next_play()
      - rebound(field_goal)
    expect: [seconds_left == 0, home.stand_in.orb == 1]
    says: hold for the last shot

  behind, it does not wait for the horn:
    given: {period: 4, seconds_left: 24, away.score: 1}
    dice: play_pile 13, three_dice 3 4 6, red_white 66
    run: next_play()
    expect: [seconds_left == 12]

  down 2 with no three-point line, it does:
    with: [no-threes]
    given: {period: 4, seconds_left: 24, away.score: 2}
    dice: play_pile 13, three_dice 3 4 6, red_white 66
    run: next_play()
    expect: [seconds_left == 0]

  the three that it needs goes to the player who really took them:
    given: {period: 4, seconds_left: 12, away.score: 3, home.SF.long_shots: 20}
    dice: play_pile 13, red_white 66
    run: next_play()
    expect: [home.SF.fg3a == 1]

  with 36 seconds left it shoots quickly, for two shots to one:
    given: {seconds_left: 36}
    dice: play_pile 13, three_dice 3 4 6, red_white 66
    run: next_play()
    expect: [seconds_left == 30]
    says: two shots for one

  up 10 with 20 seconds left, nobody fouls and nobody shoots:
    given: {period: 4, seconds_left: 20, home.score: 10}
    run: next_play()
    expect: [seconds_left == 0, away.team_fouls == 0]
    says: dribble out the clock

  the shot clock does not let it dribble out three cards:
    given: {period: 4, seconds_left: 36, home.score: 20}
    dice: play_pile 13
    never_asks: [run_out_the_clock]
    run: next_play()
    expect: [seconds_left == 24]
