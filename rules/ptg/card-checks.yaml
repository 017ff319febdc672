format: 1
about: What rules-lint asks of a card, beyond its being readable.
source: ours

layouts:
  player_card:
    checks:
      believable_threes:
        holds: OFF.shoots == 0 or three_point_chance(OFF, 3PT) <= 0.85
        else: "This would make {name} a {round(100 * three_point_chance(OFF, 3PT))}% three-point shooter. Check it."
        field: 3PT
        warning: true
      believable_free_throws:
        holds: chance(FT.good, outcomes(2d6)) >= 0.2
        else: "This would make {name} a {round(100 * chance(FT.good, outcomes(2d6)))}% free-throw shooter. Check it."
        field: FT
        warning: true
      threes_have_a_line:
        holds: OFF.three == 0 or count(3PT.main) > 0
        else: "{name} shoots threes and has no 3PT line, so he would miss them all. Add the line."
        field: OFF
        warning: true

values:
  three_point_chance:
    given: {off: off_line, line: three_line}
    is: chance(line.main with line.extras, shot_sums(off.shoots))
