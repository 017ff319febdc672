format: 1
about: Minutes only ever add up, so a tired player stays tired.
source: Stamina

values:
  tired:
    given: {player: player}
    is: seconds_played(player) > player.stamina * 60

modifiers:
  tired_defense:
    changes: def_number
    when: defender.tired
    to: max(2, it - 1)
  tired_shooting:
    changes: keeps_extras
    when: shooter.tired
    to: false
  tired_fouling:
    about: The top Pass number of his DEF column becomes Foul (1).
    changes: defending_result
    when: it is pass and sum == defender.DEF_column.Pass.highest and defender.tired
    to: foul_1
  tired_stopper:
    changes: stopper_is_on
    when: defender.tired
    to: false
