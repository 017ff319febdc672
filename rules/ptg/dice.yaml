format: 1
source: The Dice

dice:
  red: 6
  blue: 6
  black: 8
  white: 8
  d8:
    about: Either eight-sided die, where the book names now one and now the other.
    sides: 8
  throw:
    about: All four dice together.
    of: [red, blue, black, white]
  pair:
    about: Red and blue for a shot. They are read apart because red alone decides a block.
    of: [red, blue]
  2d6: {of: [red, blue], read: sum}
  all_four: {about: The total for a Rare Play Board., of: [red, blue, black, white], read: sum}
  2d6_and_d8: {about: The total for a Buzzer Beater chart., of: [red, blue, d8], read: sum}
