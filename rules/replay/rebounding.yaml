format: 1
about: >
  Our own rebounds. The back of the last card flipped says where a miss comes down. The balls that go out of
  bounds are where the home team gets its edge.
source: ours

values:
  free_throw_rebound_adjustment:
    about: The defense has the inside places on the lane, which lowers the attacker's OR.
    is: -3

plays:
  rebound:
    given: {missed: kind_of_miss}
    do:
      - let back = (top(discards) otherwise next_card()).back
      - if back.position is none: out_of_bounds()
      - else: fight_for_rebound(offense[back.position], defense[back.position], missed)

  fight_for_rebound:
    given: {attacker: player, defender: player, missed: kind_of_miss}
    do:
      - cases:
          offensive:
            if: roll_against(attacker.OR, free_throw_rebound_adjustment if missed is free_throw else 0)
            do: award_rebound(attacker)
          defensive:
            if: roll blue_die <= defender.DR
            do: award_rebound(defender)
          otherwise: award_rebound(gather_stray())

  gather_stray:
    about: A ball that neither of the pair takes goes to a defender by `strays`, or else to the best jumper.
    gives: player
    do:
      - let nearest = count_off_a_roll(defense.lineup, (p.strays for p in defense.lineup))
      - give nearest otherwise (best p in defense.lineup by p.jump then p.DR then p.size)

  out_of_bounds:
    - let team = hca_roll()
    - announce team_rebound(team)
    - announce went_out_of_bounds(team)
    - if team is offense: inbound()
    - else:
        - dead_ball()
        - lose_ball(whistle)

events:
  went_out_of_bounds:
    given: {team: side}
    text: ["Out of bounds, {team.id} ball.", "The rebound is knocked out, and the call goes to {team.id}."]
