format: 1
about: Playing time and fatigue.

examples:
  D is no automatic miss for a tired shooter:
    covers: [fatigue-no-auto-miss]
    given: {home.RG.tired: true}
    dice: expert_dice D 6 10, check_die 1, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.RG.pf == 1, home.RG.ft == 2]

  X, O and Inside Man are blank for a tired shooter:
    covers: [fatigue-blanks-readings]
    given: {home.RG.tired: true, look: switch}
    dice: expert_dice D 4 10, expert_dice D 8 10, expert_dice D 7 10
    run:
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, penetration)
    expect:
      - home.RG.fga == 3 and home.score == 0
      - not automatic_miss(home.RG, D)
      - team_defense_reading(home.RG, outside, 4) is miss

  a fresh shooter scores on all three:
    covers: [fatigue-blanks-readings]
    given: {look: switch}
    dice: expert_dice D 4 10, expert_dice D 8 10, expert_dice D 7 10
    run:
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, penetration)
    expect: [home.score == 6]

  a tired shooter can still be blocked:
    covers: [fatigue-block-remains]
    given: {home.RG.tired: true}
    dice: action_pile 8, expert_dice D 7 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.RG, penetration)
    expect: [away.C.blk == 1]

  the book's tired X columns:
    covers: [fatigue-x-column-step, ex-fatigue-x-columns]
    given:
      home.RG.tired: true
      home.RG.X_columns: 2-5, 11 | 2-4 | 2-6, 10 | none
    expect:
      - x_column(home.RG, outside) == (2-6, 10)
      - x_column(home.RG, penetration) == (2-5, 11)
      - x_column(home.RG, inside) == (2-7, 10)
      - x_column(home.RG, fastbreak) == (2-4)

  the rest of the ladder:
    covers: [fatigue-x-column-step]
    given:
      home.RG.tired: true
      home.RG.X_columns: 2-7, 10 | 2-9 | 2-12 | none
    expect:
      - x_column(home.RG, outside) == (2-9)
      - x_column(home.RG, penetration) == (2-12)
      - x_column(home.RG, inside) == (2-12)

  a tired defender gives up an X-6:
    covers: [fatigue-x-column-step]
    given: {away.RG.tired: true}
    dice: expert_dice X 6 10
    run: roll_shot(home.RG, outside)
    expect: [home.score == 2]

  a tired passer's Dazzler is a Position shot:
    covers: [fatigue-dazzler]
    given: {home.RG.tired: true}
    expect:
      - passing_reading(home.RG, normal_pass, 1) is position_shot
      - passing_reading(home.LG, normal_pass, 1) is dazzler

  a tired passer's Open position shot is a Position shot:
    covers: [fatigue-open-shot]
    given: {home.RG.tired: true}
    expect:
      - passing_reading(home.RG, normal_pass, 5) is position_shot
      - passing_reading(home.LG, normal_pass, 5) is open_shot

  a tired passer's FB shot is a Position shot:
    covers: [fatigue-fb-shot]
    given: {home.RG.tired: true}
    expect:
      - passing_reading(home.RG, fastbreak_pass, 7) is position_shot
      - passing_reading(home.LG, fastbreak_pass, 7) is fb_shot

  a player of 4 minutes tires in his third interval:
    covers: [time-per-half]
    given: {home.RG.minutes: 4}
    dice: action_pile 1, action_pile 2, action_pile 3, action_pile 4
    run:
      - set_allowances()
      - start_interval()
      - flip_card()
      - spend_time(108)
      - start_interval()
      - flip_card()
      - spend_time(96)
      - flip_card()
      - expect not home.RG.tired
      - start_interval()
      - flip_card()
    expect: [home.RG.tired, not home.LG.tired]

  the second half starts fresh:
    given: {home.RG.tired: true, home.RG.intervals: 10, period: 3}
    dice: action_pile 1
    run: announce period_started
    expect: [not home.RG.tired, home.RG.intervals == 0]

  intervals a half:
    covers: [time-per-half]
    given: {home.RG.minutes: 1, home.LG.minutes: 23.4, home.RF.minutes: 23.5, home.LF.minutes: 43, home.C.minutes: 48}
    expect:
      - intervals_allowed(home.RG) == 1
      - intervals_allowed(home.LG) == 6
      - intervals_allowed(home.RF) == 7
      - intervals_allowed(home.LF) == 11
      - intervals_allowed(home.C) == 12

  intervals an overtime:
    covers: [time-per-overtime]
    given:
      period: 5
      home.RG.minutes: 0
      home.LG.minutes: 11
      home.RF.minutes: 12
      home.LF.minutes: 23
      home.C.minutes: 24
    expect:
      - intervals_allowed(home.RG) == 1
      - intervals_allowed(home.LG) == 1
      - intervals_allowed(home.RF) == 2
      - intervals_allowed(home.LF) == 2
      - intervals_allowed(home.C) == 3

  a 6/7 who played 6 may play 7:
    covers: [time-split-low-first, ex-split-low-first]
    given: {period: 3, home.RG.minutes: 24, home.RG.first_half_intervals: 6}
    expect: [intervals_allowed(home.RG) == 7]

  a 6/7 who played 7 may play 6:
    covers: [time-split-high-first, ex-split-high-first]
    given: {period: 2, home.RG.minutes: 24, home.RG.first_half_intervals: 6}
    dice: action_pile 1, action_pile 2
    run:
      - expect intervals_allowed(home.RG) == 7
      - flip_card()
      - period = 3
      - seconds_left = 720
      - announce period_started
    expect: [home.RG.allowance == 6]

  in the playoffs a 6/7 is a 7:
    covers: [time-playoffs, ex-playoff-step]
    with: [playoffs]
    given: {period: 3, home.RG.first_half_intervals: 7, home.RG.minutes: 24, home.LG.minutes: 22, home.RF.minutes: 46}
    expect: [intervals_allowed(home.RG) == 7, intervals_allowed(home.LG) == 7, intervals_allowed(home.RF) == 12]

  overtime is no longer in the playoffs:
    covers: [time-playoffs]
    with: [playoffs]
    given: {period: 5, home.RG.minutes: 23}
    expect: [intervals_allowed(home.RG) == 2]

  a tired passer's Stolen and T stay as they are:
    given: {home.RG.tired: true, d20: 10}
    expect: ["passing_reading(home.RG, normal_pass, 29) is stolen", "passing_reading(home.RG, normal_pass, 30) is turnover"]
