format: 1
about: The X column ratings, from the best defender's to the worst.
source: Playing Time/Fatigue Rules

charts:
  x_column_ladder:
    headings: [Step, X column]
    over: 0-6
    gives: range
    rows:
      0: ()
      1: 2-4
      2: (2-5, 11)
      3: (2-6, 10)
      4: (2-7, 10)
      5: 2-9
      6: 2-12

values:
  on_the_ladder:
    about: For checking a card that has been typed in.
    source: ours
    given: {rating: range}
    is: any step in 0-6 where x_column_ladder[step] == rating
