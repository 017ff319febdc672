format: 1
about: The player card and the team card, line by line as they are printed. A part in <...> may be left out.
source: Getting Started

labels:
  slot: [G1, G2, F2, F1, C]
  handler_rating:
    about: B★ counts as B1, B2 and B3.
    are: {star: B★, B1: B1, B2: B2, B3: B3, D: D, E: E}
  play_result:
    are:
      basket: Basket
      missed: Missed
      assist: Assist
      foul: Foul
      foul_while_shooting: Foul while shooting
      turnover: Turnover
      block: Block
      pass_to: Pass to
  shooting_result:
    about: The G columns go in. M stands for a miss, not a make.
    are: {good_three: 3PG, good_two: 2PG, missed_three: 3PM, missed_two: 2PM}
  grade: [AAA, AA, A, B, C, D, E]
  press_rating:
    about: The book names X and Z. That Y lies between them is our guess.
    are: [X, Y, Z]

notations:
  height_line:
    about: 6-7 is six feet seven.
    like: "6-7"
    forms: "{feet: number}-{inches: number}"
    fields:
      feet: {limits: 4 to 8}
      inches: {limits: 0 to 11}
      in_inches: {type: number, is: 12 * feet + inches}
  three_range:
    about: 9-11, 12%37 is a three on 9 to 11, and on 12 if the % dice then show 37 or less.
    like: ["9-11", "9-11, 12%37"]
    forms:
      - "{chancy: number}%{percent: number}<, {sure: range}>"
      - "{sure: range}<, {chancy: number}%{percent: number}>"
    fields:
      sure: {roll: 2d6}
      chancy: {roll: 2d6, called: three-point % number}
      percent: {roll: d100, default: 0, called: three-point percentage}
    checks:
      percent_follows_2_or_12:
        holds: chancy is none or chancy in (2, 12)
        else: "A % number follows a 2 or a 12, and this follows {chancy}."
  receiver:
    forms: "{spot: slot} ({rolls: range})"
    fields:
      rolls: {roll: 2d6}
  reading:
    about: >
      (3P: 6-11) makes the shot a three on 6 to 11 of the 2d6, and (Off Foul: 6) and (Steal: 2-7) are read in the same
      way. [A: 77-91] is assisted on those % rolls. An OFFENSE row may start with its FT entry: G is good, a range
      needs the 2d6, and nothing is a miss.
    like:
      - "G Foul"
      - "G Missed (3P: 6-11)"
      - "G Turnover (Off Foul: 6)"
      - "10-12 Basket (3P: 6-8) [A: 77-91]"
      - "Turnover (Steal: 2-7)"
    forms:
      - "<{ft_good = G} ><{ft: range} >{result: play_result}< (3P: {threes: three_range})>< [A: {assisted: range}]>"
      - "<{ft_good = G} ><{ft: range} >{result: play_result} (Off Foul: {off_foul: range})"
      - "<{ft_good = G} ><{ft: range} >{result: play_result} {receivers: list of receiver}"
      - "{result: play_result} (Steal: {steal: range})"
    fields:
      ft_good: {called: FT entry}
      ft: {roll: 2d6, called: FT range}
      assisted: {roll: d100, called: assist range}
      off_foul: {roll: 2d6, called: Off Foul range}
      steal: {roll: 2d6, called: steal range}
    checks:
      one_free_throw_entry:
        holds: not ft_good or count(ft) == 0
        else: "The FT column holds a G or a range, and this row has both."
      brackets_fit_the_result:
        holds: >
          (threes is none or result in (basket, missed)) and (count(assisted) == 0 or result is basket)
          and (count(off_foul with steal) == 0 or result is turnover) and (receivers is none) == (result is not pass_to)
        else: >
          The brackets do not fit {result}. 3P follows Basket or Missed, A follows Basket, Steal and Off Foul follow
          Turnover, and Pass to needs its receivers.

layouts:
  player_card:
    fields:
      height: {type: height_line or none, printed: Height, paper: heading, expected: true}
      scoring:
        about: Points a game. The highest is High on an Action card.
        type: number
        printed: Scoring
        limits: 0 to 99
        default: 0
        quiet: true
        paper: foot
        expected: true
        scale: this season's average of points in 40 minutes
        mistaken_for:
          name: pts
          because: >
            `scoring` is a rating on his card, and stays the same all game. For his points so far, write `pts`.
            If you do mean the rating, say `rating` in the rule's title.
          unless_it_says: [rating, rated, card, average, season, draft, recipe, scorer, star]
        better: higher
      handler:
        about: "An Action card may call for a player by this rating: B1, B2, B3, D or E."
        type: handler_rating or none
        printed: Ball handler
        expected: true
      heave:
        about: He tries a long shot when a period's cards run out, and it is good on 00-03.
        type: flag
        printed: Heave
        default: no
        quiet: true
      OFFENSE:
        about: Read it with the % dice when he has the play.
        type: column of reading
        roll: d100
        instead: Shots are read from rows. Change `shooting_touch` or `free_throw_touch`, which can be better or worse.
      off_reb:
        about: Offensive rebounding. The higher wins a contest.
        type: number
        printed: Off Reb
        limits: 0 to 99
        better: higher
      def_reb:
        about: Defensive rebounding. It wins a tie.
        type: number
        printed: Def Reb
        limits: 0 to 99
        better: higher
      assist_rating:
        about: The highest is HIGH under Assisted by, where a number in brackets is the least that will do.
        type: number
        printed: Assist
        limits: 0 to 99
        quiet: true
        better: higher
      3PG:
        about: When he is fouled while shooting, the % rolls for a three that is good.
        type: range
        roll: d100
        default: none
        paper: Shooting
        expected: true
        instead: Shots are read from rows. Change `shooting_touch` or `free_throw_touch`, which can be better or worse.
      2PG:
        about: Those for a two that is good.
        type: range
        roll: d100
        paper: Shooting
        instead: Shots are read from rows. Change `shooting_touch` or `free_throw_touch`, which can be better or worse.
      3PM:
        about: Those for a three that misses.
        type: range
        roll: d100
        default: none
        paper: Shooting
      2PM:
        about: Those for a two that misses.
        type: range
        roll: d100
        paper: Shooting
      DEFENSE:
        about: Read it in place of OFFENSE when the Action card marks the defender with asterisks.
        type: column of reading
        roll: d100
        instead: Shots are read from rows. Change `shooting_touch` or `free_throw_touch`, which can be better or worse.
      INJ:
        about: The games that he misses on an injury of Rem + inj.
        type: number
        limits: 0 to 200
        default: 0
        better: lower
      temper: {about: Prone to technical and flagrant fouls., type: flag, printed: "!", default: no}

      # The rest is worked out from the lines above.
      shooting:
        called: Shooting columns
        type: column of shooting_result
        roll: d100
        from: {good_three: 3PG, good_two: 2PG, missed_three: 3PM, missed_two: 2PM}
      basket_threes:
        called: three-point range
        type: three_range or none
        is: first t in (r.threes for r in readings_of(OFFENSE, basket)) otherwise none
      missed_threes:
        called: missed-three range
        type: three_range or none
        is: first t in (r.threes for r in readings_of(OFFENSE, missed)) otherwise none
      steal_range:
        called: steal range
        type: range
        is: first s in (r.steal for r in readings_of(DEFENSE, turnover)) otherwise ()
      counts_as:
        about: B★ counts as all three B ratings.
        type: list of handler_rating
        is: each r in every handler_rating where r is handler or (handler is star and r in (B1, B2, B3))
        quiet: true
    checks:
      offense_rows_fit:
        holds: not (any n in rolls(OFFENSE) where OFFENSE[n].result is block or count(OFFENSE[n].steal) > 0)
        else: "{name} has Block or Steal under OFFENSE. Those belong under DEFENSE."
        field: OFFENSE
      defense_rows_fit:
        holds: not (any n in rolls(DEFENSE) where belongs_on_offense(DEFENSE[n]))
        else: "{name} has Assist, Pass to, 3P, Off Foul or an FT entry under DEFENSE. Those belong under OFFENSE."
        field: DEFENSE
      offense_assists_fit:
        holds: assists_stay_in_their_row(OFFENSE)
        else: "{name}'s [A:] range under OFFENSE runs outside its Basket row."
        field: OFFENSE
      defense_assists_fit:
        holds: assists_stay_in_their_row(DEFENSE)
        else: "{name}'s [A:] range under DEFENSE runs outside its Basket row."
        field: DEFENSE
      believable_rebounding:
        holds: max(off_reb, def_reb) <= 30
        else: "{name}'s rebound rating of {max(off_reb, def_reb)} is far above any that we have seen. Check it."
        field: def_reb
        warning: true
      has_free_throws:
        holds: any n in rolls(OFFENSE) where OFFENSE[n].ft_good or count(OFFENSE[n].ft) > 0
        else: "{name} never makes a free throw. Start each OFFENSE row with its FT entry, as in `G Foul`."
        field: OFFENSE
        warning: true

  team_card:
    fields:
      break_offense:
        about: A grade from AA, the best, to D. A Fast Break card holds up the grades that it names.
        type: grade
        printed: Fast Break Offense
        default: B
        better: earlier
      break_defense:
        about: +1 moves the other team's Fast Break Offense up a grade, and -1 moves it down.
        type: number
        printed: Fast Break Defense
        limits: -1 to 1
        default: 0
        better: lower
      press_grade:
        about: A Press mark on an Action card may apply to one of these ratings alone.
        type: press_rating
        printed: Press
        default: Y
      pace:
        about: The two teams' ratings are added, to set how many Action cards a period has.
        type: number
        printed: Pace
        limits: -12 to 12
        default: 0
    checks:
      printed_grade:
        holds: break_offense not in (AAA, E)
        else: "A team card's Fast Break Offense runs from AA to D."
        field: break_offense

values:
  readings_of:
    about: A section's reading for each roll that has this result.
    given: {section: column of reading, result: play_result}
    is: (section[n] for n in rolls(section) where section[n].result is result)
  belongs_on_offense:
    given: {row: reading}
    is: row.result in (assist, pass_to) or row.ft_good or row.threes is not none or count(row.ft with row.off_foul) > 0
  assists_stay_in_their_row:
    given: {section: column of reading}
    is: not (any n in rolls(section) where count(section[n].assisted without band(section, n)) > 0)

set:
  player_card.games: {printed: G}
  player_card.starts: {printed: GS}
  player_card.minutes: {printed: MP}
