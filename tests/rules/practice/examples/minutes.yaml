format: 1

examples:
  a game by itself uses the team as it ended its season:
    teams: {home: changed}
    run: warm_up()
    expect:
      - player('Departed').share == 0 and player('Departed') not in squad(home)
      - player('Arrival').started and player('Hurt Star').started and not player('Stopgap').started

  regulars get their real minutes however many games they missed:
    teams: {home: changed}
    run: warm_up()
    expect:
      - round(48 * player('Arrival').share) == 36 and round(48 * player('Hurt Star').share) == 34
      - round(48 * player('Stopgap').share) == 24
      - round(total(p.share for p in home.roster), 6) == 5

  the bench has a second big man, and little for one who filled in for a week:
    teams: {home: changed}
    run: warm_up()
    expect:
      - round(48 * player('Spare Guard').share) == 20 and round(48 * player('Swingman').share) == 14
      - not player('Last Week').started and 48 * player('Last Week').share <= 8
      - home.roster[5].share > 0 and is_big(home.roster[5])

  in a shorter game than the real ones, everyone keeps his part of it:
    teams: {home: changed}
    rules: {set: {period_minutes: 8}}
    given: {"home.roster[12].games": 80, "home.roster[12].minutes": 42}
    run: warm_up()
    # The season's minutes come to over 48 a place, so 36 of them are three quarters of a game, and 20 are no regular's.
    expect: [home.carded_game_minutes == 48, not is_a_regular(player('Spare Guard')), not hardly_rests(player('Arrival'))]

  a ten-minute quarter leaves the plan as it is for twelve:
    rules: {set: {period_minutes: 10}}
    run: warm_up()
    expect: [round(40 * home.PG.share) == 30, "round(48 * home.roster[7].share) == 16"]

  cards of a 40-minute league keep their real minutes in its games:
    rules: {set: {period_minutes: 10}}
    given: {"home.roster[6].minutes": 1, "home.roster[7].minutes": 1}
    run: warm_up()
    expect: [home.carded_game_minutes == 40, round(40 * home.PG.share) == 36]

  a person may still send in a player who was traded away:
    teams: {home: changed}
    run: warm_up()
    expect: [player('Departed') in eligible(home)]

  whole rosters keep the player who was traded away:
    with: [whole-rosters]
    teams: {home: changed}
    run: warm_up()
    expect: [player('Departed').started]

  a traded player who is told to start does:
    teams: {home: changed}
    given: {"home.roster[1].ordered_to_start": true, home.has_orders: true}
    run: warm_up()
    expect: [player('Departed').started]

  a season leaves it to the calendar who has been traded:
    teams: {home: changed}
    given: {home.games_scheduled: 80}
    run: warm_up()
    expect: [player('Departed').share > 0]

  the playoffs do not:
    with: [final-rosters]
    teams: {home: changed}
    given: {home.games_scheduled: 80}
    run: warm_up()
    expect: [player('Departed').out, player('Arrival').started]

  too many regulars all give up a little, and leave the bench a tenth of the minutes:
    given: {home.SF.minutes: 48, home.PF.minutes: 48, home.C.minutes: 48}
    run: plan_minutes(home)
    # They ask for 36 + 34 + 3 * 48 + 26 = 240 minutes, and share 216.
    expect: [round(48 * home.PG.share * 10) == 324, round(48 * total(p.share for p in home.roster where not is_a_regular(p))) == 24]

  two who shared a place in the lineup each get their part of the starts:
    with: [real-absences]
    rules: {set: {games_in_a_turn_of_starters: 4}}
    run:
      - let starts = 0
      - for game in 0 to 3:
          - home.games_gone = game
          - for p in home.roster: p.due_to_start = false
          - pick_starters(home)
          - expect count(each p in usual_starters(home) where p.size == 3) == 1
          - if home.roster[6] in usual_starters(home): starts += 1
      - expect starts == 1

  a part-time starter fills in for one who is absent:
    with: [real-absences]
    given: {home.PG.out: true}
    run: pick_starters(home)
    expect: ["home.roster[3] in usual_starters(home)", "home.roster[6] in usual_starters(home)"]
