format: 1
about: >
  A card's shots are written out row by row, so there is no rating for a house rule to move. It can move a player's
  touch instead. That is 0 for everyone, which leaves the game as it is printed.
source: ours

values:
  shooting_touch:
    called: shooting touch
    about: >
      At 2, the first two Missed numbers of the section that is read are Baskets. At -2, the first two Basket numbers
      are Missed. Shots that come from an Assist, a foul or a fast-action card stay as they are.
    given: {player: player}
    better: higher
    is: 0
  free_throw_touch:
    called: free-throw touch
    about: It is taken off the % dice when he shoots a free throw, since the FT column's G rows come first.
    given: {player: player}
    better: higher
    is: 0
  free_throw_roll:
    given: {shooter: player, percent: number}
    is: percent
  numbers_above:
    about: How many lower numbers of a section give the same result as this one.
    given: {section: card_section, percent: number}
    is: >
      count(n for n in rolls(section_of(section))
      where n < percent and section_of(section)[n].result is section_of(section)[percent].result)
  section_of:
    given: {section: card_section}
    is: defender.DEFENSE if section is defense_section else attacker.OFFENSE

modifiers:
  touch_changes_the_shot:
    changes: row_result
    after: safe_defender_gives_way
    when: >
      shooting_touch(attacker) != 0 and it is row.result and it is (missed if shooting_touch(attacker) > 0 else basket)
      and numbers_above(section, percent) < abs(shooting_touch(attacker))
    to: basket if it is missed else missed
  touch_changes_the_free_throw:
    changes: free_throw_roll
    when: free_throw_touch(shooter) != 0
    to: clamp(it - round(free_throw_touch(shooter)), 0, 99)
