format: 1
about: The clock. However a game keeps time, with ticks or cards or turns, it calls `spend_time`.
source: ours

state:
  seconds_left:
    about: What remains on the clock in this period or quarter.
    called: the time left in the period
    per: game
    start: period_minutes * 60
    limits: 0 to 3600
    scale: {unit: seconds, lowest: 0, highest: period_seconds}
    mistaken_for:
      - because: >
          `seconds_left` is the time left in this period, so this holds late in every period. For the end of the game,
          add `and last_period`.
        if_it_says: [of the game, in the game, clutch, crunch time, of regulation]
        unless_it_says: [period, quarter, overtime, half, halves, endgame, close_finish, game_on_the_line, elapsed]
      - name: spend_time
        because: >
          This can run the clock below 0, and nobody is credited with the minutes. Write `spend_time(seconds)`.
        if_it_says: [seconds_left -=]
  elapsed:
    about: Seconds since the opening tip.
    per: game
    scale: {unit: seconds, lowest: 0}
  began_at:
    about: What `elapsed` was when play began. It is 0 unless the game started from a situation.
    per: game
  clock_runs:
    about: When false, the period never runs out, though players still log their minutes.
    per: game
    start: true

values:
  period_seconds: (overtime_minutes if overtime else period_minutes) * 60
  regulation_seconds: regulation_periods * period_minutes * 60
  quarter_seconds: regulation_seconds / 4
  clock_expired: seconds_left <= 0 and clock_runs
  game_seconds_left:
    about: What remains of regulation, or of this overtime.
    called: the time left in the game
    scale: {unit: seconds, lowest: 0}
    is: seconds_left + max(0, regulation_periods - period) * period_minutes * 60

  quarter:
    about: The quarter of the game, 1 to 4, even when it is played in halves. Overtime counts as the fourth.
    called: the quarter
    scale: {lowest: 1, highest: 4}
    cautions:
      - if_it_has: [quarter == 4, quarter is 4, quarter >= 4, quarter > 3]
        if_it_says: [only, just, regulation, not in overtime]
        unless_it_has: [overtime, period]
        unless_it_says: [and overtime, or overtime, and in overtime, onward, or later]
        because: "`quarter` stays at 4 in overtime. To leave overtime out, add `and not overtime`."
    cases:
      in_overtime: {if: overtime, is: 4}
      in_quarters: {if: regulation_periods == 4, is: period}
      otherwise: clamp(ceiling(seconds_gone / quarter_seconds), 1 + floor(4 * (period - 1) / regulation_periods), 4)
  seconds_gone:
    about: What the period and the clock say has been played.
    scale: {unit: seconds, lowest: 0}
    where:
      periods: min(period, regulation_periods)
    is: periods * period_minutes * 60 + (period - periods) * overtime_minutes * 60 - seconds_left

  period_title:
    cases:
      first_overtime: {if: period == regulation_periods + 1, is: "'overtime'"}
      in_overtime: {if: overtime, is: "'overtime {period - regulation_periods}'"}
      in_halves: {if: regulation_periods == 2, is: "'the {ordinal[period]} half'"}
      in_quarters: {if: regulation_periods == 4, is: "'the {ordinal[period]} quarter'"}
      otherwise: "'period {period}'"
  short_period_title:
    given: {number: number}
    cases:
      first_overtime: {if: number == regulation_periods + 1, is: "'OT'"}
      in_overtime: {if: number > regulation_periods, is: "'OT{number - regulation_periods}'"}
      in_halves: {if: regulation_periods == 2, is: "'H{number}'"}
      otherwise: "'Q{number}'"

charts:
  ordinal:
    over: 1-4
    gives: text
    rows:
      1: first
      2: second
      3: third
      4: fourth

plays:
  spend_time:
    paper: "{seconds} seconds pass"
    given: {seconds: number}
    do:
      - if not clock_runs: elapsed += seconds
      - else if seconds < seconds_left:
          - elapsed += seconds
          - seconds_left -= seconds
      - else:
          - elapsed += seconds_left
          - seconds_left = 0
