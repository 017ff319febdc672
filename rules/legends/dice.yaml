format: 1
source: Play of the Game

dice:
  white:
    about: The tens. A die that shows 10 counts as 0.
    faces: 0-9
  black:
    about: The ones.
    faces: 0-9
  d100: {of: [white, black], read: digits, zero: 100}
