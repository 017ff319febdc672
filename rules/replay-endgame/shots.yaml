format: 1
about: The last shot. By our ruling, every look-up, check and shot is a fresh roll.
source: How?

plays:
  challenged_two:
    paper: "Challenged two: Chart 1"
    do:
      - let dice = roll three_dice
      - let shooter = read_shooter(chart_1, dice, 2)
      - let defender = final_defender(chart_1_defender(best_shot_defenders)[dice.blue_die])
      - final_shot(shooter, 2, challenged_two_adjustment[defender.replay_column_1], 'a two over {defender}')

  challenged_three:
    paper: "Challenged three: Chart 2"
    do:
      - let shooter = read_shooter(chart_2, roll three_dice, 3)
      - final_shot(shooter, 3, challenged_three_adjustment[defense.replay_three_defense], 'a contested three')

  unchallenged_two:
    paper: Unchallenged two, shooter from {chart}
    given: {chart: shooter_chart}
    do: final_shot(read_shooter(chart, roll three_dice, 2), 2, 0, 'an open two')

  unchallenged_three:
    paper: Unchallenged three, shooter from {chart}
    given: {chart: shooter_chart}
    do: final_shot(read_shooter(chart, roll three_dice, 3), 3, 0, 'an open three')

  final_shot:
    about: Where there is no three-point line, a three is played as a two.
    source: ours
    given: {shooter: player, points: number, adjustment: number, shot: text}
    do:
      - if points == 3 and three_point_line:
          - settle_final_shot(shooter, 3, roll_against(shooter.replay_3PT, adjustment), shot)
      - else:
          - let good = roll_against(shooter.replay_2PT, adjustment)
          - settle_final_shot(shooter, 2, good, shot if points == 2 else 'a long two')

  roll_against:
    about: A roll succeeds when it is at or under the rating.
    source: ours
    given: {rating: number, adjustment: number = 0}
    gives: flag
    do: give roll red_white <= (rating if adjustment == 0 else adjusted_rating(rating, adjustment))

  settle_final_shot:
    about: Nobody has an assist, and a miss is a team rebound for the defense.
    source: ours
    given: {shooter: player, points: number, good: flag, shot: text}
    do:
      - if good: make_shot(shooter, points, none, '{shot} at the buzzer')
      - else:
          - miss_shot(shooter, points, '{shot} at the buzzer')
          - award_rebound(defense.stand_in)
