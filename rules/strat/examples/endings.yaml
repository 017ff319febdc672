format: 1
about: How the automatic coach ends a period. Card 2 is a Shot, and card 6 has a Fastbreak shot for RG.

examples:
  a team that is behind late fouls on purpose:
    given: {period: 4, seconds_left: 24, home.score: 2}
    run: next_play()
    expect: [away.RG.pf == 1]

  an intentional foul never costs the last card:
    given: {period: 4, seconds_left: 12, home.score: 2, intentional_fouls: 1}
    run: next_play()
    expect: [away.RG.pf == 1, seconds_left == 12]

  after the last card there is time for one more foul, if its split is low:
    given: {period: 4, seconds_left: 0, home.score: 2, away.team_fouls: 4}
    dice: action_pile 1, ...
    run: [last_discard = draw action_pile, next_play()]
    expect: [last_discard.split == 6, away.team_fouls == 5, not time_for_a_last_foul]

  a high split leaves none:
    given: {period: 4, seconds_left: 0, home.score: 2, away.team_fouls: 4}
    dice: action_pile 2
    run: [last_discard = draw action_pile, next_play()]
    expect: [last_discard.split == 14, away.team_fouls == 4]

  he does not use it when it would give no free throws:
    given: {period: 4, seconds_left: 0, home.score: 2, away.team_fouls: 3}
    run: [expect not worth_a_last_foul(away), away.late_fouls = 1]
    expect: worth_a_last_foul(away)

  once the leaders have used a card, a team within one shot plays for the stop:
    given: {period: 4, seconds_left: 24, home.score: 2, replays: 1, d20: 10}
    dice: action_pile 2, expert_dice blank 7 10
    run: next_play()
    expect: [away.team_fouls == 0, home.RG.fga == 1, seconds_left == 12]

  down 3 on the last card, it takes a three even if it is forced:
    given: {period: 4, seconds_left: 12, away.score: 3, d20: 15}
    dice: action_pile 2, expert_dice blank 7 10
    run: next_play()
    expect: [home.RG.fg3a == 1]

  tied, it holds for the last shot:
    given: {period: 4, seconds_left: 24}
    dice: action_pile 2
    run: next_play()
    expect: [seconds_left == 12, home.RG.fga == 0]
    says: hold for the last shot

  with 36 seconds left it runs, for two shots to one:
    given: {seconds_left: 36, gained_by: rebound, ball_winner: home.C, d20: 10}
    dice: action_pile 6, expert_dice blank 9 10
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.RG.fga == 1, seconds_left == 36]

  up 10 with 20 seconds left, nobody fouls and nobody shoots:
    given: {period: 4, seconds_left: 20, home.score: 10}
    dice: action_pile 2, action_pile 60
    run: next_play()
    expect: [seconds_left == 0, away.team_fouls == 0, home.RG.fga == 0, home.RG.tov == 0]
    says: dribble out the clock
