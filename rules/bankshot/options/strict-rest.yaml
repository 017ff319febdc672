format: 1
title: A player who has reached his MP sits for the rest of the game
about: He goes off at the next dead ball. If that would leave under five, those least over their MP play on.
for: bankshot
source: Rest

values:
  seconds_to_spare:
    given: {player: player}
    is: usual_minutes(player) * 60 - seconds_played(player)

modifiers:
  sit_when_minutes_are_up:
    changes: eligible
    to: >
      take(ranked p in it by seconds_to_spare(p),
      max(lineup_size, count(each p in it where seconds_to_spare(p) > 0)))
  pick_from_those_with_minutes:
    changes: pecking_order
    to: (each p in it where p in eligible(team)) with (eligible(team) without it)
  notice_when_minutes_are_up:
    changes: substitute
    when: (any p in team.lineup where seconds_to_spare(p) <= 0) and seconds_to_spare(eligible(team)[lineup_size]) > 0
    to: true
