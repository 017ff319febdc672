format: 1
about: >
  How eras meet. A card's shooting is the real one, and its defense is rated against its own league. So a team from a
  league that scored less would lose for that alone, and some of its misses drop to make up for it.
source: ours

layouts:
  team_card:
    fields:
      league_scoring:
        about: >
          The points that the team's league scored in 100 possessions. Against a team whose number is higher, some of
          its misses drop: see the Era chart.
        type: number or none
        printed: league scoring
        limits: 0 to 300
        quiet: true
        paper: foot
  player_card:
    fields:
      league_scoring:
        about: Leave it out, unless he comes from another season than his team.
        type: number or none
        inherited: true
        printed: league scoring
        limits: 0 to 300
        quiet: true
        paper: none

dice:
  era_die: 100

charts:
  era_chart:
    about: >
      For teams of different seasons. The one whose league scoring is lower rolls d100 after each miss that is not
      blocked, and scores on this number or less. Where a team mixes seasons, each player has the league scoring of the
      team that his card comes from, and his gap is from the highest on either roster.
    headings: [Gap in league scoring, Scores on]
    over: number
    rows:
      1 or less: 0
      2-3: 3
      4-5: 5
      6-7: 7
      8-9: 9
      10-11: 12
      12-13: 14
      14-15: 16
      16-17: 18
      18-21: 21
      22+: 25

values:
  league_scoring_of:
    about: A drafted team's own card is of no one season.
    given: {player: player}
    gives: number or none
    is: player.league_scoring otherwise (none if player.team.drafted else player.team.league_scoring)
  highest_league_scoring:
    given: {team: side}
    is: max((league_scoring_of(p) otherwise 0) for p in team.roster with team.stand_in)
  era_gap:
    about: How many fewer points a player's league scored in 100 possessions than the highest-scoring one in this game.
    given: {player: player}
    where:
      highest: max(highest_league_scoring(home), highest_league_scoring(away))
    is: round(highest - (league_scoring_of(player) otherwise highest))

reactions:
  level_the_eras:
    before: miss_shot
    when: era_gap(shooter) > 1 and roll era_die <= era_chart[era_gap(shooter)]
    do:
      - count_basket(shooter, points, shot = shot)
      - lose_ball(score)
