format: 1
about: Shots, rebounds and turnovers. Every shot of every game ends in one of these plays.
source: ours

labels:
  kind_of_miss: [field_goal, free_throw]

state:
  score: {about: Points., per: side, limits: 0 to 999, called: score}
  run:
    about: Points in a row, since the other team last scored or took a timeout.
    called: points in a row
    per: side
  loose_ball:
    about: The miss that is waiting to be rebounded.
    per: game
    type: kind_of_miss or none
    resets: possession_started
  ball_is_out_to:
    about: The team that is about to be given a ball that went out of bounds.
    per: game
    type: side or none
    resets: possession_started

values:
  is_a_three:
    about: Whether the shot is a three-pointer, worth 3 points.
    called: it is a three
    given: {points: number}
    is: points == 3
  is_a_two:
    about: Whether the shot is a two-pointer, worth 2 points.
    called: it is a two
    given: {points: number}
    is: points == 2

plays:
  make_shot:
    about: A basket, after which the other team has the ball. `shot` names it, as in 'a put-back'.
    called: a basket< worth {points}>< for {shooter}>
    paper: "{points} points for {shooter}<, assisted by {passer}>"
    mistaken_for:
      if_changed: true
      because: >
        A basket that is scored with a foul does not go through `make_shot`. To reach every basket, write a reaction
        `before: any_basket` instead. If those are meant to be left out, say `unfouled` in the title.
      unless_it_says: [unfouled, not fouled, no foul, without a foul, shooting_foul, count_basket, make_fouled_shot]
    given: {shooter: player, points: number, passer: player or none = none, shot: text or none = none}
    do:
      - count_basket(shooter, points, passer, shot)
      - lose_ball_from(shooter.team, score)

  make_fouled_shot:
    about: The basket of a shooting foul. If a reaction calls it off, the foul stands, on a shot that missed.
    paper: "{points} points for {shooter}<, assisted by {passer}>"
    given: {shooter: player, points: number, passer: player or none = none, shot: text or none = none}
    do: count_basket(shooter, points, passer, shot)

  make_last_shot:
    about: A basket at the horn, after which nobody has the ball.
    paper: "{points} points for {shooter}<, assisted by {passer}>"
    given: {shooter: player, points: number, passer: player or none = none, shot: text or none = none}
    do:
      - count_basket(shooter, points, passer, shot)
      - end period

  count_basket:
    about: Only the basket, which leaves the ball where it is. None but a stand-in assists himself.
    paper: "{points} points for {shooter}<, assisted by {passer}>"
    given: {shooter: player, points: number, passer: player or none = none, shot: text or none = none}
    do:
      - if passer is not none and (passer is not shooter or shooter.is_stand_in): announce assisted(passer)
      - announce basket_made(shooter, points, none if passer is shooter else passer, shot)
      - announce scored(shooter, points)

  miss_shot:
    about: A miss. Once the play under way is over, `rebound` is called.
    called: a miss< by {shooter}>
    paper: "{shooter} misses a shot for {points}"
    given: {shooter: player, points: number, shot: text or none = none}
    do:
      - loose_ball = field_goal
      - announce shot_missed(shooter, points, shot)

  block_shot:
    called: a block< by {blocker}>< of a shot by {shooter}>
    paper: Shot by {shooter} blocked by {blocker}
    given: {shooter: player, blocker: player, points: number = 2}
    do:
      - loose_ball = field_goal
      - announce shot_blocked(shooter, points, blocker)

  ball_out_to:
    about: The ball goes out of bounds once the play under way is over. A miss or a block counts, and has no `rebound`.
    paper: Out of bounds, and {team} have the ball
    given: {team: side}
    do: ball_is_out_to = team

  give_ball_from_out_of_bounds:
    about: After a miss the team gets a team rebound. Otherwise an offense that loses it has a team turnover.
    given: {team: side}
    do:
      - ball_is_out_to = none
      - say: "Out of bounds, {team.id} ball."
      - if loose_ball is not none: announce team_rebound(team)
      - cases:
          kept: {if: team is offense, do: inbound()}
          thrown_away: {if: loose_ball is none, do: "turn_over(offense.stand_in, 'out of bounds')"}
          otherwise: [dead_ball(), lose_ball(whistle)]

  award_rebound:
    about: For a team rebound, give it to the side's stand-in.
    paper: "Rebound to {rebounder}"
    given: {rebounder: player}
    do:
      - loose_ball = none
      - ball_winner = rebounder
      - if rebounder.team is offense: announce offensive_rebound(rebounder)
      - else:
          - announce defensive_rebound(rebounder)
          - lose_ball(rebound)

  turn_over:
    about: A dead-ball turnover. For a team turnover, charge the side's stand-in.
    called: a dead-ball turnover< by {player}>
    paper: Turnover by {player}< ({how})>
    given: {player: player, how: text or none = none}
    do:
      - announce turned_over(player, how)
      - dead_ball()
      - lose_ball_from(player.team, whistle)

  steal_ball:
    called: a steal< by {thief}>< from {victim}>
    paper: Steal by {thief} from {victim}
    given: {thief: player, victim: player}
    do:
      - ball_winner = thief
      - announce stolen(thief, victim)
      - lose_ball_from(thief.team.opponent, steal)

events:
  basket_made:
    called: a basket
    given: {shooter: player, points: number, passer: player or none, shot: text or none}
    text:
      - "{shooter} makes {shot otherwise shot_name(shooter, points)}<, assisted by {passer}> ({tally(shooter)})."
      - "{shooter} hits {shot otherwise shot_name(shooter, points)}< off the feed from {passer}> ({tally(shooter)})."
      - "{shooter} scores on {shot otherwise shot_name(shooter, points)}<, set up by {passer}> ({tally(shooter)})."
    adds:
      shooter.team.score: points
      shooter.pts: points
      shooter.fg: 1
      shooter.fga: 1
      shooter.fg3: 1 if points >= 3 else 0
      shooter.fg3a: 1 if points >= 3 else 0

  assisted:
    called: an assist
    given: {passer: player}
    adds: {passer.ast: 1}

  scored:
    about: Follows every basket, made free throw and award of points, once the score has changed.
    called: any points
    given: {scorer: player, points: number}

  shot_missed:
    called: a miss that is not blocked
    given: {shooter: player, points: number, shot: text or none}
    text:
      - "{shooter} misses {shot otherwise shot_name(shooter, points)}."
      - "{shooter} tries {shot otherwise shot_name(shooter, points)}: no good."
      - "{shooter} is off the mark with {shot otherwise shot_name(shooter, points)}."
    adds:
      shooter.fga: 1
      shooter.fg3a: 1 if points >= 3 else 0

  shot_blocked:
    called: a block
    given: {shooter: player, points: number, blocker: player}
    text:
      - "{shooter} goes up, and {blocker} blocks it!"
      - "{blocker} swats away a shot by {shooter}!"
    adds:
      shooter.fga: 1
      shooter.fg3a: 1 if points >= 3 else 0
      blocker.blk: 1

  offensive_rebound:
    called: an offensive rebound
    given: {rebounder: player}
    text:
      - "{team_ball(rebounder) otherwise 'Offensive rebound, {rebounder}.'}"
      - "{team_ball(rebounder) otherwise '{rebounder} keeps it alive with an offensive rebound.'}"
    adds: {rebounder.orb: 1}

  defensive_rebound:
    called: a defensive rebound
    given: {rebounder: player}
    text:
      - "{team_ball(rebounder) otherwise 'Rebound, {rebounder}.'}"
      - "{team_ball(rebounder) otherwise '{rebounder} pulls down the rebound.'}"
    adds: {rebounder.drb: 1}

  turned_over:
    called: a dead-ball turnover
    given: {player: player, how: text or none}
    text: "Turnover by {player}: {how otherwise slip_name(player)}."
    adds: {player.tov: 1}

  stolen:
    called: a steal
    given: {thief: player, victim: player}
    text:
      - "{thief} steals it from {victim}!"
      - "{victim} loses the ball, and {thief} has the steal!"
    adds: {thief.stl: 1, victim.tov: 1}

reactions:
  keep_count_of_runs:
    on: scored
    do:
      - scorer.team.run += points
      - scorer.team.opponent.run = 0
