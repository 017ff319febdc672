format: 1
id: swing-cards
title: Marks on a deck's cards that send a play one team's way
about: >
  A game marks a few of its cards Crowd, and others Swing with a number. When one is flipped, `side_favored_by` says
  whose way the play goes, and the game's own charts say how. The Swing marks count only with the option `real-leads`.
source: ours
kit: true
uses: [basketball]

needs:
  built_in_home_edge:
    kind: value
    about: The points a game that the home team gains from the game's other rules.
    gives: number
  late_swing:
    kind: value
    about: The swing of a team that is behind in a close finish. The higher it is, the more games reach overtime.
    given: {team: side}
    gives: number
  crowd_is_heard:
    kind: play
    about: Rolls for whether a Crowd card counts, so often that those cards are worth this many points a game.
    given: {points: number}
    gives: flag

notations:
  card_mark:
    forms: ["Swing {least_swing: number}", "{crowd = Crowd}"]

values:
  crowd_points:
    about: The rest of the home edge. Below 0, a Crowd card helps the visitors.
    is: 0 if neutral else home_court_points - built_in_home_edge
  marks_count:
    about: The last shot of a game is left to the coaches and the dice.
    is: not (last_period and shot_clock_is_off)

plays:
  side_favored_by:
    about: The team, if any, whose way the play goes on a card with this mark.
    given: {mark: card_mark or none}
    gives: side or none
    do:
      - if mark is none or not mark.crowd or not marks_count or crowd_points == 0: give none
      - if not crowd_is_heard(abs(crowd_points)): give none
      - if crowd_points > 0:
          - announce crowd_roared
          - give home
      - announce crowd_hushed
      - give away

events:
  crowd_hushed: "{away.id} quiet the crowd."
