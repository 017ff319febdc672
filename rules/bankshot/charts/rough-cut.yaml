format: 1
about: The book has the Action deck cut by eye. This is our guess at how many cards a cut is out by.
source: ours

dice:
  cut_die: 10

charts:
  rough_cut:
    roll: cut_die
    rows:
      1: -2
      2-3: -1
      4-7: 0
      8-9: 1
      10: 2
