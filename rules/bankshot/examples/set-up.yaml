format: 1
examples:
  five players fill the slots, guards by Assist and forwards by Def Reb:
    covers: [lineup-five, lineup-guards, lineup-forwards]
    given: {home.G2.assist_rating: 26, home.F2.def_reb: 8}
    run: warm_up()
    expect:
      - count(home.lineup) == 5 and home.C is home.roster[5]
      - home.G1 is home.roster[2] and home.G2 is home.roster[1]
      - home.F1 is home.roster[3] and home.F2 is home.roster[4]
      - away.G1 is away.roster[1] and away.F1 is away.roster[4]
  tied guards go by the lower Def Reb, and then the lower scoring rating:
    covers: [lineup-guard-ties]
    given:
      home.G2.assist_rating: 25
      home.G2.def_reb: 2
      away.G2.assist_rating: 25
      away.G2.def_reb: 3
      away.G2.scoring: 17
    run: warm_up()
    expect: ["home.G1 is home.roster[2]", "away.G1 is away.roster[2]"]
  tied forwards go by the lower scoring rating:
    covers: [lineup-forward-ties]
    given: {home.F2.def_reb: 7, away.F2.def_reb: 7, away.F2.scoring: 15}
    run: warm_up()
    expect: ["home.F1 is home.roster[4]", "away.F1 is away.roster[3]"]

  a segment is about 42 of the 252 cards:
    covers: [segment-deck, league-pro-segment]
    dice: cut_die 1
    run: start_segment()
    expect: [count(clock) == 40, count(unused) == 212, segment_ends == 360]
  or exactly 42, with a marker seven cards down:
    covers: [segment-exact-count, minute-markers]
    with: exact-count
    run: start_segment()
    expect: [count(clock) == 42, cards_under_marker == 35, marker_time == 660]
  a Pace of +3 and one of -1 make 44 cards, with nine in the first minute and seven in the next:
    covers: [pace-adjust, clock-seven-per-minute]
    with: exact-count
    given: {home.pace: 3, away.pace: -1}
    dice:
      - clock 1, clock 2, clock 3, clock 4, clock 5, clock 6, clock 7, clock 8, clock 9, clock 10
      - clock 11, clock 12, clock 13, clock 14, clock 15, clock 16
    run:
      - repeat 8 times: draw_action_card()
      - expect count(clock) == 36 and seconds_left > 660
      - draw_action_card()
      - expect seconds_left == 660
      - repeat 7 times: draw_action_card()
      - expect seconds_left == 600
  a slow Pace takes cards away:
    covers: [pace-adjust]
    with: exact-count
    given: {home.pace: -2, away.pace: -1}
    run: start_segment()
    expect: [count(clock) == 39, count(unused) == 213]
  a game joined with three minutes left has 21 cards, and a marker on the bottom 14:
    covers: [minute-markers]
    given: {home.pace: 3, seconds_left: 180}
    run: start_segment()
    expect: [count(clock) == 21, cards_under_marker == 14, marker_time == 120]
  the last card ends a segment, and the next draw starts a new one:
    covers: [segment-end, segment-refill]
    with: exact-count
    given: {seconds_left: 368}
    dice: clock 1, clock 2
    run:
      - draw_action_card()
      - expect seconds_left == 360 and count(clock) == 0
      - draw_action_card()
    expect: [count(clock) == 41, seconds_left == 352, count(unused) == 209]
  all the cards are shuffled between quarters:
    covers: [segment-refill]
    given: {seconds_left: 60}
    dice: clock 1, unused 2
    run: [draw_action_card(), draw_unused_card(), period = 2, announce period_started]
    expect: [count(unused) == 252]
  college segments are 35 cards, four to a half:
    covers: [league-college-segment]
    with: [exact-count, college]
    run: start_segment()
    expect: [count(clock) == 35, segment_ends == 900]
  the women's segments are 35 cards, two to a quarter:
    covers: [league-women-segment]
    with: [exact-count, wnba]
    run: start_segment()
    expect: [count(clock) == 35, segment_ends == 300]
  overtime is one segment of 35 cards:
    with: exact-count
    given: {period: 5, seconds_left: 300, home.pace: 1}
    run: start_segment()
    expect: [count(clock) == 36, segment_ends == 0]
  with the clock off, the cards go on being dealt:
    given: {seconds_left: 1, clock_runs: false}
    dice: clock 1
    run: draw_action_card()
    expect: [count(clock) == 41, seconds_left == 1, elapsed == 9]

  an A becomes B against -1, and AA against +1:
    covers: [fb-grade-adjust]
    given: {home.break_offense: A, away.break_defense: -1, away.break_offense: A, home.break_defense: 1}
    expect: [break_grade(home) is B, break_grade(away) is AA]
  an A stays an A against 0:
    covers: [fb-grade-adjust]
    given: {home.break_offense: A}
    expect: [break_grade(home) is A]
  adjusted grades reach AAA and E:
    covers: [fb-grade-bounds]
    given: {home.break_offense: AA, away.break_defense: 1, away.break_offense: D, home.break_defense: -1}
    expect: [break_grade(home) is AAA, break_grade(away) is E]

  the tip's winner starts the first and fourth quarters:
    covers: [jump-ball, possession-quarters]
    dice:
      - fast_break_pile 1    # Jump Ball: Away
    run:
      - open_period()
      - expect offense is away
      - for number in 2-4:
          - period = number
          - open_period()
          - expect offense is (away if number == 4 else home)
  in halves, the tip's loser starts the second:
    covers: [jump-ball, possession-halves]
    with: [exact-count, college]
    dice:
      - fast_break_pile 4    # Jump Ball: Home
    run: [open_period(), expect offense is home, period = 2, open_period()]
    expect: [offense is away]

  Pace counts again in a quarter's second segment:
    covers: [pace-adjust]
    with: exact-count
    given: {seconds_left: 360, home.pace: 3, away.pace: -1}
    run: start_segment()
    expect: [count(clock) == 44, segment_ends == 0]

  the college shot clock is 30 seconds:
    with: [exact-count, college]
    expect: shot_clock_seconds == 30

  a college game ends with its second half:
    covers: [possession-halves]
    with: [exact-count, college]
    run: [expect not last_period, period = 2, expect last_period and not overtime, period = 3]
    expect: [overtime]

  with a Pace of +2, the first marker still lies on the bottom 35 cards:
    covers: [pace-adjust, minute-markers]
    with: exact-count
    given: {home.pace: 2}
    run: start_segment()
    expect: [count(clock) == 44, cards_under_marker == 35, marker_time == 660]

  a game joined at 5:05 has five minutes of cards, and one more above the marker:
    covers: [clock-seven-per-minute, minute-markers]
    given: {seconds_left: 305}
    run: start_segment()
    expect: [count(clock) == 36, cards_under_marker == 35, marker_time == 300]

  two cards added on top of the one-minute marker leave the minute whole:
    covers: [clock-seven-per-minute, timeout-adds-cards]
    given: {seconds_left: 68, away.score: 1}
    dice: clock 1, clock 2, clock 3
    run:
      - draw_action_card()
      - take_timeout(home)
      - repeat 2 times: draw_action_card()
    expect: [count(clock) == 7, seconds_left == 60]

  once time is up, a card that is still needed is an unused one:
    covers: [segment-end]
    given: {seconds_left: 0}
    dice: unused 1
    run: draw_action_card()
    expect: [count(clock) == 0, count(set_aside) == 1]

  the used cards are shuffled back when the last unused one has gone, and no sooner:
    dice: unused 1, unused 2, unused 1
    run:
      - move 250 from unused to discards
      - repeat 2 times: draw_unused_card()
      - expect count(unused) == 0
      - draw_unused_card()
    expect: [count(unused) == 251, count(discards) == 0]

  so they are when too few are left to cut a segment:
    covers: [segment-refill]
    with: exact-count
    run: [move 211 from unused to discards, start_segment()]
    expect: [count(clock) == 42, count(unused) == 210]

  college team fouls run on into overtime:
    with: [exact-count, college]
    given: {period: 3, away.team_fouls: 7}
    run: announce period_started
    expect: away.team_fouls == 7

  of two centers, the better rebounder plays C:
    given: {home.F1.position: C}
    expect: in_slot_order(home.lineup)[5] is home.C

  only the game's last minute keeps 16 of its seconds for the cards that two timeouts would add:
    given: {period: 4, seconds_left: 120, away.score: 2}
    run:
      - start_segment()
      - expect card_seconds == floor(60 / 7)
      - move 7 from clock to discards
      - seconds_left = 60
      - find_minute_marker()
      - expect card_seconds == floor((60 - 16) / 7)
      - period = 3
      - expect card_seconds == floor(60 / 7)

  it never keeps more than half of them, and the last card takes all that are left:
    given: {period: 4, seconds_left: 16, away.score: 2}
    dice: clock 1
    run:
      - start_segment()
      - expect count(clock) == 2
      - draw_action_card()
      - expect seconds_left == 16 - 4 and card_seconds == 12

  late in a game, a play out of a timeout costs no card but shows four seconds:
    given: {period: 4, seconds_left: 60}
    dice: d100 95, 2d6 2
    run: [start_segment(), set_play()]
    expect: [count(clock) == 7, seconds_left == 56]
