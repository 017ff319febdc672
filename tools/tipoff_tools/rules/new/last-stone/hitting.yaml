format: 1
state:
  hits: {per: player}
  removed: {per: player}
plays:
  hit_shot:
    given: {thrower: player}
    do:
      - thrower.hits += 1
      - if roll 2d6 in thrower.aim: roll takeout(thrower)
      - else:
          - say: "{thrower} fires wide."
  knock_out:
    paper: "Remove up to {most}. The thrown stone {'stays' if stays else 'is out'}"
    given: {thrower: player, most: number, stays: flag}
    do:
      - let gone = min(most, thrower.team.opponent.stones)
      - thrower.team.opponent.stones -= gone
      - thrower.removed += gone
      - if stays: thrower.team.stones += 1
charts:
  takeout:
    given: {thrower: player}
    roll: d6
    rows:
      1: {text: "{thrower} only rattles the stones.", do: nothing}
      2: {text: "{thrower} hits and rolls out.", do: "knock_out(thrower, 1, false)"}
      3-5: {text: "{thrower} hits and sticks.", do: "knock_out(thrower, 1, true)"}
      6: {text: "{thrower} clears the house!", do: "knock_out(thrower, 4, true)"}
