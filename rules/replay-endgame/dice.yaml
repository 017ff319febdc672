format: 1
about: The three dice, and how a rating from 11 to 66 is read and adjusted.
source: How?

dice:
  red_die: 6
  white_die: 6
  blue_die: 6
  one_die:
    about: Any of the three, rolled alone.
    sides: 6
  red_white:
    about: Read Replay-style, with red as the tens and white as the units.
    of: [red_die, white_die]
    read: digits
  three_dice: {of: [red_die, white_die, blue_die]}

values:
  chances_in:
    about: How many of the 36 rolls are at or under a rating. 11 has one, 16 has six and 21 has seven.
    source: ours
    given: {rating: number}
    is: 6 * (floor(rating / 10) - 1) + rating mod 10
  rating_with:
    about: The rating that has this many chances. None is below 11 or above 66.
    source: ours
    given: {chances: number}
    where:
      steps: clamp(round(chances), 1, 36) - 1
    is: 11 + 10 * floor(steps / 6) + steps mod 6
  chances_in_ten:
    about: An adjustment of 10 moves a rating by one face of the red die, as from 35 to 45.
    source: ours
    is: 6
  adjusted_rating:
    about: Each 10 of the adjustment is `chances_in_ten` chances, and each unit is one. So 35 with +3 is 42.
    source: ours
    given: {rating: number, adjustment: number}
    where:
      tens: floor(adjustment / 10) if adjustment > 0 else ceiling(adjustment / 10)
    is: rating_with(chances_in(rating) + tens * chances_in_ten + adjustment - 10 * tens)
