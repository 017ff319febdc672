# Dončić's OFFENSE has G on 00-18, Basket on 05-18 and Missed on 19-99.
format: 1
with: exact-count
examples:
  a touch of 2 turns the first two Missed numbers into baskets:
    teams: {home: doncic}
    rules: {set: {shooting_touch: 2}}
    given: {attacker: home.G1, defender: away.G1}
    dice: d100 20, 2d6 7, d100 21
    run: [resolve_play(offense_section), expect home.G1.fg == 1, resolve_play(offense_section)]
    expect: [home.G1.fg == 1, home.G1.fga == 2]
  a touch of -2 turns the first two Basket numbers into misses:
    teams: {home: doncic}
    rules: {set: {shooting_touch: -2}}
    expect:
      - row_result(home.G1.OFFENSE[19], offense_section, 19) is missed
      - row_result(home.G1.OFFENSE[6], offense_section, 6) is missed
      - row_result(home.G1.OFFENSE[7], offense_section, 7) is basket
    given: {attacker: home.G1, defender: away.G1}
  the shooter's touch counts on the defender's card too:
    teams: {away: doncic}
    rules: {set: {shooting_touch: 1 if player.team is home else 0}}
    given: {attacker: home.G1, defender: away.G1}
    expect:
      - row_result(away.G1.DEFENSE[19], defense_section, 19) is basket
      - row_result(away.G1.DEFENSE[20], defense_section, 20) is missed
  a free-throw touch of 2 adds two numbers to the G rows:
    teams: {home: doncic}
    rules: {set: {free_throw_touch: 2}}
    dice: d100 20, d100 21
    run:
      - let one = free_throw_is_good(home.G1)
      - let other = free_throw_is_good(home.G1)
      - expect one and not other
