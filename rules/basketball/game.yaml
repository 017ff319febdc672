format: 1
about: A game, its periods and its possessions.
source: ours

labels:
  way_to_the_ball:
    about: How a side came to have the ball. `whistle` is any dead ball but a score.
    are: [jump, new_period, score, rebound, steal, whistle]

state:
  period: {per: game, start: 1, limits: 1 to 20, called: the period}
  offense:
    called: the offense
    per: game
    start: home
    mistaken_for:
      name: give_next_possession
      because: >
        The kit sets `offense` itself as each period and each possession begins, so this may be undone, or turned
        round. To say who has the ball next, write `give_next_possession(team)`. To hand it over at once, write
        `lose_ball(whistle)`.
      if_it_says: ["offense = "]
      unless_it_says: ["open_period:", " period:", " game:", "on: jump_won"]
  next_offense:
    about: The team that has been promised the next possession.
    per: game
    type: side or none
    resets: period_ended
  tip_winner: {per: game, start: home}
  gained_by: {per: game, type: way_to_the_ball, start: whistle, called: the way the offense got the ball}
  ball_winner:
    about: The player who made the last rebound or steal.
    per: game
    start: home.stand_in
  winner:
    about: Who wins whatever the score. While it is none, the higher score wins.
    per: game
    type: side or none

values:
  defense:
    called: the defense
    is: offense.opponent
  both_teams: (away, home)
  overtime:
    called: it is overtime
    is: period > regulation_periods
  in_second_half:
    called: it is the second half or later
    is: period * 2 > regulation_periods
  opens_a_half: period == 1 or period == floor(regulation_periods / 2) + 1
  last_period:
    about: Whether the game can end with this period.
    is: period >= regulation_periods
  lead:
    about: How many points a team is ahead, up or winning by. It is negative when the team is behind.
    called: lead
    given: {team: side}
    is: team.score - team.opponent.score
  points_behind:
    about: How many points a team is behind, down, trailing or losing by. It is negative when the team is ahead.
    called: deficit
    given: {team: side}
    is: -lead(team)
  is_ahead:
    about: Whether a team is winning, up or in the lead.
    called: "{team} is ahead"
    given: {team: side}
    is: lead(team) > 0
  is_behind:
    about: Whether a team is losing, trailing or down.
    called: "{team} is behind"
    given: {team: side}
    is: lead(team) < 0
  score_is_tied:
    about: Whether the game is a tie, with the teams level or even.
    called: the score is tied
    is: home.score == away.score
  margin:
    called: the gap in the score
    is: abs(home.score - away.score)
    mistaken_for:
      name: lead
      because: >
        `margin` is the gap whichever team is ahead, so it holds for the losers and the winners alike. For one team,
        write `lead(team)`, as in `lead(player.team)`, which is negative when it is behind. For whichever team is
        ahead, write `lead(leading_team)`.
      if_it_says: [
        lead, leader, leading, ahead, behind, trail, trailing, trailer, losing, winning, comeback,
        up N, down N, N up, N down, up by, down by, is up, is down, are up, are down, when up, when down
      ]
      unless_it_says: [
        .score, leading_team, either team, either side, both teams, both sides, both_teams, whoever, or behind, or down
      ]
  leading_score: max(home.score, away.score)
  leading_team:
    about: The team that is ahead, or the home team if the score is level.
    called: the team that is ahead
    is: away if lead(away) > 0 else home
  defender_of:
    about: The opponent in the same slot.
    called: defender
    given: {player: player}
    is: player.team.opponent[player.slot]

plays:
  game:
    - warm_up()
    - repeat:
        - period()
        - if last_period and (margin != 0 or winner is not none): end game
        - period += 1
        - seconds_left = period_seconds

  win_game:
    about: Ends the game at once, with this team as its winner whatever the score.
    called: a win on the spot< for {team}>
    paper: "{team} win the game"
    given: {team: side}
    do:
      - winner = team
      - end game

  period:
    about: A game that starts from a situation may join a period part-way through.
    do:
      - if seconds_left >= period_seconds: open_period()
      - repeat:
          - possession()
          - if next_offense is none or owed_free_throws is not none: offense = defense
          - else:
              - if gained_by in (rebound, steal) and ball_winner.team is not next_offense: gained_by = whistle
              - take_promised_ball()

  give_next_possession:
    about: The team has the next possession, whoever would have had it. The one under way goes on to its end.
    called: the next possession< for {team}>
    paper: "{team} have the next possession"
    given: {team: side}
    do: next_offense = team

  take_promised_ball:
    - offense = next_offense otherwise offense
    - next_offense = none

  open_period:
    - seconds_left = period_seconds
    - if opens_a_half: announce half_due
    - announce period_started
    - if elapsed > began_at:
        - for team in both_teams: review_lineup(team)
    - if opens_a_half: announce half_started
    - if next_offense is not none:
        - take_promised_ball()
        - gained_by = new_period
        - if period == 1: tip_winner = offense
    - else if opens_with_jump:
        - offense = jump_ball()
        - gained_by = jump
        - if period == 1: tip_winner = offense
        - announce jump_won(offense)
    - else:
        - offense = opening_side
        - gained_by = new_period
    - announce period_under_way

  possession:
    about: It goes on until `lose_ball` ends it, or a rule ends the period.
    do:
      - announce possession_started
      - if owed_free_throws is none: start_possession()
      - else: shoot_owed_free_throws(owed_free_throws)
      - repeat:
          - if ball_is_out_to is not none: give_ball_from_out_of_bounds(ball_is_out_to)
          - else if loose_ball is none: next_play()
          - else:
              - let missed = loose_ball
              - loose_ball = none
              - rebound(missed)

  lose_ball:
    about: Hands the ball to the other team.
    paper: "The other team has the ball"
    given: {how: way_to_the_ball}
    do:
      - gained_by = how
      - end possession

  lose_ball_from:
    about: A defender may score or lose the ball before his team's possession has begun. The offense then has it again.
    paper: "The other team has the ball"
    given: {team: side, how: way_to_the_ball}
    do:
      - if team is defense and next_offense is none: next_offense = offense
      - lose_ball(how)

  inbound:
    about: Play stops, and the offense keeps the ball. A miss that was waiting is not rebounded.
    paper: Offense inbounds
    do:
      - loose_ball = none
      - dead_ball()
      - announce ball_inbounded

events:
  game_started:
    about: The starters have been named, and the first period is about to open.
    called: the start of the game
  halftime:
    about: The first half is over, and nothing has been reset for the second.
    called: halftime
  half_due:
    about: The coaches pick their lineups after this, so what lasts a half is reset by then.
  half_started:
    about: The game or its second half is about to open, with its lineups on the floor.
    resets_at: half_due
    called: the start of a half
    begins: half
  period_started:
    called: the start of a period
    begins: [period, quarter]
    text: "Start of {period_title}."
  period_under_way:
    about: The lineups for the new period are on the floor, and `offense` has the ball.
  period_ended:
    called: the end of a period
    text: "End of {period_title}: {away.id} {away.score}, {home.id} {home.score}."
  game_ended: "Final: {away} {away.score}, {home} {home.score}.< {winner} win the game.>"
  jump_won:
    called: a jump ball
    given: {team: side}
    text: "{team.id} win the jump ball."
  possession_started: {begins: [possession, trip], called: the start of a possession}
  ball_inbounded:

reactions:
  horn:
    after: period
    do:
      - announce period_ended
      - if period == floor(regulation_periods / 2): announce halftime
  final_horn:
    after: game
    do: announce game_ended
