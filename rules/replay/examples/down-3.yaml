format: 1
about: The shots and scrambles of the second chart.

examples:
  12 is an open three from Chart 2, with no foul on an equal die:
    covers: [b-12-open-three, b-12-foul-check]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: -2, home.C.3PT: 61}
    dice: red_white 12, three_dice 1 6 1, red_white 61, one_die 3
    run: start_possession()
    expect: [home.C.pts == 3, away.C.pf == 0]

  12 can be a four-point play:
    covers: [b-12-foul-check]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 12, three_dice 4 2 1, red_white 15, one_die 4, red_white 22
    run: start_possession()
    expect: [home.SF.pts == 4, away.SF.pf == 1]

  12, missed and fouled, is three free throws:
    covers: [b-12-open-three, b-12-foul-check]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 12, three_dice 4 4 1, red_white 32, one_die 4, red_white 11, red_white 11, red_white 66
    run: start_possession()
    expect: [home.PG.fga == 0, home.PG.fta == 3, home.score == 2]

  13 is a challenged three, down 3:
    covers: [b-13-15-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 13, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  15 is a challenged three, down 3:
    covers: [b-13-15-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 15, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  22 is a challenged three, down 3:
    covers: [b-22-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 22, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  23 is a challenged three, down 3:
    covers: [b-23-54-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 23, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  54 is a challenged three, down 3:
    covers: [b-23-54-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 54, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  62 is a challenged three, down 3:
    covers: [b-62-64-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 62, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  64 is a challenged three, down 3:
    covers: [b-62-64-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: 2}
    dice: red_white 64, three_dice 4 4 1, red_white 41
    run: start_possession()
    expect: [home.PG.pts == 3]

  16 is stolen on a die above Column 4:
    covers: [b-16-players, b-16-steal]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 16, three_dice 4 1 4, one_die 5
    run: start_possession()
    expect: [away.PG.stl == 1, home.PF.tov == 1]

  16 reads Chart 1, and its best defender is the best at Column 4:
    covers: [b-16-players, b-16-steal]
    given: {period: 4, seconds_left: 0, away.score: 3, away.SG.column_4: 2, home.C.3PT: 61}
    dice: red_white 16, three_dice 1 6 6, one_die 3
    run: start_possession()
    expect: [away.SG.stl == 1, home.PG.tov == 1]

  16 with an equal die is a three at -10, so 22 misses:
    covers: [b-16-heave]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 16, three_dice 4 1 4, one_die 4, red_white 22
    run: start_possession()
    expect: [home.PF.fg3a == 1, home.score == 0]

  the same three is good on 21:
    covers: [b-16-heave]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 16, three_dice 4 1 4, one_die 4, red_white 21
    run: start_possession()
    expect: [home.PF.pts == 3]

  61 is an open three on a die within his ballhandling:
    covers: [b-61-players, b-61-open-three]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: -2, away.C.column_4: 1}
    dice: red_white 61, three_dice 4 5 3, one_die 4, red_white 31
    run: start_possession()
    expect: [home.SG.pts == 3]

  61 is stolen on a die above it:
    covers: [b-61-players, b-61-steal]
    given: {period: 4, seconds_left: 0, away.score: 3, home.C.3PT: 61}
    dice: red_white 61, three_dice 1 6 3, one_die 5
    run: start_possession()
    expect: [away.C.stl == 1, home.PG.tov == 1]

  65 finds the best three-point shooter, at +10:
    covers: [b-65-best-shooter]
    given: {period: 4, seconds_left: 0, away.score: 3, away.three_defense: -2, home.C.3PT: 33}
    dice: red_white 65, red_white 43
    run: start_possession()
    expect: [home.C.pts == 3]

  the same shot misses on 44:
    covers: [b-65-best-shooter]
    given: {period: 4, seconds_left: 0, away.score: 3, home.C.3PT: 33}
    dice: red_white 65, red_white 44
    run: start_possession()
    expect: [home.C.fg3a == 1, home.score == 0]

  on 16 and 61 a free choice goes to the best three-point shooter, who shoots at his own rating on 61:
    covers: [b-16-players, b-61-players, b-61-open-three]
    given: {home.SG.3PT: 41, home.C.2PT: 66}
    dice: three_dice 4 6 1, one_die 1, red_white 66, three_dice 4 6 1, one_die 1, red_white 42
    run:
      - loose_inbounds_pass()
      - poke_at_the_ball()
    expect: [home.SG.fg3a == 2, home.score == 0]

  on 65 the 2-PT rating does not split equal three-point shooters, so the PF comes first:
    covers: [b-65-best-shooter]
    given: {period: 4, seconds_left: 0, away.score: 3, home.C.2PT: 66}
    dice: red_white 65, red_white 41
    run: start_possession()
    expect: [home.PF.pts == 3]

  22 and 23 are the same shot, and are told differently:
    covers: [b-22-challenged-three, b-23-54-challenged-three]
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 22, three_dice 4 4 1, red_white 66, red_white 23, three_dice 4 4 1, red_white 66
    run: [final_play(), final_play()]
    expect: [home.PG.fg3a == 2]
    says: [Only one player can get free, A clean catch]
