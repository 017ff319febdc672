format: 1
about: The dice of our reconstructed base game.
source: ours

labels:
  black_face: [blank, X, D]

dice:
  black: {faces: [blank, blank, blank, X, D, D], gives: black_face}
  white: 6
  whites: {of: [white, white], read: sum}
  shot_dice: {of: [black, whites]}
  check_die:
    about: A second twenty-sided die, for our own charts. It never disturbs the one that the Expert Rules read.
    sides: 20
  passing_numbers:
    about: Never rolled. These are the passing numbers that action cards carry.
    sides: 30
