format: 1
about: How the automatic coach makes this game's own decisions. It rolls no dice, so it goes by whims instead.
source: ours

values:
  share_of_a_star: 0.6
  claim_lost_to_tiring: 200

  whim:
    about: A number from 0 to 100 that keeps changing. The multipliers mean nothing, and only stir it.
    given: {player: player}
    is: (37 * elapsed + 59 * home.score + 23 * away.score + 41 * player.fga + 34 * player.size) mod 101
  most_due_a_shot:
    about: Whoever is furthest behind the `shots` on his card, looking two minutes ahead.
    given: {players: list of player}
    is: best p in players by p.shots * (seconds_played(p) + 120) / (36 * 60) - p.fga
  best_receiver:
    given: {players: list of player}
    cases:
      for_a_three:
        if: three_point_line and needs_three(offense)
        is: best p in players by p.threes * p.shots
      for_the_game: {if: two_will_do(offense), is: best p in players by p.shots}
      otherwise: most_due_a_shot(players)
  a_stop_will_do:
    about: The leaders have used half their shot clock, and their shot will leave time for one that ties the game.
    given: {team: side}
    is: within_one_shot(team) and replays > 0 and cards_left >= 2
  worth_a_last_foul:
    about: With no cards left, only free throws can give the ball back.
    given: {team: side}
    is: lead(team) < 0 and within_one_shot(team) and not has_foul_to_give(team)
  needs_more_time:
    about: It needs two scores, or can still have two shots for one. The last timeout is kept for a buzzer beater.
    given: {team: side}
    cases:
      no_need: {if: lead(team) >= 0 or seconds_left > 60 or has_conceded(team), is: false}
      two_scores_behind: {if: not within_one_shot(team), is: true}
      otherwise: cards_left in 2-3 and timeouts_left(team) > 1
  feels_like_running:
    given: {team: side}
    cases:
      running_out_the_clock: {if: sitting_on_lead(team) or runs_out_the_clock(team), is: false}
      short_of_time: {if: clock_expired or chasing(team), is: true}
      two_shots_for_one: {if: two_for_one(team), is: true}
      one_last_shot: {if: holds_for_last_shot(team), is: false}
      otherwise: whim(ball_winner) < team.breaks

  appetite_for_threes:
    about: How many chances in a hundred he takes.
    given: {shooter: player}
    is: shooter.threes
  only_a_three_will_do: cards_left <= 2 and lead(offense) <= -3 and needs_three(offense)
  wants_three:
    given: {shooter: player}
    cases:
      far_behind: {if: needs_three(offense), is: shooter.threes >= 10 or only_a_three_will_do}
      two_will_do:
        if: two_will_do(offense) and lead(offense) < 0
        is: whim(shooter) < appetite_for_threes(shooter) / 2
      otherwise: whim(shooter) < appetite_for_threes(shooter)
  best_off_switch:
    given: {shooter: player}
    gives: kind_of_shot
    cases:
      from_deep: {if: three_point_line and wants_three(shooter), is: three}
      in_the_post: {if: shooter.placed_inside, is: inside}
      otherwise: penetration

  intervals_to_save:
    about: The best players keep some back for the finish.
    given: {player: player}
    is: 3 if in_second_half and player.share >= share_of_a_star else 0
  stint_goes_on:
    about: Until the last period, the coach leaves five players on for a pair of intervals.
    is: not last_period and (period_seconds - seconds_left) mod (2 * interval_seconds) < interval_seconds

set:
  seconds_between_reviews: interval_seconds
  looks_ahead: 2 * interval_seconds

modifiers:
  rest_before_tiring:
    changes: claim
    when: player.intervals + intervals_to_save(player) >= player.allowance
    to: it - claim_lost_to_tiring
  like_with_like:
    about: Of two guards the better passer is the RG, and of two forwards the better rebounder is the LF.
    changes: slot_order
    to: it + (-player.Assist if player.size < 3 else player.Rebound.defensive) / 100

reactions:
  substitute_between_intervals:
    about: A change at any other time would cost both players the interval.
    after: change_lineup
    do: team.next_review = end_of_this_interval + (interval_seconds if stint_goes_on else 0)
