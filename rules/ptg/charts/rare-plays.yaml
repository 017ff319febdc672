format: 1
about: >
  Our own Rare Play Boards. The rule book calls for them and does not print them. The steps that they
  use are in rare-effects.yaml. Totals 13, 15, 16 and 18 hold the home team's edge.
source: ours

charts:
  first_quarter_board:
    roll: all_four
    rows:
      4:
        text: "{on_ball_defender} lands badly and cannot go on."
        do: send_off(on_ball_defender)
      5:
        text: "{handler} pulls up holding a hamstring."
        do: send_off(handler)
      6:
        text: "The rim is bent, and play stops while it is put right."
        do: inbound()
      7:
        text: "{defense.C} camps in the lane: a technical foul."
        do: technical_foul(defense)
      8:
        text: "{offense.C} lingers in the lane."
        do: turn_over(offense.C, 'three seconds')
      9:
        text: "{on_ball_defender} gets both hands on the ball. Jump ball."
        do: held_ball()
      10:
        text: "{offense.id} have come out flat."
        do: go_cold(offense, 2)
      11:
        text: "{best_blocker(defense)} comes from the weak side."
        do: block_shot(handler, best_blocker(defense))
      12:
        text: "{worst_fouler(offense)} moves on the screen."
        do: offensive_foul(worst_fouler(offense))
      13:
        text: "{crowd_villain.id} still have the road in their legs."
        do: go_cold(crowd_villain, crowd_shots)
      14:
        text: "A backdoor cut by {offense.SF} catches the defense asleep."
        do: two_off_a_feed(offense.SF)
      15:
        text: "An early whistle goes the way of {crowd_favorite.id}."
        do: home_call()
      16:
        text: "The building is loud from the start, and {crowd_favorite.id} feed on it."
        do: heat_up(crowd_favorite, crowd_shots)
      17:
        text: "{best_foul_drawer(offense)} gets a step, and the help comes late."
        do: fouled_shot(best_foul_drawer(offense), worst_fouler(defense))
      18:
        text: "A loose ball takes a friendly bounce for {crowd_favorite.id}."
        do: home_bounce()
      19:
        text: "{best_thief(defense)} is waiting in the passing lane."
        do: steal_ball(best_thief(defense), best_passer(offense))
      20:
        text: "The defense loses track of {offense.SG} on the wing."
        do: three_off_a_feed(offense.SG)
      21:
        text: "{offense.C} slips behind the defense."
        do: alley_oop(offense.C)
      22:
        text: "{best_thief(defense)} has quick hands."
        do: steal_ball(best_thief(defense), handler)
      23:
        text: "The first set that {offense.id} run works like a charm."
        do: heat_up(offense, 2)
      24:
        text: "{defense.C} swats it on the way down: goaltending."
        do: make_shot(handler, 2, shot = 'the goaltended shot')
      25:
        text: "{handler} steps on the sideline."
        do: turn_over(handler, 'out of bounds')
      26:
        text: "The {offense.id} coach is already out on the floor: a technical foul."
        do: technical_foul(offense)
      27:
        text: "{on_ball_defender} catches {handler} across the head."
        do: flagrant_foul()
      28:
        text: "{handler} throws a lob, and it drops straight in!"
        do: sure_three(handler)

  second_quarter_board:
    roll: all_four
    rows:
      4:
        text: "{offense.C} takes an elbow, and is led to the locker room."
        do: send_off(offense.C)
      5:
        text: "{on_ball_defender} turns an ankle."
        do: send_off(on_ball_defender)
      6:
        text: "The shot clock goes dark, and play stops while it is mended."
        do: inbound()
      7:
        text: "{defense.id} are warned once too often for delay: a technical foul."
        do: technical_foul(defense)
      8:
        text: "{handler} carries the ball on a crossover."
        do: turn_over(handler, 'palming')
      9:
        text: "Two bodies hit the floor, and neither lets go. Jump ball."
        do: held_ball()
      10:
        text: "A switch to a zone puzzles {offense.id}."
        do: go_cold(offense, 2)
      11:
        text: "{best_blocker(defense)} chases the play down from behind."
        do: block_shot(handler, best_blocker(defense))
      12:
        text: "{worst_fouler(offense)} barrels into a defender who was set."
        do: offensive_foul(worst_fouler(offense))
      13:
        text: "{crowd_villain.id} cannot hear their own calls."
        do: go_cold(crowd_villain, crowd_shots)
      14:
        text: "{offense.PF} rolls free to the basket."
        do: two_off_a_feed(offense.PF)
      15:
        text: "The crowd howls for a foul, and {crowd_favorite.id} get it."
        do: home_call()
      16:
        text: "The {crowd_favorite.id} bench brings the crowd to its feet."
        do: heat_up(crowd_favorite, crowd_shots)
      17:
        text: "{best_foul_drawer(offense)} gets a defender in the air."
        do: fouled_shot(best_foul_drawer(offense), worst_fouler(defense))
      18:
        text: "{crowd_favorite.id} win a scramble at midcourt."
        do: home_bounce()
      19:
        text: "{best_thief(defense)} digs down and strips the ball."
        do: steal_ball(best_thief(defense), best_passer(offense))
      20:
        text: "A skip pass finds {offense.SF} alone in the corner."
        do: three_off_a_feed(offense.SF)
      21:
        text: "{offense.PF} points to the rim."
        do: alley_oop(offense.PF)
      22:
        text: "{best_thief(defense)} sneaks in from the blind side."
        do: steal_ball(best_thief(defense), handler)
      23:
        text: "{trailing_team.id} dig in."
        do: heat_up(trailing_team, 3)
      24:
        text: "{handler} is bumped, and flips it up anyway."
        do: shooting_foul(on_ball_defender, handler, 2, good = true)
      25:
        text: "{handler} drifts back over the center line."
        do: turn_over(handler, 'backcourt violation')
      26:
        text: "{handler} slams the ball down in disgust: a technical foul."
        do: technical_foul(offense)
      27:
        text: "{on_ball_defender} drags {handler} down on the way to the rim."
        do: flagrant_foul()
      28:
        text: "{handler} banks one in from way out!"
        do: sure_three(handler)

  third_quarter_board:
    roll: all_four
    rows:
      4:
        text: "{on_ball_defender} throws a punch, and is ejected."
        do: send_off(on_ball_defender)
      5:
        text: "{handler} comes down on someone's foot."
        do: send_off(handler)
      6:
        text: "There is a wet spot in the lane, and play stops for the mops."
        do: inbound()
      7:
        text: "The {defense.id} coach has said too much: a technical foul."
        do: technical_foul(defense)
      8:
        text: "{offense.PF} touches the ball on the rim."
        do: turn_over(offense.PF, 'basket interference')
      9:
        text: "The ball wedges between rim and backboard. Jump ball."
        do: held_ball()
      10:
        text: "The halftime changes by {defense.id} are working."
        do: go_cold(offense, 3)
      11:
        text: "{best_blocker(defense)} meets it at the summit."
        do: block_shot(handler, best_blocker(defense))
      12:
        text: "{worst_fouler(offense)} hooks his man in the post."
        do: offensive_foul(worst_fouler(offense))
      13:
        text: "{crowd_villain.id} are rattled by the noise."
        do: go_cold(crowd_villain, crowd_shots)
      14:
        text: "A give-and-go splits the defense for {handler}."
        do: two_off_a_feed(handler)
      15:
        text: "It could be called either way, and it goes to {crowd_favorite.id}."
        do: home_call()
      16:
        text: "{crowd_favorite.id} make their run, and the roof comes off."
        do: heat_up(crowd_favorite, crowd_shots)
      17:
        text: "{best_foul_drawer(offense)} puts his head down and goes to the rim."
        do: fouled_shot(best_foul_drawer(offense), worst_fouler(defense))
      18:
        text: "{crowd_favorite.id} are first to every loose ball."
        do: home_bounce()
      19:
        text: "{best_thief(defense)} springs the trap."
        do: steal_ball(best_thief(defense), best_passer(offense))
      20:
        text: "The defender goes under the screen, and {offense.PG} pulls up."
        do: three_off_a_feed(offense.PG)
      21:
        text: "{offense.SF} soars in along the baseline."
        do: alley_oop(offense.SF)
      22:
        text: "A deflected pass hangs in the air for {best_thief(defense)}."
        do: steal_ball(best_thief(defense), handler)
      23:
        text: "{trailing_team.id} show some fight."
        do: heat_up(trailing_team, 3)
      24:
        text: "{handler} powers up through {on_ball_defender}."
        do: shooting_foul(on_ball_defender, handler, 2, good = true)
      25:
        text: "{offense.id} are too slow up the floor."
        do: turn_over(offense.stand_in, 'backcourt count')
      26:
        text: "{offense.C} hangs on the rim after the whistle: a technical foul."
        do: technical_foul(offense)
      27:
        text: "{on_ball_defender} swings hard, and gets none of the ball."
        do: flagrant_foul()
      28:
        text: "{handler}, falling out of bounds, throws one in!"
        do: sure_three(handler)

  fourth_quarter_board:
    about: Also for overtime.
    roll: all_four
    rows:
      4:
        text: "{handler} argues a step too far, and is ejected."
        do: send_off(handler)
      5:
        text: "{on_ball_defender} goes down with cramp."
        do: send_off(on_ball_defender)
      6:
        text: "The officials huddle over the clock."
        do: inbound()
      7:
        text: "{defense.id} have six players on the floor: a technical foul."
        do: technical_foul(defense)
      8:
        text: "{handler} is trapped in the corner."
        do: turn_over(handler, 'five seconds')
      9:
        text: "Nobody saw who touched it last. Jump ball."
        do: held_ball()
      10:
        text: "The legs are going for {offense.id}."
        do: go_cold(offense, 2)
      11:
        text: "{best_blocker(defense)} will not let this one go."
        do: block_shot(handler, best_blocker(defense))
      12:
        text: "{worst_fouler(offense)} pushes off to make room."
        do: offensive_foul(worst_fouler(offense))
      13:
        text: "Everyone is standing, and {crowd_villain.id} tighten up."
        do: go_cold(crowd_villain, crowd_shots)
      14:
        text: "The double team leaves {offense.C} alone inside."
        do: two_off_a_feed(offense.C)
      15:
        text: "A late whistle, and it favors {crowd_favorite.id}."
        do: home_call()
      16:
        text: "The crowd carries {crowd_favorite.id} down the stretch."
        do: heat_up(crowd_favorite, crowd_shots)
      17:
        text: "{best_foul_drawer(offense)} splits the double team."
        do: fouled_shot(best_foul_drawer(offense), worst_fouler(defense))
      18:
        text: "The ball squirts loose, straight to {crowd_favorite.id}."
        do: home_bounce()
      19:
        text: "{best_thief(defense)} gambles, and wins."
        do: steal_ball(best_thief(defense), best_passer(offense))
      20:
        text: "A drive and a kick leave {offense.SG} open."
        do: three_off_a_feed(offense.SG)
      21:
        text: "The help comes late, and {offense.C} is above the rim."
        do: alley_oop(offense.C)
      22:
        text: "{best_thief(defense)} dives for a loose dribble."
        do: steal_ball(best_thief(defense), handler)
      23:
        text: "{trailing_team.id} throw everything into it."
        do: heat_up(trailing_team, 4)
      24:
        text: "{handler} hangs in the air and takes the hit."
        do: shooting_foul(on_ball_defender, handler, 2, good = true)
      25:
        text: "{handler} dribbles it off a foot."
        do: turn_over(handler, 'out of bounds')
      26:
        text: "The {offense.id} bench spills onto the floor: a technical foul."
        do: technical_foul(offense)
      27:
        text: "{on_ball_defender} wraps up {handler}, and goes too far."
        do: flagrant_foul()
      28:
        text: "{handler} spins, fades, and buries an impossible shot!"
        do: sure_three(handler)
