format: 1
title: A double-team blanks the team defense card, and turns one of the free man's Replays into an O
for: strat
source: Double-Teaming Rule

values:
  replay_nearest_seven:
    about: Of two equally near, the higher.
    given: {shooter: player}
    is: best n in shooter.Outside.R preferring n closest to 7 then highest n

remove:
  cases:
    automatic_miss: [double_teamed]

modifiers:
  double_team_hampers:
    changes: hampered
    when: double_teamed(shooter)
    to: true
  free_man_need_not_replay:
    changes: card_reading
    when: it is replay and kind is outside and left_unguarded(shooter) and sum == replay_nearest_seven(shooter)
    to: good_if_open
  safe_players_stay_home:
    changes: may_double_team
    when: defender.plays_safe
    to: false
