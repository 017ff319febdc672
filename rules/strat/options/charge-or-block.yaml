format: 1
title: An Offensive Foul reading may be a blocking foul
for: strat
source: Charging/Blocking Fouls

values:
  even_d20: d20 > 0 and d20 mod 2 == 0
  is_blocking_foul:
    given: {kind: kind_of_shot}
    cases:
      on_a_fastbreak: {if: kind is fastbreak, is: even_d20}
      other_shots: {if: "kind not in (penetration, inside)", is: false}
      close_defense: {if: defense.defense_card is close, is: true}
      sag_defense: {if: defense.defense_card is sag, is: false}
      otherwise: even_d20

modifiers:
  block_not_charge:
    changes: shot_result
    when: it is charge and is_blocking_foul(kind)
    to: blocking_foul
