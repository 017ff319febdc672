format: 1
about: How the automatic coach makes this game's own decisions. It rolls no dice, so it plays hunches instead.
source: ours

values:
  share_of_a_star: 0.6
  claim_lost_to_tiring: 200

  hunch:
    about: A number from 0 to 100 that keeps changing. The multipliers mean nothing, and only stir it.
    given: {player: player}
    is: (37 * elapsed + 59 * home.score + 23 * away.score + 41 * player.fga + 34 * player.size) mod 101
  most_due_a_shot:
    about: Whoever is furthest behind the `shots` on his card, looking two minutes ahead.
    given: {players: list of player}
    is: best p in players by p.shots * (seconds_played(p) + 120) / (36 * 60) - p.fga
  feels_like_running:
    given: {team: side}
    cases:
      running_out_the_clock: {if: sitting_on_lead(team), is: false}
      short_of_time: {if: clock_expired or chasing(team), is: true}
      otherwise: hunch(ball_winner) < team.breaks

  appetite_for_threes:
    about: How many chances in a hundred he takes.
    given: {shooter: player}
    is: shooter.threes
  only_a_three_will_do: cards_left <= 2 and lead(offense) <= -3 and needs_three(offense)
  wants_three:
    given: {shooter: player}
    cases:
      far_behind: {if: needs_three(offense), is: shooter.threes >= 10 or only_a_three_will_do}
      otherwise: hunch(shooter) < appetite_for_threes(shooter)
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
    is: 2 if in_second_half and player.share >= share_of_a_star else 0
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
