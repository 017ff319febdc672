format: 1
about: >
  Our own charts for a play that goes one team's way. A Crowd card leads here, and so does a Swing card with the
  option `real-leads`.
source: ours

values:
  built_in_home_edge:
    about: What the HCA rolls give the home team in a game, with a home rating of 1.
    is: 2.3
  crowd_chances_a_point: 6
  late_swing:
    about: A team without threes needs more help to catch up.
    given: {team: side}
    cases:
      no_line: {if: not three_point_line, is: 12}
      has_a_shooter: {if: any p in team.lineup where p.threes >= 2, is: 1}
      otherwise: 4
  open_look_adjustment: 20
  rushed_shot_adjustment: -20

charts:
  run_chart:
    paper: "Run: the play goes the offense's way"
    given: {attacker: player}
    roll: red_die
    rows:
      1-2:
        text: "{attacker} slips behind the defense."
        do: make_shot(attacker, 2, find_passer(attacker), 'a layup')
      3-6:
        text: "The ball moves, and {attacker} is left alone."
        do: unusual_shot(attacker, open_look_adjustment, 'an open')
  letdown_chart:
    paper: "Letdown: the play goes the defense's way"
    given: {attacker: player}
    roll: red_die
    rows:
      1-4:
        text: "Nobody gets open, and {attacker} has to force it."
        do: unusual_shot(attacker, rushed_shot_adjustment, 'a rushed')
      5:
        text: "A lazy pass floats toward {attacker}."
        do: pick_off_pass(defender_of(attacker), attacker)
      6:
        text: "The ball sticks, and nobody wants the shot."
        do: turn_over(offense.stand_in, 'shot-clock violation')

plays:
  crowd_is_heard: give chances_in(roll red_white) <= round(crowd_chances_a_point * points)

  unusual_shot:
    about: No defender's rating counts.
    paper: "Throw again: {shooter} takes a two or a three as usual, with {adjustment} added to his rating"
    given: {shooter: player, adjustment: number, sort: text}
    do:
      - let three = shoots_a_three(shooter, roll three_dice)
      - let points = 3 if three else 2
      - let shot = '{sort} three' if three else '{sort} jumper'
      - if roll_against(shooter.3PT if three else shooter.2PT, adjustment):
          - make_shot(shooter, points, find_passer(shooter), shot)
      - else: miss_shot(shooter, points, shot)
