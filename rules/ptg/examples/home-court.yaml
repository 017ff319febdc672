format: 1
source: Home Court Advantage
with: [home-court-fouls]

examples:
  nine points apart in the fourth quarter, the visitors foul on a red 3 but not on a 4:
    covers: [home-court-fouls]
    given: {period: 4, home.score: 9, offense: away, handler: away.PG}
    dice: red 3, red 4, d8 1
    run:
      - of_df_foul(home.PG, half_court)
      - expect away.PG.pf == 1
      - of_df_foul(home.PG, half_court)
    expect: [away.PG.pf == 1, home.PG.pf == 1]

  the range stays 1-2 at ten points apart, in the third quarter, and for the home team:
    covers: [home-court-fouls]
    given: {period: 4, home.score: 10}
    run:
      - expect offensive_foul_on(away.PG, half_court) == 1-2
      - home.score = 0
      - expect offensive_foul_on(home.PG, half_court) == 1-2
      - period = 3
    expect: offensive_foul_on(away.PG, half_court) == 1-2

  the wider range holds in overtime, and adds nothing to a fast break's:
    covers: [home-court-fouls]
    given: {period: 5}
    expect:
      - offensive_foul_on(away.PG, half_court) == 1-3
      - offensive_foul_on(away.PG, breaking) == 1-4

  nobody is a visitor on neutral ground:
    neutral: true
    given: {period: 4}
    expect: offensive_foul_on(away.PG, half_court) == 1-2
