format: 1
about: Fewer fouls, at the price of easy baskets. A whole team plays safe by its plan in strategies.yaml.
source: Coaching Strategies

state:
  told_to_play_safe: {per: player, start: false}
  forced_to_play_safe: {per: player, start: false, resets: foul_trouble_lapsed}
  period_fouls: {per: player, resets: period_started}

values:
  plays_safe:
    given: {player: player}
    is: player.forced_to_play_safe or player.told_to_play_safe or player.team.defense_plan is playing_safe
  fouls_to_play_safe:
    about: With this many in a single quarter, he has no choice.
    is: 3
  must_play_safe:
    given: {player: player}
    is: player.period_fouls >= fouls_to_play_safe
  foul_trouble_lapses:
    about: Whether the period now starting frees those who were forced to play safe.
    is: second_half_start or overtime

decisions:
  play_safe:
    about: Asked after each of a player's fouls and, if the answer was yes, again each period.
    given: {player: player}
    asks: player.team
    question: "Should {player} play safe?"
    when: has_coach(player.team) and not player.out
    auto: false

modifiers:
  safe_defender_is_not_read:
    changes: section_to_read
    when: it is defense_section and plays_safe(defender) and not fouling_on_purpose
    to: offense_section
  safe_defender_gives_way:
    about: These rows have no assist range, so the basket is unassisted.
    changes: row_result
    after: intentional_foul_takes_over
    when: it in (foul_while_shooting, block) and plays_safe(defender)
    to: basket
  safe_players_lose_challenges:
    about: Between two safe players, the rebound is the defense's.
    changes: offense_wins_challenge
    when: plays_safe(offense_player) or plays_safe(defense_player)
    to: not plays_safe(offense_player)

reactions:
  turnover_becomes_basket:
    before: turnover_result
    when: plays_safe(defender) and not fouling_on_purpose
    do: make_shot(attacker, 2, shot = 'an easy layup')
  count_fouls_for_playing_safe:
    on: foul_charged
    when: not fouler.is_stand_in
    do:
      - fouler.period_fouls += 1
      - if not must_play_safe(fouler): fouler.told_to_play_safe = play_safe(fouler)
      - else if not fouler.forced_to_play_safe and fouler.pf < foul_limit: announce forced_safe(fouler)
  must_back_off:
    on: forced_safe
    do: player.forced_to_play_safe = true
  review_playing_safe:
    on: period_started
    do:
      - if foul_trouble_lapses: announce foul_trouble_lapsed
      - for p in away.roster with home.roster where p.told_to_play_safe: p.told_to_play_safe = play_safe(p)

events:
  forced_safe:
    given: {player: player}
    text: "{player} is in foul trouble, and has to play safe."
  foul_trouble_lapsed:

set:
  foul_limit:
    goes_with:
      - name: fouls_to_play_safe
        when: foul_limit <= fouls_to_play_safe
        because: >
          A player would now foul out before he has enough fouls to be made to play safe. Add
          `fouls_to_play_safe: foul_limit - 1` under `set:`.
