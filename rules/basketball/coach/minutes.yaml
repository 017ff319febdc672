format: 1
about: How the automatic coach names his starters and shares out minutes before a game.
source: ours

state:
  share:
    about: The part of the game that the coach means this player to play.
    per: player
  first_string:
    about: Whether he is one of the coach's starters, whoever was on the floor when play began.
    per: player
    start: false
  carded_game_minutes:
    about: The length of the games in which the team's players had the minutes on their cards.
    per: side
    start: regulation_seconds / 60

values:
  squad:
    about: Those whom the coach uses. Only when he has too few does he turn to one who was traded away.
    given: {team: side}
    where:
      own: each p in eligible(team) where not p.traded_away
    cases:
      enough: {if: count(own) >= lineup_size, is: own}
      otherwise: eligible(team)

  minutes_for_a_starter: 34
  minutes_for_a_reserve: 14
  usual_minutes:
    about: With no minutes on the cards, the first five listed get most of them.
    given: {player: player}
    is: >
      player.minutes
      otherwise (minutes_for_a_starter if place_in(player.team.roster, player) <= lineup_size else minutes_for_a_reserve)

  longest_real_game: 48
  real_game_minutes:
    about: >
      Where the rules make a game shorter than the real ones, everyone's minutes shrink alike. A season's minutes
      add up to the length of its games, give or take overtime and a few who have no card.
    given: {team: side}
    where:
      by_the_rules: regulation_seconds / 60
      by_the_cards: total(real_games_share(p) * (p.minutes otherwise 0) for p in team.roster) / lineup_size
    cases:
      full_length: {if: by_the_rules >= longest_real_game, is: by_the_rules}
      cut_short: {if: by_the_cards > 1.1 * by_the_rules, is: "min(by_the_cards, longest_real_game)"}
      otherwise: by_the_rules

  proof:
    about: >
      How far the coach believes a player's minutes. Some 25 games of 82 prove them. Fewer may be those of a
      fill-in, who played long only because the regulars were out.
    given: {player: player}
    is: min(1, 0.25 + 2.5 * part_of_season_played(player))
  part_of_season_played:
    given: {player: player}
    is: real_games_share(player)
  earned_minutes:
    given: {player: player}
    is: usual_minutes(player) * proof(player)
  planned_minutes:
    given: {player: player}
    is: max(0, earned_minutes(player) + player.leeway)
  minutes_scale:
    about: Everyone plays longer when those available do not add up to a whole game.
    given: {usual: number, needed: number}
    is: max(1, needed / max(1, usual))

  start_rate:
    about: The part of his own games that he started, so that missing some does not cost him his place.
    given: {player: player}
    is: min(1, player.starts / max(1, player.games))
  claim_to_start:
    about: Starts count for more than minutes, which decide alone where no starts were kept.
    given: {player: player}
    is: (start_rate(player) * start_rate(player) + 0.001) * earned_minutes(player)
  usual_starters:
    given: {team: side}
    is: take(ranked p in squad(team) by claim_to_start(p), lineup_size)

  is_a_regular:
    about: A starter, or one who plays half the game.
    given: {player: player}
    is: player.first_string or earned_minutes(player) * 2 >= player.team.carded_game_minutes
  most_for_the_regulars:
    about: Of a team's minutes. A tenth is kept for the bench, unless the regulars are a whole rotation by themselves.
    given: {regulars: number}
    is: clamp(0.9 + 0.05 * (regulars - lineup_size - 1), 0.9, 1)
  most_for_a_reserve:
    about: Each takes under half of what is left, so that the bench tapers off, and the last takes a whole stint.
    given: {left: number}
    is: max(0.4 * left, min(left, 8))
  depth_chart:
    about: The regulars, a second guard and a second big man, and then the others.
    given: {team: side}
    where:
      order: ranked p in squad(team) by earned_minutes(p)
      guard: first p in order where not p.first_string and is_guard(p) otherwise none
      big: first p in order where not p.first_string and is_big(p) otherwise none
    is: ranked p in order by (2 if is_a_regular(p) else 1 if p is guard or p is big else 0)

modifiers:
  start_the_late_arrivals:
    about: A starter who came by a trade had only about the last quarter of the season to prove himself in.
    changes: part_of_season_played
    when: listed_turn(player) > 1
    to: it * (1 + 3 * start_rate(player) * start_rate(player))

plays:
  plan_minutes:
    about: >
      A whole roster's real minutes come to more than a game, since each player's were swollen by the others'
      absences. The regulars get theirs, and the bench shares what is left.
    given: {team: side}
    do:
      - let whole_game = real_game_minutes(team)
      - team.carded_game_minutes = whole_game
      - for p in usual_starters(team): p.first_string = true
      - let players = depth_chart(team)
      - let left = lineup_size * whole_game
      - let asked = total(planned_minutes(p) for p in players)
      - let scale = minutes_scale(asked, left)
      - let regulars = each p in players where is_a_regular(p)
      - let for_regulars = scale * total(planned_minutes(p) for p in regulars)
      - let squeeze = min(1, most_for_the_regulars(count(regulars)) * left / max(1, for_regulars))
      - let still_to_come = scale * asked
      - for p in players:
          - let own = scale * planned_minutes(p)
          - still_to_come -= own
          - let offered = own * squeeze if is_a_regular(p) else most_for_a_reserve(left)
          - let minutes = min(own, max(offered, left - still_to_come), min(left, whole_game))
          - p.share = minutes / whole_game
          - left -= minutes
