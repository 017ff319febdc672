format: 1
title: Leads grow and shrink as real ones do
about: >
  Real teams give back part of a lead, and dice do not. So a Special that favors the team under par also brings it
  coaching cubes. In a close finish they go to the team that is behind.
for: legends
source: ours

charts:
  rally_chart:
    about: >
      When a Special favors a team that is under par (1-50 the offense, 51-100 the defense), that team first takes
      these coaching cubes. In the last five minutes of a game within 8 points, forget par: on any Special, the
      team that is behind takes 10.
    headings: [Swing, Coaching cubes]
    over: 1-6
    rows:
      1-2: 1
      3: 2
      4: 3
      5-6: 4

values:
  cubes_for_a_late_rally: 10

plays:
  rally:
    given: {team: side, cubes: number}
    do:
      - tell_of_swing(team)
      - team.coaching_cubes += cubes
      - say: "{team.id} gain {cube_count(cubes)} for coaching."

replace:
  plays:
    special_play:
      - let number = roll d100
      - let favored = offense if number <= 50 else defense
      - cases:
          late:
            if: close_finish
            do:
              - for team in both_teams where lead(team) < 0: rally(team, cubes_for_a_late_rally)
          under_par:
            if: swing(favored) > 0
            do: rally(favored, rally_chart[swing(favored)])
      - specials_chart[number]
