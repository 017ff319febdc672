format: 1
about: Fouls. The rule book implies a bonus without stating one, so each league's real one is used.
source: What Can Happen on a Play

values:
  is_shooting_foul:
    given: {number: number}
    is: number mod 2 == 1

decisions:
  foul_on_purpose:
    about: The automatic coach never does, since a foul saves no time here.
    source: What Can You Do as a Coach?
    given: {team: side}
    asks: team
    question: Foul on purpose?
    auto: false

plays:
  intentional_foul:
    about: A non-shooting foul, with no roll for cubes to move.
    source: ours
    do: common_foul(defense.stand_in, offense.stand_in, 'Intentional foul')

set:
  offensive_foul_is_team_foul: true
  late_penalty_foul: {source: ours, is: none}
