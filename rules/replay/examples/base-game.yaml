format: 1
about: Our own base game. Card 13 is PG on the front, and card 43 is a choice.

examples:
  a card takes 12 seconds and names the attacker:
    dice: play_pile 13, three_dice 3 4 1, red_white 36, red_white 51
    run: next_play()
    expect: [seconds_left == 708, home.PG.pts == 2]

  a GO-TO card falls back along its list:
    given: {home.SG.go_to: none}
    dice: play_pile 3, three_dice 2 4 6
    run: next_play()
    expect: [home.SF.fga == 1]

  a choice card asks the coach:
    dice: play_pile 43, three_dice 2 4 6
    answers: {choose_attacker: home.C}
    run: next_play()
    expect: [home.C.fga == 1]

  a fast team gets a free card:
    given: {home.runs: 13}
    dice: red_white 13, play_pile 13
    run:
      - start_possession()
      - flip_card()
    expect: [seconds_left == 720]

  a slow team wastes one:
    given: {home.walks: 13}
    dice: red_white 13, play_pile 13
    run: start_possession()
    expect: [seconds_left == 708]

  team defense counts against a three only in column 1:
    given: {away.three_defense: -2}
    dice: three_dice 1 3 1, red_white 22, three_dice 3 3 1, red_white 31, red_white 66
    run:
      - attack(home.PG)
      - attack(home.PG)
    expect: [home.PG.fg3a == 2, home.PG.fg3 == 1]

  a missed two is blocked on a low blue:
    dice: three_dice 2 4 1, three_dice 2 4 2
    run:
      - attack(home.PG)
      - attack(home.PG)
    expect: [home.PG.fga == 2, away.PG.blk == 1]

  an assist is counted off among the teammates:
    dice: three_dice 2 3 1, red_white 16
    run: attack(home.PG)
    expect: [home.PG.pts == 2, home.SF.ast == 1]

  column 4 is a steal, or else a turnover:
    dice: three_dice 4 1 5, three_dice 4 5 4
    run:
      - attack(home.PG)
      - attack(home.PG)
    expect: [away.PG.stl == 1, home.PG.tov == 2]

  a steal may be a helper's, and a teammate's turnover:
    given: {away.SF.help_steals: 4, home.SG.giveaways: 5}
    dice: three_dice 4 1 5, red_white 14, red_white 15
    run: attack(home.PG)
    expect: [away.SF.stl == 1, home.SG.tov == 1]

  a shooting foul may be a helper's:
    given: {away.PF.help_fouls: 6, away.C.help_fouls: 6}
    dice: red_white 66, red_white 21, red_white 11, red_white 11
    run: fouled_shot(home.PG, away.PG)
    expect: [away.C.pf == 1, home.PG.ft == 2]

  a helper may block a miss on a blue 6, and on no other:
    given: {away.C.help_blocks: 9}
    dice: three_dice 2 4 6, red_white 23, three_dice 2 4 6, red_white 24, three_dice 2 4 5
    run:
      - repeat 3 times: attack(home.PG)
    expect: [home.PG.fga == 3, away.C.blk == 1]

  extra threes are read on blue, when white is one too high:
    given: {home.PG.extra_threes: 2}
    dice: three_dice 3 4 2, red_white 66, three_dice 3 4 3, red_white 66, three_dice 3 5 2, red_white 66
    run:
      - repeat 3 times: attack(home.PG)
    expect: [home.PG.fga == 3, home.PG.fg3a == 1]

  a stray rebound is counted off, and what is left goes to the best jumper:
    given: {away.SG.strays: 7, away.PF.jump: 5}
    dice: red_white 66, blue_die 6, red_white 21, red_white 66, blue_die 6, red_white 22
    run:
      - fight_for_rebound(home.C, away.C, field_goal)
      - fight_for_rebound(home.C, away.C, field_goal)
    expect: [away.SG.drb == 1, away.PF.drb == 1]

  column 5 can be a charge:
    dice: three_dice 5 5 2
    run: attack(home.PG)
    expect: [home.PG.pf == 1, home.PG.tov == 1]

  a fouled shot is at -20:
    dice: three_dice 6 2 1, red_white 21, red_white 54, red_white 55
    run: attack(home.PG)
    expect: [away.PG.pf == 1, home.PG.fta == 2, home.score == 1]

  column 6 can be a common foul:
    dice: three_dice 6 3 4
    run: attack(home.PG)
    expect: [away.team_fouls == 1, home.PG.fta == 0]

  the back of the card names who fights for the rebound:
    given: {away.PG.jump: 5}
    dice: play_pile 1, red_white 23, red_white 24, blue_die 5, red_white 24, blue_die 6
    run:
      - flip_card()
      - rebound(field_goal)
      - rebound(field_goal)
      - rebound(field_goal)
    expect: [home.C.orb == 1, away.C.drb == 1, away.PG.drb == 1]

  the HCA roll settles a ball out of bounds:
    dice: play_pile 6, one_die 4, one_die 5
    run:
      - flip_card()
      - rebound(field_goal)
      - rebound(field_goal)
    expect: [home.stand_in.orb == 1, away.stand_in.drb == 1]

  a college card takes 15 seconds:
    with: [college]
    dice: play_pile 13
    run: flip_card()
    expect: [seconds_left == 1185]

  a fast team is not said to be running when the ball was dead:
    given: {home.runs: 66, gained_by: whistle}
    dice: red_white 11
    run: start_possession()
    expect: on_the_break
    says: quick shot

  a slow team that is behind in the last minute wastes no card:
    given: {home.walks: 66, period: 4, seconds_left: 36, away.score: 2}
    run: start_possession()
    expect: seconds_left == 36
