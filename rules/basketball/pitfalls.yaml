format: 1
about: What lint needs to know in order to warn a house rule of plays that go badly together.
source: ours

families:
  ways_to_settle_the_ball:
    plays: [make_shot, any_turnover, any_foul, free_throw_trip, rebound, award_rebound]
  ways_for_a_play_to_end:
    plays: [ways_to_settle_the_ball, count_basket, any_miss, inbound]
    exclusive: true
  ways_to_stop_play:
    about: A miss is not among them, since it may go out of bounds.
    plays: [ways_to_settle_the_ball, ball_out_to]
    exclusive: true

  ways_to_score_a_basket:
    plays: [make_shot, count_basket, shooting_foul]
    adding_to:
      points: >
        `points` also says what kind of shot it is, so a two with a point added goes in the box score as a three.
        Leave `points` as it is, and give the extra in a step above, as in `award_points(shooter, 1)`. If it is meant
        to be another kind of shot, write the number itself.
