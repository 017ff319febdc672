format: 1
about: How the automatic coach makes this game's own decisions. It rolls no dice, so it takes turns instead.
source: ours

state:
  turn:
    about: Of the players on offer, the one with the lowest turn gets the ball.
    per: player

values:
  next_in_turn:
    given: {players: list of player}
    is: best p in players preferring lowest p.turn
  most_due_a_three:
    about: Those who shoot many, and make them, take turns.
    is: best p in offense.lineup by chances_in(p.3PT) * appetite_for_threes(p) / (p.fg3a + 6)
  appetite_for_threes:
    about: About how many he tries in 48 minutes.
    given: {player: player}
    is: player.long_shots otherwise player.usage * (0.25 + 6 * player.threes + player.extra_threes) / 50
  plays_for_the_tie:
    about: Without threes, a miss with time left only means free throws, and a game out of reach.
    given: {team: side}
    is: last_period and lead(team) == -2 and not three_point_line
  a_stop_will_do:
    about: The leaders have used half their shot clock, and their shot will leave time for one that ties the game.
    given: {team: side}
    is: within_one_shot(team) and wasted_a_card and seconds_left > seconds_per_card
  plays_at_usual_pace:
    about: As a period runs down, the score and the clock set the pace instead.
    is: not clock_runs or (seconds_left > 60 and not endgame)

set:
  seconds_for_a_shot: seconds_per_quick_shot

reactions:
  take_turn:
    about: Each attack sends a player back down the line, and the higher his usage, the less far.
    before: attack
    do: attacker.turn += 1 / attacker.usage
  start_turns_afresh:
    on: [starters_named, substitution]
    do:
      - for p in team.lineup: p.turn = 0.5 / p.usage

modifiers:
  like_with_like:
    about: Of two guards the better passer takes the point, and of two forwards the better jumper is the PF.
    changes: slot_order
    to: it + (-player.assists if player.size < 3 else player.jump) / 100
