format: 1
title: A player in foul trouble may give up a basket to avoid an F(2)
for: strat
source: Playing Safe

decisions:
  play_safe:
    about: The book does not say what foul trouble is, so this uses the kit's rule of thumb.
    given: {player: player}
    asks: player.team
    question: "{player} has {player.pf} fouls. Play safe?"
    when: in_foul_trouble(player) and player.pf < foul_limit
    auto: player.pf == foul_limit - 1 and closing_time and not final_two_minutes

plays:
  offer_safe_play:
    given: {player: player}
    do:
      - let was_safe = player.plays_safe
      - player.plays_safe = play_safe(player)
      - if player.plays_safe and not was_safe:
          - say: "{player} plays it safe, with {player.pf} fouls."

reactions:
  safe_after_foul:
    on: foul_charged
    do: offer_safe_play(fouler)
  safe_in_set_up:
    before: set_up
    do:
      - for p in team.lineup where p.pf > 0: offer_safe_play(p)

replace:
  plays:
    foul_shooter:
      - if result is foul and fouler.plays_safe:
          - say: "{fouler} will not risk the foul."
          - make_shot(shooter, points_for(kind), none, shot_words(shooter, kind))
      - else: original(fouler, shooter, kind, result)

set:
  at_the_table:
    decisions: {play_safe: advised}
    ask_when: {play_safe: player.pf == foul_limit - 1 and not player.plays_safe}
