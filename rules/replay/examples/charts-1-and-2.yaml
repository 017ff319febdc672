format: 1
about: Who shoots, who defends, and the adjustments. The sample GO-TO 1, 2 and 3 are the PG, SG and SF.

examples:
  red 3 reads GO-TO and red 4 reads position:
    covers: [shooter-red-die]
    run:
      - expect chart_shooters(chart_1, 1, 1)[1] is home.PG
      - expect chart_shooters(chart_1, 3, 1)[1] is home.PG
      - expect chart_shooters(chart_1, 4, 1)[1] is home.PF
      - expect chart_shooters(chart_1, 6, 1)[1] is home.PF
      - expect chart_shooters(chart_2, 1, 1)[1] is home.PG
      - expect chart_shooters(chart_2, 3, 1)[1] is home.PG
      - expect chart_shooters(chart_2, 4, 1)[1] is home.PF
      - expect chart_shooters(chart_2, 6, 1)[1] is home.PF

  white 1 takes GO-TO 1, then 2, then 3:
    covers: [goto-white-1]
    run:
      - expect chart_shooters(chart_1, 1, 1)[1] is home.PG
      - expect chart_shooters(chart_2, 1, 1)[1] is home.PG
      - home[PG] = home.roster[6]
      - expect chart_shooters(chart_1, 1, 1)[1] is home.SG
      - expect chart_shooters(chart_2, 1, 1)[1] is home.SG
      - home[SG] = home.roster[7]
      - expect chart_shooters(chart_1, 1, 1)[1] is home.SF
      - expect chart_shooters(chart_2, 1, 1)[1] is home.SF

  white 2 takes GO-TO 2, then 3, then 1:
    covers: [goto-white-2]
    run:
      - expect chart_shooters(chart_1, 1, 2)[1] is home.SG
      - expect chart_shooters(chart_2, 1, 2)[1] is home.SG
      - home[SG] = home.roster[7]
      - expect chart_shooters(chart_1, 1, 2)[1] is home.SF
      - expect chart_shooters(chart_2, 1, 2)[1] is home.SF
      - home[SF] = home.roster[8]
      - expect chart_shooters(chart_1, 1, 2)[1] is home.PG
      - expect chart_shooters(chart_2, 1, 2)[1] is home.PG

  white 3 takes GO-TO 3, then 2, then 1:
    covers: [goto-white-3]
    run:
      - expect chart_shooters(chart_1, 1, 3)[1] is home.SF
      - expect chart_shooters(chart_2, 1, 3)[1] is home.SF
      - home[SF] = home.roster[8]
      - expect chart_shooters(chart_1, 1, 3)[1] is home.SG
      - expect chart_shooters(chart_2, 1, 3)[1] is home.SG
      - home[SG] = home.roster[7]
      - expect chart_shooters(chart_1, 1, 3)[1] is home.PG
      - expect chart_shooters(chart_2, 1, 3)[1] is home.PG

  white 4 takes GO-TO 2, then 1, then 3:
    covers: [goto-white-4]
    run:
      - expect chart_shooters(chart_1, 1, 4)[1] is home.SG
      - expect chart_shooters(chart_2, 1, 4)[1] is home.SG
      - home[SG] = home.roster[7]
      - expect chart_shooters(chart_1, 1, 4)[1] is home.PG
      - expect chart_shooters(chart_2, 1, 4)[1] is home.PG
      - home[PG] = home.roster[6]
      - expect chart_shooters(chart_1, 1, 4)[1] is home.SF
      - expect chart_shooters(chart_2, 1, 4)[1] is home.SF

  white 5 takes GO-TO 1, then 2, then 3:
    covers: [goto-white-5]
    run:
      - expect chart_shooters(chart_1, 1, 5)[1] is home.PG
      - expect chart_shooters(chart_2, 1, 5)[1] is home.PG
      - home[PG] = home.roster[6]
      - expect chart_shooters(chart_1, 1, 5)[1] is home.SG
      - expect chart_shooters(chart_2, 1, 5)[1] is home.SG
      - home[SG] = home.roster[7]
      - expect chart_shooters(chart_1, 1, 5)[1] is home.SF
      - expect chart_shooters(chart_2, 1, 5)[1] is home.SF

  white 6 takes GO-TO 1, then 3, then 2 on Chart 1:
    covers: [goto-white-6-chart-1]
    run:
      - expect chart_shooters(chart_1, 1, 6)[1] is home.PG
      - home[PG] = home.roster[6]
      - expect chart_shooters(chart_1, 1, 6)[1] is home.SF
      - home[SF] = home.roster[8]
      - expect chart_shooters(chart_1, 1, 6)[1] is home.SG

  white 6 on Chart 2 is a free choice, even with no GO-TO player:
    covers: [goto-white-6-chart-2]
    given: {home.PG.go_to: none, home.SG.go_to: none, home.SF.go_to: none}
    dice: three_dice 1 6 1, red_white 66
    answers: {final_shooter: home.C}
    run: challenged_three()
    expect:
      - home.C.fga == 1
      - count(chart_2_go_to[6]) == 5

  the coach picks between two GO-TO 1 players:
    covers: [goto-tie-choice]
    given: {home.C.go_to: 1, home.SG.2PT: 66}
    dice: three_dice 2 1 1, red_white 66
    answers: {final_shooter: home.PG}
    run: challenged_two()
    expect:
      - home.PG.fga == 1
      - count(chart_1_go_to[1]) == 2

  the automatic coach picks the better shooter of the two:
    covers: [goto-tie-choice]
    given: {home.C.go_to: 1, home.PG.2PT: 41, home.SG.2PT: 66}
    dice: three_dice 2 1 1, red_white 66
    run: challenged_two()
    expect: [home.PG.fga == 1]

  no GO-TO player is a five-second violation:
    covers: [goto-none-violation]
    given: {period: 4, seconds_left: 0, away.score: 1, home.PG.go_to: none, home.SG.go_to: none, home.SF.go_to: none}
    dice: red_white 34, three_dice 1 1 1
    run: start_possession()
    expect: [home.stand_in.tov == 1]
    says: [five-second violation]

  with red 4-6, white gives the position:
    covers: [position-white-1-5]
    run:
      - expect chart_shooters(chart_2, 5, 1)[1] is home.PF
      - expect chart_shooters(chart_1, 5, 2)[1] is home.SF
      - expect chart_shooters(chart_2, 5, 3)[1] is home.C
      - expect chart_shooters(chart_1, 5, 4)[1] is home.PG
      - expect chart_shooters(chart_2, 5, 5)[1] is home.SG

  with red 4-6, white 6 is a free choice:
    covers: [position-white-6]
    dice: three_dice 4 6 1, red_white 66, three_dice 6 6 1, red_white 66
    answers: {final_shooter: [home.C, home.SF]}
    run:
      - challenged_two()
      - challenged_three()
    expect:
      - home.C.fga == 1
      - home.SF.fg3a == 1
      - count(shooter_by_position[6]) == 5

  blue gives the defender:
    covers: [defender-blue-1-5]
    expect:
      - chart_1_defender(best_shot_defenders)[1][1] is away.PF
      - chart_1_defender(best_shot_defenders)[2][1] is away.SF
      - chart_1_defender(best_shot_defenders)[3][1] is away.C
      - chart_1_defender(best_shot_defenders)[4][1] is away.PG
      - chart_1_defender(best_shot_defenders)[5][1] is away.SG

  blue 6 is the defender with the best Column 1:
    covers: [defender-blue-6]
    given: {period: 4, seconds_left: 0, away.score: 1, away.SG.column_1: 2}
    dice: red_white 34, three_dice 4 4 6, red_white 34
    run: start_possession()
    expect: [home.score == 0]
    says: [over Sample Shooting Guard]

  against a Column 1 of 1, a 36 is good on 26 and not on 31:
    covers: [two-defense-1, final-shot-roll, defender-blue-1-5]
    given: {away.C.column_1: 1}
    dice: three_dice 4 4 3, red_white 26, three_dice 4 4 3, red_white 31
    run:
      - challenged_two()
      - challenged_two()
    expect: [home.PG.fg == 1, home.PG.fga == 2]

  against a Column 1 of 2, a 36 is good on 33 and not on 34:
    covers: [two-defense-2]
    given: {away.C.column_1: 2}
    dice: three_dice 4 4 3, red_white 33, three_dice 4 4 3, red_white 34
    run:
      - challenged_two()
      - challenged_two()
    expect: [home.PG.fg == 1, home.PG.fga == 2]

  against a Column 1 of 3, a 36 is good on 36 and not on 41:
    covers: [two-defense-3]
    given: {away.C.column_1: 3}
    dice: three_dice 4 4 3, red_white 36, three_dice 4 4 3, red_white 41
    run:
      - challenged_two()
      - challenged_two()
    expect: [home.PG.fg == 1, home.PG.fga == 2]

  against a Column 1 of 4, a 36 is good on 43 and not on 44:
    covers: [two-defense-4]
    given: {away.C.column_1: 4}
    dice: three_dice 4 4 3, red_white 43, three_dice 4 4 3, red_white 44
    run:
      - challenged_two()
      - challenged_two()
    expect: [home.PG.fg == 1, home.PG.fga == 2]

  against a Column 1 of 5, a 36 is good on 46 and not on 51:
    covers: [two-defense-5]
    given: {away.C.column_1: 5}
    dice: three_dice 4 4 3, red_white 46, three_dice 4 4 3, red_white 51
    run:
      - challenged_two()
      - challenged_two()
    expect: [home.PG.fg == 1, home.PG.fga == 2]

  against a team defense of -2, a 31 is good on 21 and not on 22:
    covers: [three-team-minus-2]
    given: {away.three_defense: -2}
    dice: three_dice 5 5 1, red_white 21, three_dice 5 5 1, red_white 22
    run:
      - challenged_three()
      - challenged_three()
    expect: [home.SG.fg3 == 1, home.SG.fg3a == 2]

  against a team defense of -1, a 31 is good on 24 and not on 25:
    covers: [three-team-minus-1]
    given: {away.three_defense: -1}
    dice: three_dice 5 5 1, red_white 24, three_dice 5 5 1, red_white 25
    run:
      - challenged_three()
      - challenged_three()
    expect: [home.SG.fg3 == 1, home.SG.fg3a == 2]

  against a team defense of 0, a 31 is good on 31 and not on 32:
    covers: [three-team-0]
    given: {away.three_defense: 0}
    dice: three_dice 5 5 1, red_white 31, three_dice 5 5 1, red_white 32
    run:
      - challenged_three()
      - challenged_three()
    expect: [home.SG.fg3 == 1, home.SG.fg3a == 2]

  against a team defense of 1, a 31 is good on 34 and not on 35:
    covers: [three-team-plus-1]
    given: {away.three_defense: 1}
    dice: three_dice 5 5 1, red_white 34, three_dice 5 5 1, red_white 35
    run:
      - challenged_three()
      - challenged_three()
    expect: [home.SG.fg3 == 1, home.SG.fg3a == 2]

  against a team defense of 2, a 31 is good on 41 and not on 42:
    covers: [three-team-plus-2]
    given: {away.three_defense: 2}
    dice: three_dice 5 5 1, red_white 41, three_dice 5 5 1, red_white 42
    run:
      - challenged_three()
      - challenged_three()
    expect: [home.SG.fg3 == 1, home.SG.fg3a == 2]

  a challenged three ignores blue and every defender:
    covers: [three-no-defender, final-shot-roll]
    given: {period: 4, seconds_left: 0, away.score: 3, away.C.column_1: 1, away.SG.column_1: 1}
    dice: red_white 41, three_dice 5 5 3, red_white 31
    never_asks: [final_defender]
    run: start_possession()
    expect: [home.SG.pts == 3]

  adjustments count along the 36 rolls, and stop at the ends:
    expect:
      - adjusted_rating(35, -10) == 25
      - adjusted_rating(35, -3) == 32
      - adjusted_rating(35, 3) == 42
      - adjusted_rating(35, 10) == 45
      - adjusted_rating(14, -10) == 11
      - adjusted_rating(64, 10) == 66

  an option makes 10 ten chances:
    with: [ten-chances]
    expect:
      - adjusted_rating(35, 10) == 53
      - adjusted_rating(35, -10) == 21
      - adjusted_rating(35, 3) == 42

  of two GO-TO 1 players, the automatic coach wants the better at twos for a two and at threes for a three:
    covers: [goto-tie-choice]
    given: {home.C.go_to: 1, home.PG.3PT: 41, home.SG.2PT: 66, home.SG.3PT: 66, home.C.2PT: 51}
    dice:
      - three_dice 1 1 1, red_white 66, three_dice 1 1 1, red_white 66
      - three_dice 1 1 1, red_white 66, three_dice 1 1 1, red_white 66
    run:
      - challenged_two()
      - unchallenged_two(chart_1)
      - expect home.C.fga == 2
      - challenged_three()
      - unchallenged_three(chart_2)
    expect: [home.PG.fg3a == 2]
    says: [a two over, an open two, a contested three, an open three]
