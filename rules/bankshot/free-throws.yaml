format: 1
source: Free Throws

plays:
  free_throw_is_good:
    about: It reads the FT column, at the left of the OFFENSE section.
    given: {shooter: player}
    gives: flag
    do:
      - let row = shooter.OFFENSE[free_throw_roll(shooter, roll_percent())]
      - if row.ft_good: give true
      - if count(row.ft) == 0: give false
      - give roll_2d6() in row.ft
