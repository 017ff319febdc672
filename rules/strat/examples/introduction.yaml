format: 1
about: Switching rules off, and the 20-sided die.

examples:
  a shot throws the 20-sided die with the others, and it stays on the table:
    covers: [shot-rolls-d20]
    given: {d20: 3}
    dice: expert_dice blank 4 17
    run: roll_shot(home.RG, outside)
    expect: [home.score == 2, d20 == 17]

  one roll before the tip gives the first play a previous result:
    dice: twenty_sided 7
    run: warm_up()
    expect: [d20 == 7]

  without the die, the other rules still play:
    covers: [rules-separable, shot-rolls-d20]
    with: [no-twenty-sided-die]
    given: {home.league_fga: 80, away.league_fga: 80}
    dice: action_pile 32, shot_dice blank 4
    run: next_play()
    expect: [home.score == 2, d20 == 0]

  one rule goes off and leaves the rest on:
    covers: [rules-separable]
    with: [no-additional-fouls]
    given: {d20: 1}
    dice: action_pile 32
    run: next_play()
    expect: [away.RG.pf == 0, home.RG.tov == 1]

  without the 20-sided die no turnover is added, and a charge stays a charge:
    with: [no-twenty-sided-die]
    expect:
      - passing_reading(home.RG, fastbreak_pass, 19) is fb_shot
      - pass_to_any_reading(20) is position_shot
      - not is_blocking_foul(penetration)
