format: 1
about: What a person at the table sees and is asked, besides what the kit gives.
source: ours

values:
  is_countering:
    about: An opening bid need only pay for the move, so one that must be higher answers another.
    given: {team: side, kind: kind_of_roll, number: number, wanted: number, least: number}
    is: least > coaching_cost(team, kind, number, wanted)

reactions:
  count_possessions_afresh:
    on: clock_corrected
    do: possessions_left = none

set:
  at_the_table:
    status:
      momentum: "momentum {meter_reading}"
      possessions: "{possessions_to_play} to play"
    side_status:
      cubes: "coaching cubes {side.coaching_cubes}{box_contents(side)}"
      press: "{'pressing' if side.pressing else ''}"
    so_far:
      seconds:
    decisions:
      starting_lineup: hidden
      substitute: hidden
      lineup: hidden
      call_shot: advised
      foul_on_purpose: advised
      press: standing
      move_roll: advised
      pay_from: auto
      move_cube: advised
      bid: advised
      change_shot_type: advised
    ask_when:
      move_roll: >
        game_on_the_line
        or (any n in affordable_moves(team, number) where count(boxes_that_can_pay(team, number, n)) > 0)
      bid: game_on_the_line or not is_shot_or_rebound(kind) or is_countering(team, kind, number, wanted, least)
    rolls:
      action_roll: "{offense.id} action roll"
      special_play: "a Special: 1-50 favors {offense.id}"
      two_or_three: "a two on {two_share(offense)} or under"
      roll_under: "{team.id} {kind}: {percent} or under"
      free_throw_is_good:
    calls:
      sub:
      timeout:
        about: Call a timeout before your next action roll.
        decisions: call_timeout
        checks:
          has_one: {holds: timeouts_left(side) > 0, else: "{side.id} have no timeout left."}
      hack: {about: Foul on purpose at the next chance., decisions: foul_on_purpose}
    corrections:
      out:
      cubes:
        about: Add to a team's coaching cubes. A minus takes away.
        given: {team: side, cubes: number}
        checks:
          has_them:
            holds: cubes mod 1 == 0 and team.coaching_cubes + cubes in 0-99
            else: "{team.id} have {team.coaching_cubes}, and must be left with a whole number from 0 to 99."
        do:
          - team.coaching_cubes += cubes
          - say: "Correction: {team.id} have {cube_count(team.coaching_cubes)} for coaching."
