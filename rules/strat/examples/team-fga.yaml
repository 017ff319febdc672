format: 1
about: Team FGA per Game Adjustment.

examples:
  under 83, a 19 is a Replay:
    covers: [pace-under-83, ex-pace-replay]
    given: {home.league_fga: 82.9, away.league_fga: 82.9, d20: 10}
    dice: action_pile 2, expert_dice blank 4 19
    run: next_play()
    expect: [replays == 1, home.RG.fga == 0]

  under 83, a 20 is a Replay and an 18 is not:
    covers: [pace-under-83]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true}
    dice: expert_dice blank 4 20, expert_dice blank 4 18
    run:
      - roll_shot(home.RG, outside)
      - expect replays == 1 and home.score == 0
      - roll_shot(home.RG, outside)
    expect: [home.score == 2]

  at 83, a 20 is a Replay and a 19 is not:
    covers: [pace-83-to-88]
    given: {home.league_fga: 83, away.league_fga: 83, from_normal_control: true}
    dice: expert_dice blank 4 20, expert_dice blank 4 19
    run:
      - roll_shot(home.RG, outside)
      - expect replays == 1 and home.score == 0
      - roll_shot(home.RG, outside)
    expect: [home.score == 2]

  at 87.9, a 20 is a Replay and a 19 is not:
    covers: [pace-83-to-88]
    given: {home.league_fga: 87.9, away.league_fga: 87.9, from_normal_control: true}
    dice: expert_dice blank 4 20, expert_dice blank 4 19
    run:
      - roll_shot(home.RG, outside)
      - expect replays == 1 and home.score == 0
      - roll_shot(home.RG, outside)
    expect: [home.score == 2]

  at 88 there is no Replay:
    covers: [pace-88-plus]
    given: {home.league_fga: 88, away.league_fga: 88, from_normal_control: true}
    dice: expert_dice blank 4 20
    run: roll_shot(home.RG, outside)
    expect: [home.score == 2]

  two seasons use their mean:
    given: {home.league_fga: 80, away.league_fga: 90}
    expect: [19 not in replay_rolls, 20 in replay_rolls]

  a shot from Fastbreak control stands:
    covers: [pace-normal-control-only]
    given: {home.league_fga: 80, away.league_fga: 80, d20: 10, gained_by: steal, ball_winner: home.RG}
    dice: action_pile 4, expert_dice blank 4 20
    answers: {run_fast_break: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.score == 2]

  an F(2) stands:
    covers: [pace-exempt-f2, ex-pace-foul]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true}
    dice: expert_dice blank 6 20, check_die 1, check_die 1, check_die 1
    run: roll_shot(home.C, inside)
    expect: [home.C.ft == 2]

  an X+F(1) stands:
    covers: [pace-exempt-and-one]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true}
    dice: expert_dice blank 12 20, check_die 1, check_die 1
    run: roll_shot(home.C, inside)
    expect: [home.score == 3]

  a blocking foul stands, but a charge is wiped out:
    covers: [pace-exempt-f2]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true}
    dice: expert_dice D 9 19, expert_dice D 9 20, check_die 1, check_die 1, check_die 1
    run:
      - roll_shot(home.C, inside)
      - expect replays == 1 and home.C.pf == 0
      - roll_shot(home.C, inside)
    expect: [home.C.ft == 2]

  a shot off a Switch stands:
    covers: [pace-exempt-switch]
    given: {home.league_fga: 80, away.league_fga: 80, d20: 10}
    dice: action_pile 51, expert_dice blank 4 20
    run: next_play()
    expect: [home.score == 2]

  a shot off OPEN stands:
    covers: [pace-exempt-open]
    given: {home.league_fga: 80, away.league_fga: 80, d20: 10}
    dice: action_pile 56, expert_dice blank 4 20
    run: next_play()
    expect: [home.score == 2]

  a passer's Open position shot may be replayed:
    covers: [pace-exempt-open]
    given: {home.league_fga: 80, away.league_fga: 80, d20: 10}
    dice: action_pile 23, expert_dice blank 4 20
    run: next_play()
    expect: [replays == 1]

  the free man's shot stands:
    covers: [pace-exempt-unguarded]
    given:
      home.league_fga: 80
      away.league_fga: 80
      from_normal_control: true
      away.double_target: home.LG
      away.second_defender: away.RG
    dice: expert_dice blank 4 20
    run: roll_shot(home.RG, outside)
    expect: [home.score == 2]

  a third Replay is a buzzer beater, which misses on D and is rebounded:
    covers: [pace-third-replay, ex-third-replay]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true, replays: 2}
    dice: expert_dice D 5 20
    run:
      - roll_shot(home.RG, outside)
      - expect home.RG.fga == 1
      - rebound(field_goal)
    expect: [home.score == 0, away.stand_in.drb == 1]

  a second Replay is still a Replay:
    covers: [pace-third-replay]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true, replays: 1}
    dice: expert_dice D 5 20
    run: roll_shot(home.RG, outside)
    expect: [replays == 2, home.RG.fga == 0]

  the third Replay may be an Inside shot:
    covers: [pace-third-replay-inside]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true, replays: 2, home.C.Inside: X 7}
    dice: expert_dice blank 7 20
    run: roll_shot(home.C, inside)
    expect: [home.score == 2]

  but a Penetration shot is read as Outside:
    covers: [pace-third-replay-inside]
    given: {home.league_fga: 80, away.league_fga: 80, from_normal_control: true, replays: 2, home.RG.Outside: X 7}
    dice: expert_dice blank 7 20
    run: roll_shot(home.RG, penetration)
    expect: [home.score == 2, home.RG.fta == 0]
