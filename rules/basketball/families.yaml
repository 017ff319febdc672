format: 1
about: One name for every way in which a thing can happen, for `before:`, `after:`, `on:` and `resets:`.
source: ours

families:
  any_turnover:
    about: Steals and offensive fouls are turnovers too. `player` is the one who lost the ball.
    plays: [turn_over, steal_ball, offensive_foul]
    events: [turned_over, stolen, offensive_foul_called]
    sees: {player: [victim, fouler]}
    if_it_says: [turnover, turns it over, turns the ball over]
    unless_it_says: [dead-ball, dead ball, live-ball, live ball, offensive foul, charge, but not, except, instead, become]

  any_foul:
    about: Every personal foul, by either team. `fouler` is the one who committed it.
    plays: [common_foul, shooting_foul, offensive_foul, loose_ball_foul, penalize_flagrant_foul]
    events: [foul_called, offensive_foul_called]
    if_it_says: [any foul, every foul, each foul, all foul, first foul, personal foul]
    unless_it_says: [shooting, shot, shooter, common, offensive, defensive, defense, defender, loose, flagrant, team foul]
    cancelling:
      good: >
        This also wipes out the basket, if the shot was `good`. To keep it, put the step
        `if good: make_shot(shooter, points, passer)` just above `cancel`. To leave such fouls alone, add `not good`
        to the reaction's `when`; and to lose the basket, put `good = false` above `cancel`.

  any_miss:
    about: A field goal that is missed or blocked. It has a `shooter` and `points`.
    plays: [miss_shot, block_shot]
    events: [shot_missed, shot_blocked]
    if_it_says: [any miss, every miss, all misses, blocks included, missed or blocked]
    unless_it_says: [unblocked, not blocked, free throw]
    advice: To count the shot and have no rebound, write `ball_out_to(offense)` or `ball_out_to(defense)` here instead.
