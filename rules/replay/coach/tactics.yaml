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
  has_time_to_walk:
    cases:
      behind_in_the_last_minute: {if: endgame and seconds_left <= 60 and lead(offense) < 0, is: false}
      far_behind: {if: chasing(offense), is: false}
      otherwise: seconds_left > 2 * seconds_per_card or not clock_runs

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
