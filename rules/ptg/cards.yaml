format: 1
about: A player card, line by line as it is printed. A part in <...> may be left out.
source: The Player Cards

labels:
  slot: [PG, SG, SF, PF, C]
  handling:
    are: {pass: Pass, turnover: TO, defense: DEF, of_df: OF/DF, rare: RARE}
  defending:
    about: No card prints Basket. It comes up only for a defender who is playing loose.
    are: {pass: Pass, foul_1: Foul (1), foul_2: Foul (2), steal: "Steal?", basket: Basket}

notations:
  off_line:
    about: 4 (2) shoots on a blue 1-4, and the shot is a three on a white 1-2.
    like: ["4", "4 (2)"]
    forms: ["{shoots: number}< ({three: number})>", "{shoots: number} [{three: number}]"]
    fields:
      shoots: {printed: OFF, limits: 0 to 6, better: higher, called: shot number}
      three: {limits: 0 to 8, default: 0, called: three-point number}
  def_line:
    about: 3 [2] 6* stops a two on 3, blocks it on a red 1-2, and is a stopper.
    like: ["3", "3 [2]", "3 [2] 6*"]
    forms: "{stops: number}< [{block: number}]>< {stopper: number}*>"
    fields:
      stops: {roll: 2d6, better: nearer 7, called: DEF number}
      block: {limits: 0 to 6, default: 0, better: higher, called: block number}
      stopper: {roll: 2d6, better: nearer 7, called: stopper number}
  two_line:
    about: 2-6, 12 (8) is good on 2 to 6 and on 12, and is fouled on 8.
    like: ["2-6", "2-6, 12 (8)"]
    forms: "{main: range}<, {extras: range}>< ({foul: number})>"
    fields:
      main: {roll: 2d6, better: longer}
      extras: {roll: 2d6, called: extra two-point range}
      foul: {roll: 2d6, called: foul number}
  three_line:
    about: 2-5, 11 is good on 2 to 5 and on 11.
    like: ["2-4", "2-5, 11"]
    forms: "{main: range}<, {extras: range}>"
    fields:
      main: {roll: 2d6, better: longer}
      extras: {roll: 2d6, called: extra three-point range}
  free_throw_line:
    about: 2-8 (11) is good on 2 to 8, and on 11 in the clutch.
    like: ["2-8", "2-8 (11)"]
    forms: "{good: range}< ({clutch: number})>"
    fields:
      good: {roll: 2d6, better: longer}
      clutch: {roll: 2d6, called: clutch number}
  pass_line:
    about: 1-(3-4) is a pass on 1 to 4, and a great one on a black 3 or 4.
    like: ["2-4", "1-(3-4)"]
    forms: ["{start: number}-({great: range})", "{plain: range}"]
    fields:
      great: {roll: black, called: great-pass range}
      rolls: {type: range, is: plain if start is none else start to great.highest}
  of_df_line:
    about: 10 (1-2) is a foul on 10, and it is on the offense on a red 1-2.
    like: ["10", "10 (1-2)"]
    forms: "{rolls: range}< ({offensive: range})>"
    fields:
      offensive: {roll: red, formula: 1-2, better: shorter, called: offensive-foul range}
  steal_line:
    about: 11-12 (1-3) is a chance to steal on 11 or 12, which a blue 1-3 takes. (Auto) needs no roll.
    like: ["11-12 (1-3)", "12 (Auto)"]
    forms: ["{rolls: range}< ({steals: range})>", "{rolls: range} ({auto = Auto})"]
    fields:
      steals: {roll: blue, better: longer, called: steal range}

layouts:
  bh_column:
    fields:
      Pass: pass_line
      TO:
        about: A turnover.
        type: range
      DEF:
        about: Roll again, and read the defender's DEF column.
        type: range
        default: none
      OF_DF: {type: of_df_line, printed: OF/DF, default: none (1-2)}
      RARE:
        about: Roll all four dice on the Rare Play Board for this quarter.
        type: range
        default: none
      results:
        type: column of handling
        roll: 2d6
        may_hold: 1
        from:
          pass: Pass.rolls
          turnover: TO
          defense: DEF
          of_df: OF_DF.rolls
          rare: RARE

  def_column:
    fields:
      Pass:
        about: The ball is passed, to whoever the Possession Chart names.
        type: range
      Foul_1:
        about: A foul on the floor.
        type: range
        printed: Foul (1)
      Foul_2:
        about: A foul on a two-point shot.
        type: range
        printed: Foul (2)
      Steal: {type: steal_line, printed: "Steal?", default: none}
      results:
        type: column of defending
        roll: 2d6
        from:
          pass: Pass
          foul_1: Foul_1
          foul_2: Foul_2
          steal: Steal.rolls

  player_card:
    fields:
      OFF:
        about: Offense.
        type: off_line
        better: shoots
      DEF:
        about: Defense.
        type: def_line
        better: stops
      2PT:
        about: Two-point shots, on red + blue.
        called: two-point range
        type: two_line
        paper: Shooting
        better: main
      3PT:
        about: Three-point shots, on red + blue.
        called: three-point range
        type: three_line
        default: none
        paper: Shooting
        expected: true
        better: main
      FT:
        about: Free throws, on red + blue.
        called: free-throw range
        type: free_throw_line
        paper: Shooting
        better: good
      OR:
        about: Offensive rebounding. It is taken off the defender's DR.
        type: number
        limits: 0 to 4
        better: higher
      DR:
        about: Defensive rebounding. He has the ball if black is at or under his DR less the attacker's OR.
        type: number
        limits: 1 to 9
        better: higher
      BH:
        about: Ball handling. When he does not shoot, find red + blue here.
        type: bh_column
        instead: >
          Every sum needs a result, so change the result of one: `changes: handling_result`, with
          `when: it is turnover and sum == player.BH.TO.lowest` and `to: pass`.
      DEF_column:
        about: When the ball handler gets DEF, find a new red + blue here.
        type: def_column
        printed: DEF column
        instead: >
          Every sum needs a result, so change the result of one: `changes: defending_result`, with
          `when: sum == defender.DEF_column.Pass.highest` and `to: steal`.
      stamina:
        about: The minutes that he can play before he tires.
        type: number
        printed: Stamina
        limits: 0 to 99
        quiet: true
        better: higher
      usage:
        about: How often the automatic coach picks him when the Possession Chart gives a choice.
        source: ours
        type: number
        limits: 1 to 99
        formula: max(1, OFF.shoots * OFF.shoots)
        quiet: true
        paper: none

  team_card:
    fields:
      breaks:
        about: How many chances in a hundred to run the automatic coach takes.
        source: ours
        type: number
        limits: 0 to 100
        default: 30
        quiet: true
        paper: none
