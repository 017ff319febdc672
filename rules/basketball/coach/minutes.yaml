format: 1
about: How the automatic coach shares out minutes before a game.
source: ours

state:
  share:
    about: The part of the game that the coach means this player to play.
    per: player

values:
  minutes_for_a_starter: 34
  minutes_for_a_reserve: 14
  usual_minutes:
    about: With no minutes on the cards, the first five listed get most of them.
    given: {player: player}
    is: >
      player.minutes
      otherwise (minutes_for_a_starter if place_in(player.team.roster, player) <= lineup_size else minutes_for_a_reserve)
  planned_minutes:
    given: {player: player}
    is: max(0, usual_minutes(player) + player.leeway)
  minutes_scale:
    about: Everyone plays longer when those available do not add up to a whole game.
    given: {usual: number, needed: number}
    is: max(1, needed / max(1, usual))

  usual_starters:
    given: {team: side}
    is: take(ranked p in eligible(team) by p.starts then usual_minutes(p), lineup_size)

plays:
  plan_minutes:
    about: The regulars get their real minutes, until there are none left to give.
    given: {team: side}
    do:
      - let whole_game = regulation_seconds / 60
      - let left = lineup_size * whole_game
      - let scale = minutes_scale(total(planned_minutes(p) for p in eligible(team)), left)
      - let starters = usual_starters(team)
      - let regulars_first = ranked p in eligible(team)
        preferring those where p in starters then highest p.games * usual_minutes(p)
      - for p in regulars_first:
          - p.share = min(planned_minutes(p) * scale, whole_game, left) / whole_game
          - left -= p.share * whole_game
