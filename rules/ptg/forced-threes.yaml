format: 1
source: Forced Three-Point Shot

state:
  forcing_three: {per: game, start: false}

values:
  forced_three_number:
    given: {shooter: player}
    is: min(8, three_number(shooter) + 1)
  heave_is_good_on: 2, 12

decisions:
  force_three:
    given: {team: side}
    asks: team
    question: Force the three on this throw?
    when: three_point_line
    auto: needs_three(team)
  try_a_three:
    given: {player: player}
    asks: offense
    question: "The throw gives no three. Have {player} heave one anyway?"
    when: three_point_line
    auto: only_a_three_will_do(offense)

plays:
  heave:
    about: The book's "trying a three".
    given: {shooter: player}
    do:
      - if roll 2d6 in heave_is_good_on: make_shot(shooter, 3, passer, 'a desperation three')
      - else: miss_shot(shooter, 3, 'a desperation three')

modifiers:
  forced_three_by_non_shooter:
    changes: three_is_good
    when: shot is forced and three_number(shooter) == 0
    to: sum in heave_is_good_on
  forced_three_range:
    about: 2-5, 11 becomes 2-4, 11.
    changes: three_point_range
    when: shot is forced
    to: it worse by 1
