format: 1
about: >
  The lead that a team should have by now, which is called par, and how far the score has strayed from it. Real teams
  give back part of any lead beyond par, and dice do not. Nothing here changes a game until its own rules ask.
source: ours

layouts:
  team_card:
    fields:
      season_margin:
        about: By how many points a game the team outscored its opponents. A losing team's is below 0.
        type: number or none
        printed: season margin
        limits: -99 to 99
        quiet: true
        paper: foot
      home_edge:
        about: The points a game that its home court is worth.
        type: number
        printed: home edge
        limits: -20 to 20
        default: 3
        quiet: true
        paper: foot
      swing_bonus:
        about: It is above 0 in a league whose games were close, and below 0 in one of many routs. See the Swing chart.
        type: number
        printed: swing bonus
        limits: -30 to 30
        default: 0
        quiet: true
        paper: foot

charts:
  part_of_spread:
    paper: Par
    about: >
      Before the game, work out the point spread: the home team's season margin, plus its home edge, less the
      visitors' season margin. Par is the lead that the favorite should have, which is this part of the spread, rounded.
    headings: [Quarter, Part of the spread]
    over: 1-4
    rows:
      1: 0.25
      2: 0.5
      3: 0.75
      4: 1
  swing_chart:
    about: >
      The team that is doing worse than par has this swing, and the other has the same below 0. Add to the points the
      average of the teams' swing bonuses, and take 3 off for each team that has no season margin. There is no swing at
      par itself, or in overtime.
    headings: [Points from par, Swing]
    over: number
    rows:
      3 or less: 0
      4-7: 1
      8-11: 2
      12-15: 3
      16-19: 4
      20-23: 5
      24+: 6

values:
  usual_home_edge: 3
  home_court_points:
    about: What the court is worth to the home team in this game.
    is: 0 if neutral else home.home_edge
  extra_home_points:
    about: How much more that is than usual. A game's own home-court rule adds it, or takes it away if it is below 0.
    is: 0 if neutral else home.home_edge - usual_home_edge

  rated_margin:
    about: A drafted team is not the one whose season its card tells of.
    given: {team: side}
    gives: number or none
    is: none if team.drafted else team.season_margin
  point_spread:
    about: By how much the home team should win. It is below 0 if the visitors should.
    is: round((rated_margin(home) otherwise 0) - (rated_margin(away) otherwise 0) + home_court_points)
  home_par:
    where:
      points: round(abs(point_spread) * part_of_spread[quarter])
    is: points if point_spread >= 0 else -points
  par:
    about: The lead that a team should have in this quarter. It is below 0 for the underdog.
    given: {team: side}
    is: home_par if team is home else -home_par
  over_par:
    given: {team: side}
    is: lead(team) - par(team)

  doubt_for_an_unrated_team:
    about: A team with no margin may be better or worse than average, so this much of a lead may be deserved.
    is: 3
  doubt_about_par: doubt_for_an_unrated_team * count(each team in both_teams where rated_margin(team) is none)
  game_swing_bonus: (home.swing_bonus + away.swing_bonus) / 2
  swing:
    about: >
      From 1 to 6 for a team that is under par, and so is due a run. The other team's is as far below 0. In overtime
      the teams start level, and it is 0.
    given: {team: side}
    scale: {lowest: -6, highest: 6}
    where:
      steps: swing_chart[floor(abs(over_par(team)) + game_swing_bonus - doubt_about_par)]
    cases:
      in_overtime: {if: overtime, is: 0}
      over: {if: over_par(team) > 0, is: -steps}
      under: {if: over_par(team) < 0, is: steps}
      otherwise: 0

  lead_to_ease_off: 10
  too_late_for_a_run:
    about: The period is over, or the game is decided, so the play-by-play promises no run.
    is: >
      clock_expired
      or (last_period and shot_clock_is_off and (any team in both_teams where lead(team) < 0 and not has_time_to_answer(team)))

plays:
  tell_of_swing:
    about: Says why a play is about to go this team's way, in words that suit the score and who has the ball.
    paper: "The game swings toward {team}"
    given: {team: side}
    do:
      - cases:
          too_late: {if: too_late_for_a_run, do: nothing}
          not_behind: {if: lead(team) >= 0, do: announce took_charge(team)}
          leader_relaxes:
            if: lead(team.opponent) >= lead_to_ease_off and (has_conceded(team) or team.run == 0)
            do: announce eased_off(team.opponent)
          with_the_ball: {if: team is offense, do: announce made_a_push(team)}
          otherwise: announce turned_up_pressure(team)

events:
  made_a_push:
    given: {team: side}
    text:
      - "Down {margin}, {team.id} make a push."
      - "{team.id} attack with new urgency."
  turned_up_pressure:
    given: {team: side}
    text:
      - "Down {margin}, {team.id} turn up the pressure."
      - "{team.id} dig in on defense."
  eased_off:
    given: {team: side}
    text:
      - "Up {margin}, {team.id} ease off."
      - "{team.id} get careless with their lead."
  took_charge:
    given: {team: side}
    text:
      - "{team.id} find another gear."
      - "{team.id} start to assert themselves."
  crowd_roared: "The crowd lifts {home.id}."
