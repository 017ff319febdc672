format: 1
about: The player and team cards of our reconstructed base game. A part in <...> may be left out.
source: ours

labels:
  slot: [RG, LG, RF, LF, C]
  shot_reading:
    about: >
      X is good, and O is good if he is open. R is a replay. F(2) is a foul for two shots, and X+F(1) a basket and
      one. BL tests a Block rating, and Inside Man tests that of the inside defender. Offensive Foul is a charge. No
      card prints Blocking Foul or Automatic Basket.
    are:
      good: X
      good_if_open: O
      replay: R
      foul: F(2)
      good_and_foul: X+F(1)
      block: BL
      inside_man: Inside Man
      charge: Offensive Foul
      miss: blank
      blocking_foul: Blocking Foul
      free_basket: Automatic Basket
  play_reading:
    about: >
      Dazzler is a basket at once. Open position shot makes an O good. FB shot is a fastbreak shot. T is a turnover,
      and F(1) a foul on the floor. No card prints Automatic Basket.
    are:
      dazzler: Dazzler
      open_shot: Open position shot
      position_shot: Position shot
      fb_shot: FB shot
      stolen: Stolen
      turnover: T
      foul: F(1)
      free_basket: Automatic Basket

notations:
  shooting_column:
    about: Each reading that he has, with its totals on the white dice. Any other total is blank.
    like: ["X 3-4, 7 | O 10", "X 4, 10 | O 12 | R 8 | F(2) 6 | X+F(1) 2 | BL 11 | Inside Man 5 | Offensive Foul 3"]
    forms: "X {X: range}< | O {O: range}>< | R {R: range}>< | F(2) {F2: range}>< | X+F(1) {XF1: range}>\
      < | BL {BL: range}>< | Inside Man {IM: range}>< | Offensive Foul {OF: range}>"
    fields:
      BL: {better: shorter}
      IM: {better: shorter}
      OF: {better: shorter}
      X: {better: longer}
      O: {better: longer}
      XF1: {better: longer}
      readings:
        type: column of shot_reading
        roll: whites
        worst_first: [OF, BL, IM, R, O, F2, X, XF1]
        from:
          good: X
          good_if_open: O
          replay: R
          foul: F2
          good_and_foul: XF1
          block: BL
          inside_man: IM
          charge: OF
          miss: 2-12 without X without O without R without F2 without XF1 without BL without IM without OF
  passing_column:
    about: Each reading, with its passing numbers. Any other number is a Position shot.
    like: "Dazzler 1-2 | Open 3-6 | FB shot 7-20 | Stolen 29 | T 30"
    forms: "Dazzler {Dazzler: range}< | Open {Open: range}>< | FB shot {FB: range}>\
      < | Stolen {Stolen: range}>< | T {T: range}>"
    fields:
      Stolen: {better: shorter}
      T: {better: shorter}
      Dazzler: {better: longer}
      Open: {better: longer}
      readings:
        type: column of play_reading
        roll: passing_numbers
        worst_first: [Stolen, T, FB, Open, Dazzler]
        from:
          dazzler: Dazzler
          open_shot: Open
          fb_shot: FB
          stolen: Stolen
          turnover: T
          position_shot: 1-30 without Dazzler without Open without FB without Stolen without T
  defense_column:
    about: Each reading, with its rolls of the check die. Any other roll is a Position shot.
    like: "Steal 1-4 | F(1) 5-7 | T 18 | Open 19-20"
    forms: "Steal {Steal: range}< | F(1) {F1: range}>< | T {T: range}>< | Open {Open: range}>"
    fields:
      F1: {better: shorter}
      Open: {better: shorter}
      Steal: {better: longer}
      T: {better: longer}
      readings:
        type: column of play_reading
        roll: check_die
        worst_first: [Open, F1, T, Steal]
        from:
          stolen: Steal
          foul: F1
          turnover: T
          open_shot: Open
          position_shot: 1-20 without Steal without F1 without T without Open
  x_columns:
    about: The totals that score against him on a black X. Fewer is better, and `none` is a blank column.
    like: "2-4 | 2-5, 11 | 2-6, 10 | none"
    forms: "{outside: range} | {penetration: range} | {inside: range} | {fastbreak: range}"
    fields:
      outside: {roll: whites, better: shorter, called: outside X column}
      penetration: {roll: whites, better: shorter, called: penetration X column}
      inside: {roll: whites, better: shorter, called: inside X column}
      fastbreak: {roll: whites, better: shorter, called: fastbreak X column}
  shooting_spots:
    about: 2* I has two stars, so he may be placed Outside, and an I, so he may be placed Inside.
    like: ["1*", "2* I", "I"]
    forms: ["{stars: number}*< {inside = I}>", "{inside = I}"]
    fields:
      stars: {limits: 0 to 4, default: 0, better: higher}
  rebound_ratings:
    about: >
      Off and Def are set against each other on a vs rebound. He takes a Def rebound if the check die is at or under
      his Def. On offense, he takes one first if the split is at or under his Crash.
    like: ["Off 7 | Def 15", "Off 19 | Def 18 | Crash 2"]
    forms:
      - "Off {offensive: number} | Def {defensive: number}< | Crash {crash: number}>"
      - "{offensive: number}/{defensive: number}"
    fields:
      offensive: {limits: 0 to 20, better: higher, called: Off rebounding}
      defensive: {limits: 0 to 20, better: higher, called: Def rebounding}
      crash: {limits: 0 to 20, default: 0, better: higher, called: Crash rating}

layouts:
  player_card:
    fields:
      Shooter:
        about: He takes a Shot 2+ on an action card if this is 2 or more.
        type: number
        limits: 0 to 4
        better: higher
      Spots: {type: shooting_spots, better: stars}
      three_rating:
        about: How readily he tries a three, from 1 to 16.
        type: number
        printed: 3-Pt rating
        limits: 1 to 16
        source: Three-Point Shot Attempts System
        better: higher
      Outside: {type: shooting_column, better: X}
      Penetration: {type: shooting_column, better: X}
      Inside: {type: shooting_column, better: X}
      Fastbreak: {type: shooting_column, better: X}
      Three: {type: shooting_column, default: X none, expected: true, better: X}
      FT:
        about: A free throw is good on these rolls of the check die.
        called: free-throw range
        type: range
        roll: check_die
        better: longer
      Passing: {type: passing_column, better: Dazzler}
      FB_passing: {type: passing_column, printed: FB passing, better: Dazzler}
      Assist:
        about: His chances in 20 of the assist on a teammate's basket.
        type: number
        limits: 0 to 20
        default: 0
        expected: true
        mistaken_for:
          name: ast
          because: >
            `Assist` is a rating on his card, and stays the same all game. For his assists so far, write `ast`.
            If you do mean the rating, say `rating` in the rule's title.
          unless_it_says: [rating, rated, card, average, season, draft, recipe]
        better: higher
      Turnovers:
        about: How many splits in 20 make him the one who loses the ball, on a Turnover or a Defense reading.
        type: number
        limits: 0 to 20
        default: 0
        better: lower
      Help_fouls:
        about: How many rolls on the Foul Assignment Chart are his, whoever is shooting.
        type: number
        printed: Help fouls
        limits: 0 to 15
        default: 2
        better: lower
      Defense: {type: defense_column, better: Steal}
      X_columns: {type: x_columns, printed: X columns, better: [outside, penetration, inside, fastbreak]}
      Block:
        about: He blocks a shot if the last action card's split is this or less.
        type: number
        limits: 0 to 20
        better: higher
      Rebound: {type: rebound_ratings, better: [offensive, defensive]}
      shots:
        about: How many shots the automatic coach wants from him in 36 minutes.
        type: number
        limits: 0 to 99
        formula: 10 + 4 * Shooter
        quiet: true
        paper: none
      threes:
        about: How many shots in a hundred the automatic coach wants him to swap for a three.
        type: number
        limits: 0 to 100
        formula: 5 * (three_rating - 1)
        quiet: true
        paper: none
    checks:
      has_a_spot:
        holds: Spots.stars > 0 or Spots.inside
        else: "{name} needs stars or an I, or he cannot be placed."
        field: Spots
      fb_shot_is_for_the_break:
        holds: count(Passing.FB) == 0
        else: "{name} has an FB shot in his Normal passing column. It belongs under FB passing."
        field: Passing
        warning: true
      threes_are_likely:
        holds: chance(Three.X, outcomes(whites)) <= 0.9
        else: "{name} makes nearly every three on his own card. Check the X totals."
        field: Three
        warning: true
      free_throws_start_at_one:
        holds: FT.lowest == 1
        else: "{name}'s FT should be a run from 1, such as 1-15."
        field: FT
        warning: true
      x_columns_are_on_the_ladder:
        holds: >
          on_the_ladder(X_columns.outside) and on_the_ladder(X_columns.penetration)
          and on_the_ladder(X_columns.inside) and on_the_ladder(X_columns.fastbreak)
        else: >
          {name} has an X column that is none of the game's seven:
          {joined(('{x_column_ladder[step]}' for step in 0-6), '; ')}.
        field: X_columns
        warning: true

  team_card:
    fields:
      league_fga:
        about: Field goal attempts by an average team in one game of this season.
        source: Team FGA per Game Adjustment
        type: number
        printed: League FGA
        limits: 20 to 200
        default: 88
        quiet: true
      breaks:
        about: How many chances in a hundred to run the automatic coach takes.
        type: number
        limits: 0 to 100
        default: 50
        quiet: true
        paper: none
