format: 1
about: What a person at the table is told of these rolls.
source: ours

set:
  at_the_table:
    rolls:
      roll_against: "{rating if adjustment == 0 else adjusted_rating(rating, adjustment)} or under"
      hca_roll: home court
