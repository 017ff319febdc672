format: 1
about: >
  Swing and Crowd cards. Card 45 is Swing 1, 47 is Swing 2, 59 is Swing 12, and 58 is Crowd. On neutral
  ground par is 0, and with no margins on the sample's cards a swing of 1 takes a lead of 10.

examples:
  a team that is under par gets a layup:
    neutral: true
    given: {away.score: 10}
    dice: play_pile 45, red_die 1, red_white 66
    run: next_play()
    expect: [home.score == 2]

  or an open shot, at +20:
    neutral: true
    given: {away.score: 10}
    dice: play_pile 45, red_die 3, three_dice 1 1 1, red_white 51, red_white 66
    run: next_play()
    expect: [home.score == 3]
    says: an open three

  a card with a number above the swing is read as usual:
    neutral: true
    given: {away.score: 10}
    dice: play_pile 47, three_dice 2 4 5
    run: next_play()
    expect: [home.PG.fga == 1, home.score == 0]

  a team that is over par forces a shot, at -20:
    neutral: true
    given: {home.score: 10}
    dice: play_pile 45, red_die 4, three_dice 1 4 1, red_white 21
    run: next_play()
    expect: [home.PG.fga == 1, home.score == 10]
    says: a rushed jumper

  or loses the ball:
    neutral: true
    given: {home.score: 10}
    dice: play_pile 45, red_die 5, play_pile 47, red_die 6
    run:
      - next_play()
      - home.score = 14
      - next_play()
    expect: [away.PG.stl == 1, home.stand_in.tov == 1]

  a favorite's lead is par:
    neutral: true
    given: {period: 4, home.score: 10, home.season_margin: 5, away.season_margin: -5}
    dice: play_pile 45, three_dice 2 4 5
    run: next_play()
    expect: [home.PG.fga == 1]

  in a close finish the team behind has a swing of 1:
    given: {period: 4, seconds_left: 240, away.score: 1}
    dice: play_pile 45, red_die 1, red_white 66
    run: [expect swing_on_the_cards(home) == 1, next_play()]
    expect: [home.score == 2]

  of 4 if nobody on the floor takes many threes:
    given:
      {period: 4, seconds_left: 240, away.score: 1,
       home.PG.threes: 1, home.SG.threes: 1, home.SF.threes: 1, home.PF.threes: 0, home.C.threes: 0}
    expect: swing_on_the_cards(home) == 4

  and of 12 with no three-point line:
    with: [no-threes]
    given: {period: 4, seconds_left: 240, away.score: 1}
    dice: play_pile 59, red_die 1, red_white 66
    run: next_play()
    expect: [home.score == 2]

  no mark counts on the last shots:
    given: {period: 4, seconds_left: 24, away.score: 1}
    dice: play_pile 45, three_dice 2 4 5
    run: next_play()
    expect: [home.score == 0]

  without real-leads a Swing card is like any other:
    with: [no-real-leads]
    given: {away.score: 30}
    dice: play_pile 45, three_dice 2 4 5
    run: next_play()
    expect: [home.score == 0]

  two more points of home edge are twelve chances on a Crowd card:
    given: {home.home_edge: 4.3}
    dice: play_pile 58, red_white 26, red_die 1, red_white 66, play_pile 60, red_white 31, three_dice 2 4 5
    run:
      - next_play()
      - next_play()
    expect: [home.score == 2]
    says: The crowd lifts

  a small home edge sends it the visitors' way:
    given: {home.home_edge: 0.3}
    dice: play_pile 58, red_white 26, red_die 6
    run: next_play()
    expect: [home.stand_in.tov == 1]
    says: quiet the crowd
