format: 1
plays:
  throw:
    given: {thrower: player}
    do:
      - if call_a_hit(thrower): hit_shot(thrower)
      - else: draw_shot(thrower)
decisions:
  call_a_hit:
    given: {thrower: player}
    asks: thrower.team
    when: thrower.team.opponent.stones > 0
    question: "Should {thrower} try to hit?"
    auto: count(thrower.aim) + thrower.team.opponent.stones > count(thrower.touch)
