format: 1
about: >
  Our own play cards. The front says who attacks, and the back where a miss comes down. A few are marked Swing or
  Crowd, for charts/momentum.yaml.
source: ours

notations:
  card_front:
    about: >
      Who attacks: the player at a position, or the coach's Choice. GO-TO 2, 3, 1 is the first of those ratings on the
      floor, or the coach's choice if there is none.
    forms: ["{position: slot}", "GO-TO {go_to: list of number}", "{choice = Choice}"]
  card_back:
    about: The position at which a miss comes down. Out is out of bounds.
    forms: ["{position: slot}", "{out_of_bounds = Out}"]
  play_card:
    forms: "{front: card_front} | {back: card_back}< | {mark: card_mark}>"
    fields:
      front: {called: attacker}
      back: {called: rebound}
      mark:
        about: >
          Swing sends the play to the Run or the Letdown chart, in favor of a team whose swing is at least that number.
          In the last five minutes, a team that is 1 to 8 behind has a swing of 2, or 12 with no three-point line.
          Crowd favors the home team with 6 chances in 36 for each point of its home edge over 2.3.
          For each point under, it favors the visitors. No mark counts in a game's last 24 seconds.

decks:
  play_cards:
    layout: play_card
    size: 60
    piles:
      play_pile: {discards_to: discards}
      discards:
    cards:
      1: GO-TO 1, 2, 3 | C
      2: GO-TO 1, 2, 3 | PF
      3: GO-TO 2, 3, 1 | SF
      4: GO-TO 2, 3, 1 | PG
      5: GO-TO 3, 2, 1 | SG
      6: GO-TO 3, 2, 1 | Out
      7: GO-TO 2, 1, 3 | C | Swing 3
      8: GO-TO 2, 1, 3 | PF
      9: GO-TO 1, 2, 3 | SF | Swing 4
      10: GO-TO 1, 2, 3 | PG
      11: GO-TO 1, 3, 2 | SG
      12: GO-TO 1, 3, 2 | Out
      13: PG | C
      14: PG | PF
      15: PG | SF
      16: PG | PG
      17: PG | SG
      18: PG | C
      19: SG | PF
      20: SG | Out
      21: SG | SF
      22: SG | C
      23: SG | PF
      24: SG | PG
      25: SF | SG
      26: SF | Out
      27: SF | SF
      28: SF | C
      29: SF | PF
      30: SF | PG
      31: PF | SG
      32: PF | C
      33: PF | PF
      34: PF | SF
      35: PF | Out
      36: PF | PG
      37: C | SG
      38: C | C
      39: C | PF
      40: C | SF
      41: C | Out
      42: C | C
      43: Choice | PF
      44: Choice | PG | Swing 7
      45: Choice | SG | Swing 1
      46: Choice | SF | Swing 8
      47: Choice | C | Swing 2
      48: Choice | PF | Swing 9
      49: Choice | Out
      50: Choice | PG | Swing 5
      51: Choice | SG
      52: Choice | SF | Swing 10
      53: Choice | C
      54: Choice | PF | Swing 6
      55: Choice | Out
      56: Choice | PG | Swing 11
      57: Choice | SG | Swing 4
      58: Choice | SF | Crowd
      59: Choice | C | Swing 12
      60: Choice | PF | Crowd
