format: 1
about: >
  Our own charts for a play that goes one team's way. A Crowd card leads here, and so does a Swing card with the
  option `real-leads`.
source: ours

values:
  built_in_home_edge:
    about: What the cards on which HOME and VISITOR differ give the home team in a game.
    is: 3
  crowd_numbers_a_point: 4
  late_swing:
    about: A team without threes needs more help to catch up.
    given: {team: side}
    cases:
      no_line: {if: not three_point_line, is: 12}
      has_a_shooter: {if: any p in team.lineup where p.three_rating >= 7, is: 3}
      otherwise: 6

charts:
  run_chart:
    paper: "Run: the play goes the offense's way"
    roll: check_die
    rows:
      1-5:
        text: "{handler} cuts behind the defense."
        do: score_shot(handler, penetration)
      6-10:
        text: "The defense falls asleep."
        do: score_shot(open_teammate(), inside)
      11-20:
        text: "The ball moves, and the defense is a step behind."
        do: settled_jump_shot(open_teammate(), good = true)
  letdown_chart:
    paper: "Letdown: the play goes the defense's way"
    roll: check_die
    rows:
      1-14:
        text: "Nobody gets open, and the shot is forced."
        do: settled_jump_shot(open_teammate(), good = false)
      15-17:
        text: "{handler} is trapped."
        do: face_defense(stolen)
      18-20:
        text: "The ball sticks, and nobody wants the shot."
        do: turn_over(offense.stand_in, 'shot-clock violation')

plays:
  crowd_is_heard: give roll check_die <= round(crowd_numbers_a_point * points)

  open_teammate:
    paper: any teammate
    gives: player
    do: give choose_receiver(offense.lineup without handler)

  settled_jump_shot:
    paper: "A shot by {shooter} {'is good' if good else 'misses'}: a three if a check die is under his 3-Pt rating"
    given: {shooter: player, good: flag}
    do:
      - let points = 3 if three_point_line and roll check_die < shooter.three_rating else 2
      - let shot = 'three' if points == 3 else 'shot'
      - if good: make_shot(shooter, points, find_passer(shooter), 'an open {shot}')
      - else: miss_shot(shooter, points, 'a rushed {shot}')
