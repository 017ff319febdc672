format: 1
about: What a game knows of the season round it. In a game by itself, both teams are well rested and the other counts are 0.
source: ours

state:
  games_scheduled: {per: side}
  games_gone:
    about: The games that the team has played before this one.
    per: side
  games_won:
    about: How many of those it won. Like the four below, it follows from the results, however the games were played.
    per: side
  games_lost: {per: side}
  winning_streak:
    about: How many games in a row the team has just won.
    per: side
  losing_streak:
    about: How many games in a row the team has just lost.
    per: side
  last_margin:
    about: By how many points the team won its last game. It is negative after a loss.
    per: side
  days_rest:
    about: >
      Days off since the team's last game, so 0 is the second night of a back-to-back. It is 3 in a game by itself, in
      a team's first game, and wherever the schedule gives no dates.
    per: side
    start: 3
    limits: 0 to 365
  games_played:
    about: How many of those the player took part in.
    per: player
  games_before_joining:
    about: For a traded player, how many of the team's first games he spends elsewhere.
    per: player
  games_after_leaving:
    about: For a traded player, how many of the team's last games he spends elsewhere.
    per: player

values:
  in_a_season: home.games_scheduled > 0
  back_to_back:
    about: Whether the team played yesterday.
    called: "{team} played yesterday"
    given: {team: side}
    is: team.days_rest == 0
  real_games_share:
    about: The part of his team's games that a player really played.
    given: {player: player}
    is: min(1, player.games / player.team.games)
  played_enough:
    about: Whether a player is listed among the leaders. It takes 58 games of 82.
    given: {games: number, team_games: number}
    is: games >= 0.7 * team_games
