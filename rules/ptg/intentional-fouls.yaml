format: 1
source: Intentional Fouls

state:
  intentional_fouls:
    about: Intentional fouls since the last throw. Every second one costs a tick.
    per: game
    resets: [thrown, break_started, period_started]
  foul_was_offered:
    about: The defense has one chance to foul on purpose before each throw.
    per: game
    start: false
    resets: [possession_started, thrown, offensive_rebound]

decisions:
  foul_on_purpose:
    given: {team: side}
    asks: team
    question: "Foul {handler} on purpose?"
    when: not clock_expired
    auto: must_foul(team)

plays:
  intentional_foul:
    about: Short of the penalty the ball is inbounded again, and the defense may foul again.
    do:
      - foul_was_offered = true
      - repeat:
          - intentional_fouls += 1
          - if intentional_fouls mod 2 == 0: spend_time(tick)
          - common_foul(defender_of(handler), handler, 'Intentional foul')
          - if loose_ball is not none or not foul_on_purpose(defense): end intentional_foul
