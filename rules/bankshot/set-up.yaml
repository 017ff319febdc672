format: 1
about: Who goes in which slot, and the jump ball.
source: Game Set Up

values:
  guards_in_order:
    about: G1 and then G2.
    given: {guards: list of player}
    is: ranked p in guards preferring highest p.assist_rating then lowest p.def_reb then lowest p.scoring
  forwards_in_order:
    about: F1 and then F2.
    given: {forwards: list of player}
    is: ranked p in forwards preferring highest p.def_reb then lowest p.scoring

plays:
  jump_ball:
    source: How to Play
    gives: side
    do:
      - let card = draw_fast_break_card()
      - give home if card.jump_ball is home_team else away

replace:
  values:
    in_slot_order:
      about: By listed position, the two smallest are the guards and the biggest is the center.
      where:
        by_size: ranked p in players preferring lowest p.size then lowest p.def_reb
        guards: guards_in_order(take(by_size, 2))
        forwards: forwards_in_order((by_size[3], by_size[4]))
      is: (guards[1], guards[2], forwards[2], forwards[1], by_size[5])
