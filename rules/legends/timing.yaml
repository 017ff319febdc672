format: 1
about: >
  Time is a count of possessions, which the teams take in turn. The clock in the play-by-play only shares
  out the period's minutes among them.
source: How Is Timing Done?

state:
  possessions_left:
    about: Those not yet begun in this period, both teams' together. It is none until they are counted.
    per: game
    type: number or none
    resets: period_ended
  possession_number:
    about: Where a team's cube stands on the scorepad's possession track.
    per: side
    resets: second_half_started

values:
  possessions_per_half: possessions_chart[round(away.possession_rating + home.possession_rating)]
  possessions_each:
    about: Each team's possessions in this period. The first quarter of a half takes the odd one.
    source: ours
    where:
      share: possessions_per_half * 2 * period_seconds / regulation_seconds
    cases:
      in_overtime: {if: overtime, is: "max(1, round(share))"}
      odd_period: {if: period mod 2 == 1, is: ceiling(share)}
      otherwise: floor(share)
  possessions_to_play:
    about: A game that joins a period part-way works its count out from the clock.
    is: possessions_left otherwise max(1, round(2 * possessions_each * seconds_left / period_seconds))
  opens_second_half: period == regulation_periods / 2 + 1

charts:
  tip_off:
    about: The book leaves the method to the players.
    source: ours
    roll: d100
    rows:
      1-50: home
      51-100: away

plays:
  jump_ball:
    gives: side
    do: give roll tip_off

  start_possession:
    - let left = possessions_to_play
    - cases:
        clock_is_off:
          if: not clock_runs
          do: spend_time(period_seconds / (2 * possessions_each))
        all_played:
          if: left == 0 or clock_expired
          do:
            - spend_time(seconds_left)
            - end period
        otherwise:
          # The extra quarter of a possession keeps a few seconds on the clock for the last one.
          - spend_time(seconds_left / (left + 1 / 4))
          - possessions_left = left - 1
    - offense.possession_number += 1

  change_possessions:
    about: >
      Possessions are added to or taken from the end of the period. So one more goes to the team that is going
      first, one fewer comes from the team going second, and two make one each. One that has begun is never lost.
    paper: Possessions left in the period change by {change}
    given: {change: number}
    do: possessions_left = max(0, possessions_to_play + change)

events:
  second_half_started:

reactions:
  count_possessions:
    on: period_started
    do:
      - say: "Each team has {possessions_each} possessions."
      - if opens_second_half: announce second_half_started

set:
  spend_time:
    mistaken_for:
      because: >
        Here the clock only shows how many possessions are left, so this costs nobody anything. To take one away,
        write `change_possessions(-1)`.
      unless_it_says: [change_possessions, possessions_left, "for: basketball"]
  period_minutes:
    mistaken_for:
      if_changed: true
      because: >
        The team sheets set the possessions, and the clock only shares its minutes among them, so the score stays as it
        was. To shorten the game, also put a modifier on `possessions_per_half`, as in `to: round(it * 10 / 12)`.
      unless_it_says: [possession, regulation_periods, "for: basketball"]
  opens_with_jump:
    about: The pros tip off again after halftime.
    is: period == 1 or opens_second_half or overtime
  opening_side:
    about: Without a new tip, the loser of the first starts the second half. Between quarters the turns run on.
    is: tip_winner.opponent if opens_second_half else offense
