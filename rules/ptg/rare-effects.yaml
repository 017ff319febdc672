format: 1
about: What our Rare Play Boards and Buzzer Beater charts can do. The book has no rules for any of it.
source: ours

state:
  momentum:
    about: A count of shots. Above 0 the team's main ranges are one longer, and below 0 one shorter.
    per: side
    resets: period_started

values:
  crowd_favorite:
    about: The home team. On neutral ground, whoever has the ball.
    paper: the home team
    is: offense if neutral else home
  crowd_villain:
    paper: the visitors
    is: crowd_favorite.opponent
  crowd_shots:
    about: For how many shots the crowd makes a team hot or cold. It is 4 on a usual court.
    paper: (twice the home edge, less 2)
    is: max(0, round(2 * (usual_home_edge if neutral else home.home_edge)) - 2)
  trailing_team:
    paper: the team that is behind
    is: home if lead(home) < 0 else away if lead(away) < 0 else offense
  on_ball_defender:
    paper: the on-ball defender
    is: defender_of(handler)
  best_passer:
    paper: the best passer on {team}
    given: {team: side}
    is: best p in team.lineup by count(p.BH.Pass.great) then p.BH.Pass.rolls.highest
  best_blocker:
    paper: the best shot blocker on {team}
    given: {team: side}
    is: best p in team.lineup by p.DEF.block then p.size
  rim_is_guarded:
    about: A DEF line cannot give the great shot blockers nearly all of their blocks, so they get some more here.
    is: best_blocker(defense).DEF.block >= 4
  best_thief:
    paper: the best ball thief on {team}
    given: {team: side}
    is: best p in team.lineup by steal_chance(p.DEF_column.Steal)
  steal_chance:
    given: {line: steal_line}
    is: chance(line.rolls, outcomes(2d6)) * (1 if line.auto else count(line.steals) / 6)
  best_foul_drawer:
    paper: the best driver on {team}
    given: {team: side}
    is: >
      best p in team.lineup
      preferring those where p.2PT.foul is not none then highest p.OFF.shoots then (p.2PT.foul otherwise 0) closest to 7
  worst_fouler:
    paper: the worst fouler on {team}
    given: {team: side}
    is: best p in team.lineup by count(p.DEF_column.Foul_1) then count(p.BH.OF_DF.rolls) then p.size
  best_foul_shooter:
    given: {team: side}
    is: best p in team.lineup by chance(p.FT.good, outcomes(2d6))
  shots_of_momentum:
    given: {team: side}
    is: "'shot' if abs(team.momentum) == 1 else '{abs(team.momentum)} shots'"
  with_momentum:
    given: {main: range, team: side}
    is: main with main.highest + 1 if team.momentum > 0 else main without main.highest

modifiers:
  momentum_on_twos:
    changes: two_point_range
    after: great_pass_range
    when: shooter.team.momentum != 0
    to: with_momentum(it, shooter.team)
  momentum_on_threes:
    changes: three_point_range
    after: forced_three_range
    when: shooter.team.momentum != 0
    to: with_momentum(it, shooter.team)

reactions:
  momentum_fades:
    on: [basket_made, shot_missed, shot_blocked]
    when: shooter.team.momentum != 0
    do: shooter.team.momentum += -1 if shooter.team.momentum > 0 else 1

plays:
  heat_up:
    paper: Main ranges one longer for {team}, for {shots} shots this period
    given: {team: side, shots: number}
    do:
      - team.momentum += shots
      - if team.momentum > 0 and not clock_expired:
          - say: "{team.id} are hot: ranges one longer for their next {shots_of_momentum(team)} this period."

  go_cold:
    paper: Main ranges one shorter for {team}, for {shots} shots this period
    given: {team: side, shots: number}
    do:
      - team.momentum -= shots
      - if team.momentum < 0 and not clock_expired:
          - say: "{team.id} are cold: ranges one shorter for their next {shots_of_momentum(team)} this period."

  home_call:
    about: A foul on the visitors, whichever end they are at.
    paper: "Home ball: the worst fouler fouls the handler on a two. Visitors' ball: offensive foul"
    do:
      - if crowd_favorite is offense: fouled_shot(handler, worst_fouler(defense))
      - else: offensive_foul(handler)

  home_bounce:
    about: A basket for the home team, or a steal.
    paper: "Home ball: the handler scores a two. Visitors' ball: the best ball thief steals it"
    do:
      - if crowd_favorite is offense: make_shot(handler, 2, shot = 'a layup')
      - else: steal_ball(best_thief(defense), handler)

  technical_foul:
    about: One free throw for the other team. The offense then inbounds.
    paper: "Technical on {team}: one free throw, then offense inbounds"
    given: {team: side}
    do:
      - shoot_free_throw(best_foul_shooter(team.opponent))
      - inbound()

  flagrant_foul:
    about: Two free throws, and the offense keeps the ball.
    paper: Two free throws for the ball handler, then offense inbounds
    do:
      - penalize_flagrant_foul(on_ball_defender, handler)
      - inbound()

  held_ball:
    paper: Jump ball. If offense loses it, turnover by the ball handler
    do:
      - if jump_ball() is defense: turn_over(handler, 'tied up, and lost the jump')
      - else:
          - announce jump_won(offense)
          - give_ball_to(roll possession_chart)

  send_off:
    about: An injury or an ejection, for the rest of the game. The offense then inbounds.
    paper: "{player} is out of the game. Offense inbounds"
    given: {player: player}
    do:
      - say: "{player} is out for the rest of the game."
      - put_out(player)
      - inbound()

  open_two:
    about: A two on a new sum, as if off a great pass.
    paper: Two by {shooter} on a new sum, as off a great pass
    given: {shooter: player}
    do: two_point_try(shooter, defender_of(shooter), roll pair, great_pass)

  guarded_two:
    paper: Two by {shooter} on a new sum
    given: {shooter: player}
    do: two_point_try(shooter, defender_of(shooter), roll pair)

  two_unless_tied:
    about: A team that is tied risks nothing, and lets go too late for a good shot.
    paper: Two by {shooter} on a new sum. If the score is tied, he misses
    given: {shooter: player}
    do:
      - if margin == 0: miss_shot(shooter, 2, 'a long fadeaway at the horn')
      - else: guarded_two(shooter)

  three_unless_down_two:
    paper: Three by {shooter} on a new sum. Down 2, he drives for a two
    given: {shooter: player}
    do:
      - if lead(offense) == -2: guarded_two(shooter)
      - else: deep_shot(shooter)

  play_for_three:
    paper: Three by {shooter} on a new sum. If he takes no threes, he is fouled on a two
    given: {shooter: player}
    do:
      - if three_number(shooter) > 0: deep_shot(shooter)
      - else: fouled_shot(shooter, defender_of(shooter))

  deep_shot:
    about: A three on a new sum. It is a heave if his OFF line gives him no threes, and a two if there is no line.
    paper: Three by {shooter} on a new sum< ({shot})>
    given: {shooter: player, shot: kind_of_shot = regular}
    do:
      - if not three_point_line: guarded_two(shooter)
      - else: three_point_try(shooter, roll pair, shot if three_number(shooter) > 0 else forced)

  two_off_a_feed:
    paper: Two by {shooter} on a new sum, as off a great pass from the best passer. A defender with [4] blocks it
    given: {shooter: player}
    do:
      - passer = best_passer(offense)
      - if rim_is_guarded: block_shot(shooter, best_blocker(defense))
      - else: open_two(shooter)

  three_off_a_feed:
    paper: Three by {shooter} on a new sum, off a pass from the best passer
    given: {shooter: player}
    do:
      - passer = best_passer(offense)
      - deep_shot(shooter)

  sure_three:
    about: Good without a roll, if the shooter takes threes at all.
    paper: 3 points for {shooter}, or 2 if he takes no threes
    given: {shooter: player}
    do: make_shot(shooter, 3 if three_number(shooter) > 0 else 2, shot = 'the long shot')

  alley_oop:
    paper: 2 points for {finisher}, assisted by the best passer. A defender with [4] blocks it
    given: {finisher: player}
    do:
      - if rim_is_guarded: block_shot(finisher, best_blocker(defense))
      - else: make_shot(finisher, 2, best_passer(offense), 'an alley-oop')

decisions:
  last_shooter:
    about: Who takes the shot when a Buzzer Beater chart leaves it to the coach.
    paper: coach's choice
    given: {points: number}
    asks: offense
    question: Who takes the last shot?
    among: offense.lineup
    auto: best p in offense.lineup by last_shot_chance(p, points) then p.usage
