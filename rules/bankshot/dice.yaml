format: 1
about: The dice. Each throw is a play of its own, so that an option can read it from a card instead.
source: How to Play

dice:
  d6: 6
  d10: {faces: 0-9}
  d100:
    about: The % dice, from 00 to 99.
    of: [d10, d10]
    read: digits
  2d6: {of: [d6, d6], read: sum}

plays:
  roll_percent:
    gives: number
    do: give roll d100
  roll_2d6:
    about: Thrown only when a result needs it.
    gives: number
    do: give roll 2d6
  roll_d6:
    gives: number
    do: give roll d6
