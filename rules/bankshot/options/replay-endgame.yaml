format: 1
title: Replay Basketball's End Game Charts settle a last possession, in place of the Heave
about: The charts are in the kit `replay-endgame`. This file works out the ratings that they read from a Bank Shot card.
for: bankshot
source: ours
uses: [replay-endgame]

reactions:
  end_game_charts:
    about: The ball has changed hands, and the Action deck has nothing more to settle.
    before: start_possession
    when: turned_card is none and not rare_play_due and technical_due is none and call_final_play(offense)
    do: final_play()

set:
  losing_team_gains_cards:
    when: lead(team) < 0 and not clock_expired

charts:
  replay_slot:
    over: replay_position
    gives: slot
    quiet: true
    rows: {PG: G1, SG: G2, SF: F2, PF: F1, C: C}

values:
  rolls_with:
    about: How many of a section's hundred rolls have one of these results.
    given: {section: column of reading, results: list of play_result}
    is: total(count(readings_of(section, result)) for result in results)
  shots_made_share:
    about: About half of his plays are read on a defender's card, where about half of the shots go in.
    given: {player: player}
    where:
      own: ratio(rolls_with(player.OFFENSE, (basket, assist)), rolls_with(player.OFFENSE, (basket, assist, missed)))
    is: (own + 0.48) / 2

  replay_2PT:
    where:
      good: shots_made_share(player) * (1 - share_of_threes(player.basket_threes))
      bad: (1 - shots_made_share(player)) * (1 - share_of_threes(player.missed_threes))
    is: rating_with(36 * steadied(good, good + bad, 0.5, 0.2))
  replay_3PT:
    where:
      good: shots_made_share(player) * share_of_threes(player.basket_threes)
      bad: (1 - shots_made_share(player)) * share_of_threes(player.missed_threes)
    is: rating_with(36 * steadied(good, good + bad, 0, 0.02))
  replay_FT: rating_with(36 * free_throw_chance(player))
  replay_column_2: 1 to clamp(round(chances_in(player.replay_2PT) / 6 + 0.3), 1, 5)
  replay_go_to:
    about: The three dressed players with the highest Scoring, weighed by their minutes. A team player card is a 1.
    where:
      place: place_in(ranked p in dressed(player.team) by p.scoring * usual_minutes(p), player)
    is: 1 if player.is_stand_in else place if place in 1-3 else none
  replay_jump:
    about: 1 up to 6-2, and one more for every three inches.
    is: 3 if player.height is none else clamp(floor(player.height.in_inches / 3) - 23, 1, 5)
  replay_ballhandling: clamp(6 - round(rolls_with(player.OFFENSE, turnover) / 6), 3, 5)
  replay_column_1:
    where:
      allowed: ratio(rolls_with(player.DEFENSE, basket), rolls_with(player.DEFENSE, (basket, missed, block)))
    is: clamp(3 + round((allowed - 0.44) / 0.08), 1, 5)
  replay_column_4: clamp(6 - round(rolls_with(player.DEFENSE, turnover) / 6), 3, 5)
  replay_column_6: clamp(6 - round(rolls_with(player.DEFENSE, (foul, foul_while_shooting)) / 5), 2, 4)

  # These are an ordinary team's ratings, the same for every team.
  replay_three_defense: 0
  replay_technical: 4

examples:
  a Bank Shot card gives the ratings that the charts read:
    expect:
      - home.C.replay_2PT == 36
      - home.C.replay_3PT == 26
      - home.C.replay_FT == 53
      - home.G2.replay_go_to == 1
      - home.C.replay_go_to is none
      - home.G1.replay_jump == 1
      - home.C.replay_jump == 5

  down 1 with the deck empty, the charts' PF is F1, and the timeout adds no cards:
    given: {period: 4, seconds_left: 0, away.score: 1}
    dice: red_white 13, three_dice 4 1 1, red_white 36
    run: start_possession()
    expect: [home.F1.pts == 2, home.timeouts == 5, count(clock) == 0]
    says: The final play

  down 3, a fouled three wins it with Bank Shot's own free throw:
    given: {period: 4, seconds_left: 0, away.score: 3}
    dice: red_white 12, three_dice 1 1 1, red_white 26, one_die 6, d100 05
    run: start_possession()
    expect: home.G2.pts == 4

  a basket that ties the game ends the period, with no Heave to answer it:
    given: {period: 4, seconds_left: 0, away.score: 2, away.G1.heave: yes}
    dice: red_white 13, three_dice 4 4 1, red_white 11
    run: period()
    expect: [margin == 0, away.G1.fga == 0]
    says: End of the fourth quarter

  without a timeout there is only the Heave:
    given: {period: 4, seconds_left: 0, away.score: 1, home.timeouts: 0, home.G1.heave: yes}
    dice: d100 50
    run: possession()
    expect: home.G1.fg3a == 1
    says: a heave from half court

  a GO-TO player who fouls out does not hand on his rating:
    given: {home.G2.out: true, home.G2.appeared: true}
    expect: home.G2.replay_go_to == 1
