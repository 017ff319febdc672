format: 1
about: The double-team.

examples:
  D is no automatic miss, so he can still be fouled:
    covers: [double-no-auto-miss]
    given: {away.double_target: home.RG, away.second_defender: away.LG}
    dice: expert_dice D 6 10, check_die 1, check_die 1, check_die 1
    run: roll_shot(home.RG, penetration)
    expect: [away.RG.pf == 1, home.RG.ft == 2]

  X, O and Inside Man are blank for him:
    covers: [double-blanks-readings]
    given: {away.double_target: home.RG, away.second_defender: away.LG, look: switch, d20: 1}
    dice: expert_dice D 4 10, expert_dice D 8 10, expert_dice D 7 1, expert_dice D 5 10
    run:
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, outside)
      - roll_shot(home.RG, penetration)
      - roll_shot(home.RG, three)
    expect:
      - home.RG.fga == 4 and home.score == 0
      - not automatic_miss(home.RG, D)
      - team_defense_reading(home.RG, outside, 4) is miss

  the inside man can still block him:
    covers: [double-block-remains]
    given: {away.double_target: home.RG, away.second_defender: away.LG}
    dice: action_pile 8, expert_dice D 7 10
    run:
      - last_discard = draw action_pile
      - roll_shot(home.RG, penetration)
    expect: [away.C.blk == 1]

  the free man's R on 7 is an O:
    covers: [unguarded-r7-to-o]
    given: {away.double_target: home.RG, away.second_defender: away.LG, home.LG.Outside: X 2-5 | R 7-8}
    dice: expert_dice blank 8 10, expert_dice blank 7 10
    run:
      - roll_shot(home.LG, outside)
      - expect replays == 1 and home.score == 0
      - roll_shot(home.LG, outside)
    expect: [home.score == 2]

  with no R on 7, the nearest R changes:
    covers: [unguarded-nearest-r]
    given:
      away.double_target: home.RG
      away.second_defender: away.LG
      home.LG.Outside: X 2-5 | R 6, 10
    dice: expert_dice blank 10 10, expert_dice blank 6 10
    run:
      - roll_shot(home.LG, outside)
      - expect replays == 1 and home.score == 0
      - roll_shot(home.LG, outside)
    expect: [home.score == 2]

  of two equally near, the higher changes:
    covers: [unguarded-r-tie-higher, ex-free-man]
    given:
      away.double_target: home.RG
      away.second_defender: away.LG
      home.LG.Outside: X 2-5 | R 6, 8
    dice: expert_dice blank 6 10, expert_dice blank 8 10
    run:
      - roll_shot(home.LG, outside)
      - expect replays == 1 and home.score == 0
      - roll_shot(home.LG, outside)
    expect: [home.score == 2]

  a guarded man's R on 7 stays:
    covers: [unguarded-r7-to-o]
    given: {away.double_target: home.RG, away.second_defender: away.LG, home.RF.Outside: X 2-5 | R 7}
    dice: expert_dice blank 7 10
    run: roll_shot(home.RF, outside)
    expect: [replays == 1]

  a safe defender cannot be the second man:
    covers: [double-not-safe]
    given: {away.double_target: home.RG, away.second_defender: away.LG, away.LG.plays_safe: true}
    expect: [not double_teamed(home.RG), away.LG not in possible_helpers(home.RG), away.RF in possible_helpers(home.RG)]

  nor the first:
    covers: [double-not-safe]
    given: {away.RG.plays_safe: true}
    answers: {double_team: home.RG}
    never_asks: [choose_second_defender]
    run: set_up(away)
    expect: [not double_teamed(home.RG)]

  a coach names the target and the helper:
    answers: {double_team: home.RG, choose_second_defender: away.LF}
    run: set_up(away)
    expect: [double_teamed(home.RG), left_unguarded(home.LF)]

  the free man keeps the R in his other columns, and gains no O if Outside has no R:
    covers: [unguarded-r7-to-o]
    given: {away.double_target: home.RG, away.second_defender: away.LG, home.LG.Three: X 3-6 | R 10, home.RF.Outside: X 2-5}
    run:
      - expect card_reading(home.LG, outside, 10) is good_if_open
      - expect card_reading(home.LG, three, 10) is replay
      - away.second_defender = away.RF
      - expect card_reading(home.RF, outside, 7) is miss
