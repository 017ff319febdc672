format: 1
about: Reading Charts 1 and 2 for the players involved. Where a row leaves more than one, the coach picks.
source: How?

labels:
  replay_position: [PF, SF, C, PG, SG]
  shooter_chart: [chart_1, chart_2]

values:
  chart_shooters:
    about: Red picks the column, and white the row.
    given: {chart: shooter_chart, red: number, white: number}
    cases:
      by_position: {if: red in 4-6, is: "shooter_by_position[white]"}
      chart_1_go_to: {if: chart is chart_1, is: "chart_1_go_to[white]"}
      otherwise: chart_2_go_to[white]
  player_at:
    paper: "{team} {position}"
    given: {team: side, position: replay_position}
    is: team[replay_slot[position]]
  all_five:
    about: In the order of the charts, which is how the automatic coach breaks a tie.
    paper: any player on {team}
    given: {team: side}
    is: (player_at(team, position) for position in every replay_position)
  go_to_players:
    about: Everyone on the floor with the first GO-TO rating in `order` that any of them has. It may be nobody.
    paper: GO-TO {order}
    given: {order: list of number}
    where:
      on_the_floor: (p.replay_go_to otherwise 0 for p in offense.lineup)
      reached: first rating in order where rating in on_the_floor otherwise order[1]
    is: each p in all_five(offense) where p.replay_go_to == reached
  dressed:
    about: For a game whose cards have no GO-TO, those to rank. One who fouls out keeps his place among them.
    source: ours
    given: {team: side}
    is: each p in team.roster where p.appeared or not p.out

  best_shot_defenders:
    about: Chart 1's BEST, against a shot.
    source: ours
    is: each p in all_five(defense) where p.replay_column_1 == min(d.replay_column_1 for d in defense.lineup)
  best_ball_thieves:
    about: Chart 1's BEST, when the ball is there to be stolen.
    source: ours
    is: each p in all_five(defense) where p.replay_column_4 == min(d.replay_column_4 for d in defense.lineup)
  best_three_point_shooters:
    source: ours
    is: each p in all_five(offense) where p.replay_3PT == max(s.replay_3PT for s in offense.lineup)

decisions:
  final_shooter:
    given: {players: list of player, points: number}
    asks: offense
    question: Who takes the last shot?
    among: players
    auto: best p in players by (p.replay_3PT if points == 3 and three_point_line else p.replay_2PT)
  final_defender:
    given: {players: list of player}
    asks: defense
    question: Which of your best defenders is there?
    among: players
    auto: players[1]

plays:
  read_shooter:
    about: A GO-TO row with no GO-TO player on the floor is a five-second violation.
    given: {chart: shooter_chart, dice: three_dice, points: number}
    gives: player
    do:
      - let players = chart_shooters(chart, dice.red_die, dice.white_die)
      - if count(players) == 0: five_second_violation()
      # A house rule may have called the turnover off.
      - give final_shooter(players if count(players) > 0 else offense.lineup, points)
