format: 1
with: exact-count
examples:
  Dončić rolls 18, a three on 9 to 11 and otherwise a two:
    covers: [basket-two-or-three]
    teams: {home: doncic}
    given: {attacker: home.G1, defender: away.G1}
    dice: d100 18, 2d6 9, d100 18, 2d6 11, d100 18, 2d6 8, d100 18, 2d6 12
    run:
      - resolve_play(offense_section)
      - resolve_play(offense_section)
      - expect home.G1.pts == 6
      - resolve_play(offense_section)
      - resolve_play(offense_section)
    expect: [home.G1.pts == 10, total(p.ast for p in home.roster) == 0]
  Dončić rolls 10, which is assisted:
    covers: [basket-assisted, assisted-by-draw]
    teams: {home: doncic}
    given: {attacker: home.G1, defender: away.G1}
    dice:
      - d100 10, 2d6 7
      - clock 12             # Assisted by: F2 or G1
    run: resolve_play(offense_section)
    expect: [home.G1.pts == 2, home.F2.ast == 1, count(clock) == 41]
  Dončić steals on 18, the last number, and may run:
    covers: [steal-defense-card, steal-fast-break]
    teams: {away: doncic}
    given: {attacker: home.G1, defender: away.G1}
    dice: d100 18, 2d6 7
    run: resolve_play(defense_section)
    expect: [away.G1.stl == 1, home.G1.tov == 1, break_offered, gained_by is steal]
  Dončić steals on 06 or 17, with no break:
    covers: [steal-fast-break]
    teams: {away: doncic}
    given: {attacker: home.G1, defender: away.G1}
    dice: d100 6, 2d6 12, d100 17, 2d6 7
    run: [resolve_play(defense_section), expect not break_offered, resolve_play(defense_section)]
    expect: [away.G1.stl == 2, not break_offered]
  Dončić's 18 with a 6 is a turnover, with no steal and no break:
    covers: [steal-defense-card, steal-fast-break, turnover]
    teams: {away: doncic}
    given: {attacker: home.G1, defender: away.G1, gained_by: jump}
    dice: d100 18, 2d6 6
    run: resolve_play(defense_section)
    expect: [away.G1.stl == 0, home.G1.tov == 1, not break_offered, gained_by is whistle]
  Dončić is fouled, and 24 with a 7 is a two and one free throw:
    covers: [shooting-foul-reroll, shooting-foul-made-two, shooting-foul-no-assist]
    teams: {home: doncic}
    given: {attacker: home.G1, defender: away.G1}
    dice: d100 15, d100 24, 2d6 7, d100 0
    run: resolve_play(defense_section)
    expect: [home.G1.pts == 3, home.G1.fta == 1, away.G1.pf == 1, total(p.ast for p in home.roster) == 0]
  Dončić is fouled, and 55 with a 7 is two free throws:
    covers: [shooting-foul-missed-two]
    teams: {home: doncic}
    dice: d100 55, 2d6 7, d100 0, d100 0
    run: foul_while_shooting(away.G1, home.G1)
    expect: [home.G1.fta == 2, home.G1.fga == 0]
  Dončić is fouled, and 08 with a 3 is a three and one free throw:
    covers: [shooting-foul-made-three]
    teams: {home: doncic}
    dice: d100 8, 2d6 3, d100 0
    run: foul_while_shooting(away.G1, home.G1)
    expect: [home.G1.fg3 == 1, home.G1.pts == 4]
  Dončić is fouled, and 36 or 63 with a 3 is three free throws:
    covers: [shooting-foul-missed-three]
    teams: {home: doncic}
    dice: d100 36, 2d6 3, d100 0, d100 0, d100 0, d100 63, 2d6 3, d100 0, d100 0, d100 0
    run: ["foul_while_shooting(away.G1, home.G1)", "foul_while_shooting(away.G1, home.G1)"]
    expect: [home.G1.fta == 6, home.G1.fg == 0]
  a fouled three needs both the 3 and a 3P column:
    covers: [shooting-foul-made-two, shooting-foul-missed-two]
    teams: {home: doncic}
    dice: d100 8, 2d6 4, d100 0, d100 9, 2d6 3, d100 0, d100 64, 2d6 3, d100 0, d100 0
    run:
      - foul_while_shooting(away.G1, home.G1)
      - foul_while_shooting(away.G1, home.G1)
      - foul_while_shooting(away.G1, home.G1)
    expect: [home.G1.fg == 2, home.G1.fg3 == 0, home.G1.fta == 4]
