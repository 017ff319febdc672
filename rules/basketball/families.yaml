format: 1
about: One name for every way in which a thing can happen, for `before:`, `after:`, `on:` and `resets:`.
source: ours

families:
  any_basket:
    about: Every field goal, with a foul or without. It has a `shooter`, `points`, and perhaps a `passer`.
    called: any basket
    plays: [make_shot, make_fouled_shot, make_last_shot]
    events: [basket_made]
    leaving_out: A basket that is scored with a foul does not go through `make_shot`, so this misses those.
    unless_it_says: [unfouled, not fouled, no foul, without a foul]
    unless_it_has: [shooting_foul, fouled_shot, make_fouled_shot, count_basket]

  any_shot:
    about: Every field goal that is tried. A fouled shot that misses is none. It has a `shooter` and `points`.
    called: any shot
    plays: [any_basket, any_miss]
    events: [any_basket, any_miss]

  any_rebound:
    about: A rebound at either end. It has a `rebounder`.
    called: any rebound
    plays: [award_rebound]
    events: [offensive_rebound, defensive_rebound]
    if_it_says: [rebound, board]
    unless_it_says: [offensive, defensive, defense, own miss, second chance, second-chance, put-back, putback, tip, outlet, break]

  any_free_throw:
    about: A free throw, made or missed. It has a `shooter`.
    called: any free throw
    plays: [shoot_free_throw]
    events: [free_throw_made, free_throw_missed]

  any_turnover:
    about: Steals and offensive fouls are turnovers too. `player` is the one who lost the ball.
    called: any turnover
    plays: [turn_over, steal_ball, offensive_foul]
    events: [turned_over, stolen, offensive_foul_called]
    sees: {player: [victim, fouler]}
    if_it_says: [turnover, turns it over, turns the ball over]
    unless_it_says: [dead-ball, dead ball, live-ball, live ball, offensive foul, charge, but not, except, instead, become]

  any_foul:
    about: Every personal foul, by either team. `fouler` is the one who committed it.
    called: any foul
    plays: [common_foul, shooting_foul, offensive_foul, loose_ball_foul, penalize_flagrant_foul]
    events: [foul_called, offensive_foul_called]
    if_it_says: [
      any foul, every foul, each foul, all foul, personal foul, first foul, second foul, third foul, fourth foul,
      fifth foul, sixth foul, two fouls, three fouls, four fouls, five fouls, N fouls, foul trouble
    ]
    unless_it_has: [fouled]
    unless_it_says: [shooting, shot, shooter, common, offensive, defensive, defense, defender, loose, flagrant, team foul]
    cancelling:
      good: >
        This also wipes out the basket, if the shot was `good`. To keep it, put the step
        `if good: make_shot(shooter, points, passer)` just above `cancel`. To leave such fouls alone, add `not good`
        to the reaction's `when`; and to lose the basket, put `good = false` above `cancel`.

  any_miss:
    about: A field goal that is missed or blocked. It has a `shooter` and `points`.
    called: any miss
    plays: [miss_shot, block_shot]
    events: [shot_missed, shot_blocked]
    if_it_says: [
      any miss, every miss, all misses, blocks included, missed or blocked, in a row, straight, consecutive, streak,
      until he misses, until it misses, until they miss
    ]
    unless_it_says: [unblocked, not blocked, free throw]
    advice: To count the shot and have no rebound, write `ball_out_to(offense)` or `ball_out_to(defense)` here instead.
