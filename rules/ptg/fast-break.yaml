format: 1
source: Fast Break

state:
  may_break:
    about: False after the rebound of a free throw.
    per: game
    start: true

charts:
  fast_break_defender:
    roll: blue
    rows:
      1: PG
      2: SG
      3: SF
      4: PF
      5: C
      6: PG

decisions:
  run_fast_break:
    given: {leader: player}
    asks: offense
    question: "Fast break, with {leader} leading it?"
    when: gained_by is steal or may_break
    auto: feels_like_running(offense, leader)

plays:
  run_or_walk:
    about: After a rebound or a steal. With no break, a stealer keeps the ball and a rebounder rolls for who has it.
    given: {leader: player}
    do:
      - if not leader.is_stand_in and run_fast_break(leader): fast_break(leader)
      - else if gained_by is steal and not leader.is_stand_in: give_ball_to(leader)
      - else: give_ball_to(roll possession_chart)

  fast_break:
    about: The throw takes no time.
    given: {leader: player}
    do:
      - give_ball_to(leader)
      - announce break_started(leader)
      - let dice = roll throw
      - let defender = defense[fast_break_defender[dice.blue]]
      - if all_equal(dice): rare_play()
      - else:
          - depending on: handling_result(leader, handling_sum(dice), breaking)
            cases:
              pass: finish_break(possession_chart[dice.red], defender)
              of_df: of_df_foul(defender, breaking)
              otherwise: announce break_stalled

  finish_break:
    given: {shooter: player, defender: player}
    do:
      - passer = handler
      - give_ball_to(shooter)
      - two_point_try(shooter, defender, roll pair, fast_break)

modifiers:
  charge_on_the_break:
    changes: offensive_foul_on
    when: phase is breaking
    to: 1-4

events:
  break_started:
    given: {leader: player}
    text:
      - "{leader} pushes it up the floor."
      - "{leader} leads the break."
  break_stalled: "The defense gets back."
