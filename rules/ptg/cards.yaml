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
      shoots: {printed: OFF, limits: 0 to 6, better: higher}
      three: {limits: 0 to 8, default: 0}
  def_line:
    about: 3 [2] 6* stops a two on 3, blocks it on a red 1-2, and is a stopper.
    like: ["3", "3 [2]", "3 [2] 6*"]
    forms: "{stops: number}< [{block: number}]>< {stopper: number}*>"
    fields:
      stops: {roll: 2d6, better: nearer 7}
      block: {limits: 0 to 6, default: 0, better: higher}
      stopper: {roll: 2d6, better: nearer 7}
  two_line:
    about: 2-6, 12 (8) is good on 2 to 6 and on 12, and is fouled on 8.
    like: ["2-6", "2-6, 12 (8)"]
    forms: "{main: range}<, {extras: range}>< ({foul: number})>"
    fields:
      main: {roll: 2d6, better: longer}
      extras: {roll: 2d6}
      foul: {roll: 2d6}
  three_line:
    like: ["2-4", "2-5, 11"]
    forms: "{main: range}<, {extras: range}>"
    fields:
      main: {roll: 2d6, better: longer}
      extras: {roll: 2d6}
  free_throw_line:
    about: 2-8 (11) is good on 2 to 8, and on 11 in the clutch.
    like: ["2-8", "2-8 (11)"]
    forms: "{good: range}< ({clutch: number})>"
    fields:
      good: {roll: 2d6, better: longer}
      clutch: {roll: 2d6}
  pass_line:
    about: 1-(3-4) is a pass on 1 to 4, and a great one on a black 3 or 4.
    like: ["2-4", "1-(3-4)"]
    forms: ["{start: number}-({great: range})", "{plain: range}"]
    fields:
      great: {roll: black}
      rolls: {type: range, is: plain if start is none else start to great.highest}
  of_df_line:
    about: 10 (1-2) is a foul on 10, and it is on the offense on a red 1-2.
    like: ["10", "10 (1-2)"]
    forms: "{rolls: range}< ({offensive: range})>"
    fields:
      offensive: {roll: red, formula: 1-2, better: shorter}
  steal_line:
    about: 11-12 (1-3) is a chance to steal on 11 or 12, which a blue 1-3 takes.
    like: ["11-12 (1-3)", "12 (Auto)"]
    forms: ["{rolls: range}< ({steals: range})>", "{rolls: range} ({auto = Auto})"]
    fields:
      steals: {roll: blue, better: longer}

layouts:
  bh_column:
    fields:
      Pass: pass_line
      TO: range
      DEF: {type: range, default: none}
      OF_DF: {type: of_df_line, printed: OF/DF, default: none (1-2)}
      RARE: {type: range, default: none}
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
      Pass: range
      Foul_1: {type: range, printed: Foul (1)}
      Foul_2: {type: range, printed: Foul (2)}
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
      OFF: {type: off_line, better: shoots}
      DEF: {type: def_line, better: stops}
      2PT: {type: two_line, paper: Shooting, better: main}
      3PT: {type: three_line, default: none, paper: Shooting, expected: true, better: main}
      FT: {type: free_throw_line, paper: Shooting, better: good}
      OR: {type: number, limits: 0 to 4, better: higher}
      DR: {type: number, limits: 1 to 9, better: higher}
      BH:
        type: bh_column
        instead: >
          Every sum needs a result, so change the result of one: `changes: handling_result`, with
          `when: it is turnover and sum == player.BH.TO.lowest` and `to: pass`.
      DEF_column:
        type: def_column
        printed: DEF column
        instead: >
          Every sum needs a result, so change the result of one: `changes: defending_result`, with
          `when: sum == defender.DEF_column.Pass.highest` and `to: steal`.
      stamina: {type: number, printed: Stamina, limits: 0 to 99, quiet: true, better: higher}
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
