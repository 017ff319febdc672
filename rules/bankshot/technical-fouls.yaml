format: 1
about: Technicals have a count of their own, apart from personal and team fouls.
source: Technical Foul

values:
  technical_limit:
    about: The technical that ejects a player or a coach.
    source: Action Card Explanation
    is: 2
  has_coach:
    about: Without him a team has no strategies and no timeouts.
    source: Action Card Explanation
    given: {team: side}
    is: team.coach_technicals < technical_limit

state:
  technicals: {per: player}
  coach_technicals: {per: side}
  technical_due:
    about: A player whose loose-ball foul came with a technical. It is charged once that foul is settled.
    per: game
    type: player or none
    resets: period_started

decisions:
  technical_shooter:
    given: {team: side}
    asks: team
    question: Who shoots the technical?
    among: (team.G1, team.G2)
    auto: best p in (team.G1, team.G2) by free_throw_chance(p)

plays:
  technical_foul:
    given: {player: player}
    do:
      - if player.is_stand_in: end technical_foul
      - announce technical_called(player)
      - if player.technicals == technical_limit:
          - announce ejected(player)
          - put_out(player)
      - shoot_technical(player.team.opponent)

  coach_technical_foul:
    given: {team: side}
    do:
      - if not has_coach(team): end coach_technical_foul
      - announce coach_technical_called(team)
      - if not has_coach(team): announce coach_ejected(team)
      - shoot_technical(team.opponent)

  shoot_technical:
    given: {team: side}
    do:
      - shoot_free_throw(technical_shooter(team))
      - award_ball(team)

events:
  technical_called:
    given: {player: player}
    text: "Technical foul on {player}."
    adds: {player.technicals: 1}
  ejected:
    given: {player: player}
    text: "{player} is ejected!"
  coach_technical_called:
    given: {team: side}
    text: "Technical foul on the {team.id} coach."
    adds: {team.coach_technicals: 1}
  coach_ejected:
    given: {team: side}
    text: "The {team.id} coach is ejected!"

reactions:
  drop_strategies:
    on: coach_ejected
    do:
      - team.offense_plan = normal
      - team.defense_plan = normal
      - for p in team.roster: p.told_to_play_safe = false

modifiers:
  no_coach_no_timeouts:
    changes: timeouts_left
    when: not has_coach(team)
    to: 0
