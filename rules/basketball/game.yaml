format: 1
about: A game, its periods and its possessions.
source: ours

labels:
  way_to_the_ball:
    about: How a side came to have the ball. `whistle` is any dead ball but a score.
    are: [jump, new_period, score, rebound, steal, whistle]

state:
  period: {per: game, start: 1, limits: 1 to 20}
  offense: {per: game, start: home}
  tip_winner: {per: game, start: home}
  gained_by: {per: game, type: way_to_the_ball, start: whistle}
  ball_winner:
    about: The player who made the last rebound or steal.
    per: game
    start: home.stand_in
  winner:
    about: Who wins whatever the score. While it is none, the higher score wins.
    per: game
    type: side or none

values:
  defense: offense.opponent
  both_teams: (away, home)
  overtime: period > regulation_periods
  in_second_half: period * 2 > regulation_periods
  last_period:
    about: Whether the game can end with this period.
    is: period >= regulation_periods
  lead:
    about: How far a team is ahead. It is negative when the team is behind.
    given: {team: side}
    is: team.score - team.opponent.score
  margin:
    is: abs(home.score - away.score)
    mistaken_for:
      name: lead
      because: >
        `margin` is the gap whichever team is ahead, so it holds for the losers and the winners alike. For one team,
        write `lead(team)`, as in `lead(player.team)` or `lead(offense)`, which is negative when it is behind.
      if_it_says: [
        lead, leader, leading, ahead, behind, trail, trailing, trailer, losing, winning, comeback,
        up N, down N, N up, N down, up by, down by, is up, is down, are up, are down, when up, when down
      ]
      unless_it_says: [.score, either team, either side, both teams, both sides, both_teams, whoever, or behind, or down]
  leading_score: max(home.score, away.score)
  defender_of:
    about: The opponent in the same slot.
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
          - offense = defense

  open_period:
    - seconds_left = period_seconds
    - if period == 1 or period == floor(regulation_periods / 2) + 1: announce half_started
    - announce period_started
    - if elapsed > began_at:
        - for team in both_teams: review_lineup(team)
    - if opens_with_jump:
        - offense = jump_ball()
        - gained_by = jump
        - if period == 1: tip_winner = offense
        - announce jump_won(offense)
    - else:
        - offense = opening_side
        - gained_by = new_period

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

  inbound:
    about: Play stops, and the offense keeps the ball. A miss that was waiting is not rebounded.
    paper: Offense inbounds
    do:
      - loose_ball = none
      - dead_ball()
      - announce ball_inbounded

events:
  half_started:
    about: It comes just before `period_started`, at the start of the game and after halftime.
    begins: half
  period_started:
    begins: [period, quarter]
    text: "Start of {period_title}."
  period_ended: "End of {period_title}: {away.id} {away.score}, {home.id} {home.score}."
  game_ended: "Final: {away} {away.score}, {home} {home.score}.< {winner} win the game.>"
  jump_won:
    given: {team: side}
    text: "{team.id} win the jump ball."
  possession_started: {begins: [possession, trip]}
  ball_inbounded:

reactions:
  horn:
    after: period
    do: announce period_ended
  final_horn:
    after: game
    do: announce game_ended
