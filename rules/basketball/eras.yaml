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

dice:
  era_die: 100

charts:
  era_chart:
    about: >
      For teams of different seasons. The one whose league scoring is lower rolls d100 after each miss that is not
      blocked, and scores on this number or less.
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
  era_gap:
    about: How many fewer points a team's league scored in 100 possessions than its opponent's did.
    given: {team: side}
    where:
      own: team.league_scoring
      other: team.opponent.league_scoring
    cases:
      unknown: {if: own is none or other is none, is: 0}
      drafted: {if: team.drafted or team.opponent.drafted, is: 0}
      otherwise: round(other - own)

reactions:
  level_the_eras:
    before: miss_shot
    when: era_gap(shooter.team) > 1 and roll era_die <= era_chart[era_gap(shooter.team)]
    do:
      - count_basket(shooter, points, shot = shot)
      - lose_ball(score)
