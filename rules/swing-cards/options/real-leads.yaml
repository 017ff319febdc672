format: 1
title: A team gives back part of a lead beyond par, and a close game tightens, as real ones do
about: A Swing card's play goes the way of a team whose swing is at least the card's number.
for: swing-cards
source: ours

values:
  swing_on_the_cards:
    about: In a close finish par no longer matters, and the game swings toward whoever is behind.
    given: {team: side}
    cases:
      before_the_finish: {if: overtime or not close_finish, is: swing(team)}
      behind: {if: lead(team) < 0, is: late_swing(team)}
      otherwise: 0

replace:
  plays:
    side_favored_by:
      - let least = none if mark is none else mark.least_swing
      - if least is none or not marks_count: give original(mark)
      - let due = first team in both_teams where swing_on_the_cards(team) >= least otherwise none
      - if due is not none: tell_of_swing(due)
      - give due
