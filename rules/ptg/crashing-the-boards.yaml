format: 1
source: Rebounding, Crashing the Boards

state:
  crashing:
    about: It stands through the other team's next possession, whose fast break it helps.
    per: side
    start: false

values:
  crash_foul_on:
    about: The red numbers that make a rebound a loose-ball foul on the crashing team.
    is: 1, 6

decisions:
  crash_boards:
    given: {team: side}
    asks: team
    question: Crash the boards this possession?
    when: not clock_expired
    auto: worth_crashing(team)

reactions:
  declare_crash:
    on: possession_started
    do:
      - offense.crashing = crash_boards(offense)
      - if offense.crashing:
          - say: "{offense.id} send everyone to the boards."

modifiers:
  crashing_rebounders:
    changes: offensive_rebounding
    when: offense.crashing
    to: min(4, it + 1)
  break_against_crashers:
    about: The rebounder's Pass range gains the number above it.
    changes: handling_result
    when: phase is breaking and gained_by is rebound and defense.crashing and sum == player.BH.Pass.rolls.highest + 1
    to: pass
