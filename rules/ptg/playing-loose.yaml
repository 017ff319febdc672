format: 1
source: Foul Trouble/Playing Loose

state:
  loose: {per: player, start: false}

values:
  fouls_to_play_loose: 4
  loose_basket_on:
    about: The sums on his DEF column that become a basket.
    gives: range
    is: 7
  loose_foul_on:
    about: The only sums on which his Foul (1) stands.
    is: 2-3

decisions:
  play_loose:
    given: {player: player}
    asks: player.team
    question: "{player} has {player.pf} fouls. Play loose until he leaves the floor?"
    when: player.pf >= fouls_to_play_loose and quarter == 4 and player.playing and not player.loose
    auto: worth_protecting(player)

plays:
  offer_loose_play:
    given: {player: player}
    do:
      - if play_loose(player):
          - player.loose = true
          - say: "{player} eases off on defense, with {player.pf} fouls."

reactions:
  loose_after_foul:
    on: foul_charged
    follows: foul_out
    do: offer_loose_play(fouler)
  loose_on_entering:
    on: came_on
    do: offer_loose_play(player)
  loose_for_the_finish:
    on: [period_started, timeout_called]
    when: quarter == 4
    do:
      - for p in away.lineup with home.lineup: offer_loose_play(p)
  loose_no_longer:
    on: came_off
    do: player.loose = false

modifiers:
  loose_defense:
    changes: def_line_counts
    when: defender.loose
    to: false
  loose_gives_up_baskets:
    changes: defending_result
    after: loose_avoids_fouls
    when: defender.loose and sum in loose_basket_on
    to: basket
  loose_avoids_fouls:
    changes: defending_result
    after: tired_fouling
    when: defender.loose and it is foul_1 and sum not in loose_foul_on
    to: pass

set:
  foul_limit:
    goes_with:
      - name: fouls_to_play_loose
        when: foul_limit <= fouls_to_play_loose
        because: >
          A player would now foul out before he has enough fouls to play loose. Add
          `fouls_to_play_loose: foul_limit - 2` under `set:`.
