format: 1
title: From his fourth foul a player argues on a 1, and a second technical sends him off
for: ptg
source: ours

state:
  technicals: {per: player}
reactions:
  argue:
    on: foul_called
    when: fouler.pf >= 4 and roll d6 == 1
    do:
      - say: "{fouler} has too much to say, and draws a technical."
      - fouler.technicals += 1
      - shoot_free_throw(best_foul_shooter(fouled.team))
      - if fouler.technicals == 2: put_out(fouler)
add:
  report: {statistics: [technicals], box_score: {T: "{technicals}"}}
examples:
  cookbook, a second technical:
    given: {away.C.pf: 3, away.C.technicals: 1}
    dice: d6 1, 2d6 2, ...
    run: [let big = away.C, "common_foul(big, home.C)", expect big.out and home.score == 1]
