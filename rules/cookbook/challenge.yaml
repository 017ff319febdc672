format: 1
title: Each coach challenges one fourth-quarter shooting foul, and wins on 1-9 of a d20
for: basketball
source: ours

state:
  has_challenged: {per: side, start: false}
reactions:
  challenge:
    before: shooting_foul
    when: quarter == 4 and not defense.has_challenged and defense.timeouts > 0
    do:
      - defense.has_challenged = true
      - if roll d20 <= 9:
          - say: "{defense.id} challenge, and the call is overturned."
          - if good: make_shot(shooter, points, passer)
          - cancel
      - say: "{defense.id} challenge, and lose a timeout."
      - defense.timeouts -= 1
examples:
  cookbook, an overturned foul is never charged, and the basket stands:
    given: {period: 4, away.timeouts: 1}
    dice: d20 9
    run: shooting_foul(away.stand_in, home.stand_in, 2, good = true)
    expect: [away.team_fouls == 0, away.timeouts == 1, home.score == 2, home.stand_in.fta == 0]
