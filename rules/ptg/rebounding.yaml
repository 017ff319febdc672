format: 1
source: Rebounding

labels:
  second_try: [put_back, heave, set_up]

state:
  second_chance:
    about: An offensive rebounder has the ball, and has yet to choose what to do with it.
    per: game
    start: false
    resets: possession_started

charts:
  rebound_spot:
    about: The position at which two players battle for the board.
    roll: black
    rows:
      1: PG
      2: SG
      3: SF
      4-5: PF
      6-8: C

  free_throw_rebound_spot:
    source: Rebounding Missed FTs
    roll: black
    rows:
      1-2: SF
      3-5: PF
      6-8: C

values:
  offensive_rebounding:
    given: {player: player}
    is: player.OR
  defensive_rebounding:
    about: DR counts one higher after a missed free throw.
    given: {player: player, missed: kind_of_miss}
    is: player.DR + 1 if missed is free_throw else player.DR
  put_back_foul_on:
    about: A put-back on these sums is fouled, and counts if the sum is good for the shooter.
    gives: range
    is: 7

decisions:
  use_rebound:
    given: {rebounder: player}
    asks: offense
    question: "{rebounder} has the rebound. Put it back, heave a three, or set up again?"
    gives: second_try
    among: every second_try if three_point_line else (put_back, set_up)
    auto: best_second_try(rebounder)

plays:
  rebound:
    given: {missed: kind_of_miss}
    do:
      - let spot = roll free_throw_rebound_spot if missed is free_throw else roll rebound_spot
      - let attacker = offense[spot]
      - let defender = defense[spot]
      - let contest = roll black
      - cases:
          crash_foul:
            if: offense.crashing and roll red in crash_foul_on
            do: loose_ball_foul(attacker, defender)
          defensive:
            if: contest <= defensive_rebounding(defender, missed) - offensive_rebounding(attacker)
            do: win_rebound(defender, missed)
          otherwise: win_rebound(attacker, missed)

  win_rebound:
    given: {rebounder: player, missed: kind_of_miss}
    do:
      - if rebounder.team is defense:
          - may_break = missed is field_goal
          - award_rebound(rebounder)
      - else:
          - award_rebound(rebounder)
          - give_ball_to(rebounder)
          - second_chance = true

  after_offensive_rebound:
    - second_chance = false
    - depending on: use_rebound(handler)
      cases:
        put_back: put_back(handler, defender_of(handler))
        heave: heave(handler)
        set_up: nothing

  put_back:
    given: {shooter: player, defender: player}
    do:
      - let dice = roll pair
      - let sum = dice.red + dice.blue
      - if sum in put_back_foul_on: shooting_foul(defender, shooter, 2, two_is_good(shooter, put_back, sum))
      - else: two_point_try(shooter, defender, dice, put_back)

set:
  dead_ball_rebound_goes_to:
    about: When another free throw follows a miss, the book credits the defense.
    source: Rebounding Missed FTs
    is: defense
