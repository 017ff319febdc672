format: 1
title: A team that leads by 25 in the second half wins at once
for: basketball
source: ours

reactions:
  mercy:
    about: The start of a possession catches a lead that already stands when the half opens.
    on: [scored, possession_started]
    when: in_second_half and lead(leading_team) >= 25
    do:
      - say: "The mercy rule ends it."
      - win_game(leading_team)

examples:
  cookbook, a lead from the first half ends the game:
    given: {period: 3, away.score: 66, home.score: 41}
    run: announce possession_started
    expect: winner is away
