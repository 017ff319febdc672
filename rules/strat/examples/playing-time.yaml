format: 1
about: >
  The Playing Time Chart, worked through for a first half, for a second half after a first without rest, and for an
  overtime. Each home player has the fewest minutes on his row, and the visitor opposite has the most.

examples:
  the end of the bench, up to 5 minutes a game:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 0
      away.RG.minutes: 1
      home.LG.minutes: 2
      away.LG.minutes: 3
      home.RF.minutes: 4
      away.RF.minutes: 5
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 1
          - expect intervals_allowed(team.LG) == 1
          - expect intervals_allowed(team.RF) == 2
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 0
          - expect intervals_allowed(team.LG) == 1
          - expect intervals_allowed(team.RF) == 1
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 3): expect intervals_allowed(p) == 1

  reserves of 6 to 11 minutes:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 6
      away.RG.minutes: 7
      home.LG.minutes: 8
      away.LG.minutes: 9
      home.RF.minutes: 10
      away.RF.minutes: 11
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 2
          - expect intervals_allowed(team.LG) == 3
          - expect intervals_allowed(team.RF) == 3
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 2
          - expect intervals_allowed(team.LG) == 2
          - expect intervals_allowed(team.RF) == 3
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 3): expect intervals_allowed(p) == 1

  reserves of 12 to 17 minutes:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 12
      away.RG.minutes: 13
      home.LG.minutes: 14
      away.LG.minutes: 15
      home.RF.minutes: 16
      away.RF.minutes: 17
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 4
          - expect intervals_allowed(team.LG) == 4
          - expect intervals_allowed(team.RF) == 5
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 3
          - expect intervals_allowed(team.LG) == 4
          - expect intervals_allowed(team.RF) == 4
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 3): expect intervals_allowed(p) == 2

  reserves of 18 to 23 minutes:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 18
      away.RG.minutes: 19
      home.LG.minutes: 20
      away.LG.minutes: 21
      home.RF.minutes: 22
      away.RF.minutes: 23
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 5
          - expect intervals_allowed(team.LG) == 6
          - expect intervals_allowed(team.RF) == 6
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 5
          - expect intervals_allowed(team.LG) == 5
          - expect intervals_allowed(team.RF) == 6
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 3): expect intervals_allowed(p) == 2

  starters of 24 to 31 minutes:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 24
      away.RG.minutes: 25
      home.LG.minutes: 26
      away.LG.minutes: 27
      home.RF.minutes: 28
      away.RF.minutes: 29
      home.LF.minutes: 30
      away.LF.minutes: 31
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 7
          - expect intervals_allowed(team.LG) == 7
          - expect intervals_allowed(team.RF) == 8
          - expect intervals_allowed(team.LF) == 8
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 6
          - expect intervals_allowed(team.LG) == 7
          - expect intervals_allowed(team.RF) == 7
          - expect intervals_allowed(team.LF) == 8
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 4): expect intervals_allowed(p) == 3

  starters of 32 to 39 minutes:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 32
      away.RG.minutes: 33
      home.LG.minutes: 34
      away.LG.minutes: 35
      home.RF.minutes: 36
      away.RF.minutes: 37
      home.LF.minutes: 38
      away.LF.minutes: 39
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 9
          - expect intervals_allowed(team.LG) == 9
          - expect intervals_allowed(team.RF) == 10
          - expect intervals_allowed(team.LF) == 10
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 8
          - expect intervals_allowed(team.LG) == 9
          - expect intervals_allowed(team.RF) == 9
          - expect intervals_allowed(team.LF) == 10
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 4): expect intervals_allowed(p) == 3

  stars of 40 minutes and more:
    covers: [time-per-half, time-per-overtime, time-split-high-first]
    given:
      home.RG.minutes: 40
      away.RG.minutes: 41
      home.LG.minutes: 42
      away.LG.minutes: 43
      home.RF.minutes: 44
      away.RF.minutes: 45
      home.LF.minutes: 46
      away.LF.minutes: 48
    run:
      - for team in both_teams:
          - expect intervals_allowed(team.RG) == 11
          - expect intervals_allowed(team.LG) == 11
          - expect intervals_allowed(team.RF) == 12
          - expect intervals_allowed(team.LF) == 12
      - period = 3
      - for team in both_teams:
          - for p in team.lineup: p.first_half_intervals = 12
          - expect intervals_allowed(team.RG) == 10
          - expect intervals_allowed(team.LG) == 11
          - expect intervals_allowed(team.RF) == 11
          - expect intervals_allowed(team.LF) == 12
      - period = 5
      - for team in both_teams:
          - for p in take(team.lineup, 4): expect intervals_allowed(p) == 3

  in the playoffs 23 minutes is still a 6/7, and 44 minutes is a full 12:
    covers: [time-playoffs]
    with: [playoffs]
    given:
      period: 3
      home.RG.minutes: 23
      home.RG.first_half_intervals: 7
      home.LG.minutes: 44
      home.LG.first_half_intervals: 12
    expect: [intervals_allowed(home.RG) == 6, intervals_allowed(home.LG) == 12]

  a 6/7 may play his seventh interval in the first half:
    covers: [time-split-high-first]
    given: {period: 2, home.RG.minutes: 24, home.RG.first_half_intervals: 7}
    expect: intervals_allowed(home.RG) == 7
