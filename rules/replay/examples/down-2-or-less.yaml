format: 1
about: The shots and lobs of the first chart. The sample GO-TO 1, 2 and 3 are the PG, SG and SF.

examples:
  12 is an open three for a shooter from Chart 1:
    covers: [a-12-open-three]
    given: {period: 4, seconds_left: 0, away.score: 1, away.three_defense: -2, home.C.3PT: 61}
    dice: red_white 12, three_dice 1 6 1, red_white 31
    run: start_possession()
    expect: [home.PG.pts == 3]

  12 misses above the rating:
    covers: [a-12-open-three]
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 12, three_dice 4 4 1, red_white 32
    run: start_possession()
    expect: [home.PG.fg3a == 1, home.score == 0, away.stand_in.drb == 1]

  55 is an open three for a shooter from Chart 2:
    covers: [a-55-open-three]
    given: {period: 4, seconds_left: 0, away.score: 1, away.three_defense: -2, home.C.3PT: 61}
    dice: red_white 55, three_dice 1 6 1, red_white 61
    run: start_possession()
    expect: [home.C.pts == 3]

  13 is an open two, good at the rating whoever defends:
    covers: [a-13-15-open-two]
    given: {period: 4, seconds_left: 0, away.score: 2, away.PF.column_1: 1}
    dice: red_white 13, three_dice 4 4 1, red_white 36
    run: start_possession()
    expect: [home.PG.fga == 1, home.PG.fg3a == 0, home.score == 2]

  15 is an open two, missed above the rating:
    covers: [a-13-15-open-two]
    given: {period: 4, seconds_left: 0, away.score: 2, away.PF.column_1: 5}
    dice: red_white 15, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.fga == 1, home.PG.fg3a == 0, home.score == 0]

  62 is an open two, good at the rating whoever defends:
    covers: [a-62-64-open-two]
    given: {period: 4, seconds_left: 0, away.score: 2, away.PF.column_1: 1}
    dice: red_white 62, three_dice 4 4 1, red_white 36
    run: start_possession()
    expect: [home.PG.fga == 1, home.PG.fg3a == 0, home.score == 2]

  64 is an open two, missed above the rating:
    covers: [a-62-64-open-two]
    given: {period: 4, seconds_left: 0, away.score: 2, away.PF.column_1: 5}
    dice: red_white 64, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.fga == 1, home.PG.fg3a == 0, home.score == 0]

  22 is a challenged three:
    covers: [a-22-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 1, away.three_defense: -2}
    dice: red_white 22, three_dice 4 4 1, red_white 22
    run: start_possession()
    expect: [home.PG.fg3a == 1, home.score == 0]

  65 is a challenged three:
    covers: [a-65-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 1, away.three_defense: -2}
    dice: red_white 65, three_dice 4 4 1, red_white 22
    run: start_possession()
    expect: [home.PG.fg3a == 1, home.score == 0]

  23 is a challenged two:
    covers: [a-23-54-challenged-two]
    given: {period: 4, seconds_left: 0, away.score: 1, away.PF.column_1: 5}
    dice: red_white 23, three_dice 4 4 1, red_white 46
    run: start_possession()
    expect: [home.PG.pts == 2]

  54 is a challenged two:
    covers: [a-23-54-challenged-two]
    given: {period: 4, seconds_left: 0, away.score: 1, away.PF.column_1: 5}
    dice: red_white 54, three_dice 4 4 1, red_white 46
    run: start_possession()
    expect: [home.PG.pts == 2]

  one die picks the players for a lob:
    covers: [lob-players]
    expect:
      - lob_position[1] is PF
      - lob_position[2] is SF
      - lob_position[3] is C
      - lob_position[4] is PG
      - lob_position[5] is SG
      - lob_position[6] is SF

  16 is a lob, which the higher jumper catches and scores on his Column 2:
    covers: [a-16-lob, lob-players, lob-higher-jump, lob-column-2]
    given: {period: 4, seconds_left: 0, home.score: 2, offense: away, away.SF.jump: 4}
    dice: red_white 16, one_die 6, one_die 3
    run: start_possession()
    expect: [away.SF.pts == 2]

  61 is a lob, and a miss is a team rebound:
    covers: [a-61-lob, lob-column-2, lob-miss-rebound]
    given: {period: 4, seconds_left: 0, away.score: 2, home.C.jump: 4}
    dice: red_white 61, one_die 3, one_die 4
    run: start_possession()
    expect: [home.C.fga == 1, home.score == 0, away.stand_in.drb == 1]

  a defender who jumps higher steals the lob:
    covers: [lob-higher-jump, lob-defense-steal]
    given: {period: 4, seconds_left: 0, away.score: 2, away.C.jump: 4}
    dice: red_white 16, one_die 3
    run: start_possession()
    expect: [away.C.stl == 1, home.C.tov == 1]

  equal jumps go to the home attacker:
    covers: [lob-tie-home]
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 16, one_die 3, one_die 2
    run: start_possession()
    expect: [home.C.pts == 2]

  equal jumps go to the home defender:
    covers: [lob-tie-home]
    given: {period: 4, seconds_left: 0, home.score: 2, offense: away}
    dice: red_white 16, one_die 3
    run: start_possession()
    expect: [home.C.stl == 1]

  on neutral ground equal jumps are rolled for:
    neutral: true
    given: {period: 4, seconds_left: 0, away.score: 2}
    dice: red_white 16, one_die 3, one_die 4
    run: start_possession()
    expect: [away.C.stl == 1]
