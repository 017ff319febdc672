format: 1
about: What a Special can do. The chart itself is in charts/specials.yaml.
source: What Can Happen on a Play

values:
  cubes_for_a_point_of_edge: 3
  crowd_cubes:
    about: The coaching cubes that the home crowd gives. It is 3 on a court with the usual edge.
    source: ours
    is: max(0, round(3 + cubes_for_a_point_of_edge * extra_home_points))

plays:
  special_play:
    about: Unless the entry ends the possession, the offense makes a new action roll.
    do: roll specials_chart

  add_cubes:
    about: The number printed in the box is no limit.
    source: Timeouts
    paper: "{team} adds {number} to its {box} box"
    given: {team: side, box: box, number: number = 1}
    do: team.cubes[box] += number

  cheer:
    about: A coaching cube, or more in front of the home crowd.
    source: ours
    paper: 1 coaching cube for {team}, or at home 3, and 3 more for each point of home edge over 3
    given: {team: side}
    do:
      - if team is home and not neutral:
          - team.coaching_cubes += crowd_cubes
          - say: "The crowd roars: {cube_count(crowd_cubes)} for {team.id}'s coach."
      - else:
          - team.coaching_cubes += 1
          - say: "The bench is up: a coaching cube for {team.id}."

  technical_foul:
    about: One free throw for the other team, and the offense keeps the ball.
    source: ours
    paper: "Technical on {team}: one free throw. Offense keeps the ball"
    given: {team: side}
    do: shoot_free_throw(team.opponent.stand_in)

  flagrant_foul:
    about: Two free throws, and the offense keeps the ball.
    source: ours
    paper: Two free throws. Offense keeps the ball
    do: penalize_flagrant_foul(defense.stand_in, offense.stand_in)

  held_ball:
    source: ours
    paper: Jump ball. If offense loses it, a turnover
    do:
      - if jump_ball() is defense: turn_over(offense.stand_in, 'the jump ball is lost')
      - else: announce jump_won(offense)
