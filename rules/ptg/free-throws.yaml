format: 1
source: Free Throws

values:
  clutch_seconds: 4:00
  clutch_margin: 10
  clutch:
    about: Whether the game is on the line.
    is: last_period and seconds_left <= clutch_seconds and margin <= clutch_margin

plays:
  free_throw_is_good:
    given: {shooter: player}
    gives: flag
    do:
      - let sum = roll 2d6
      - give sum in shooter.FT.good or (sum == shooter.FT.clutch and clutch)
