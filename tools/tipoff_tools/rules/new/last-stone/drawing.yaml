format: 1
state:
  draws: {per: player}
  draws_made: {per: player}
plays:
  draw_shot:
    given: {thrower: player}
    do:
      - let weight = roll 2d6
      - if weight in thrower.touch: announce draw_made(thrower)
      - else: announce draw_missed(thrower, weight)
events:
  draw_made:
    given: {thrower: player}
    text: ["{thrower} draws into the house.", "{thrower} curls one in."]
    adds: {thrower.team.stones: 1, thrower.draws: 1, thrower.draws_made: 1}
  draw_missed:
    given: {thrower: player, weight: number}
    text: "{thrower} is {'short' if weight < 7 else 'long'}."
    adds: {thrower.draws: 1}
