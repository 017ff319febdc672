format: 1
about: What every game's cards may say, mostly for the automatic coach.
source: ours

labels:
  listed_position:
    about: PG is point guard, SG shooting guard, SF small forward, PF power forward and C center.
    are: [PG, G, SG, SF, F, PF, C]

charts:
  position_size:
    over: listed_position
    rows:
      PG: 1
      G: 1.5
      SG: 2
      SF: 3
      F: 3.5
      PF: 4
      C: 5

layouts:
  player_card:
    fields:
      position:
        about: One or more, as in PF/C. The first is the one he plays most.
        type: list of listed_position
        default: F
        quiet: true
        paper: heading
      games:
        about: Games that he played in the real season.
        type: number
        limits: 0 to 200
        default: 1
        quiet: true
        paper: foot
      starts:
        about: Games that he started.
        type: number
        limits: 0 to 200
        default: 0
        quiet: true
        paper: foot
      minutes:
        about: Minutes a game.
        type: number or none
        limits: 0 to 300
        scale: this season's average of minutes a game
        mistaken_for:
          name: minutes_played
          because: >
            `minutes` is the season's average, from the card, and stays the same all game. For his minutes so far,
            write `minutes_played`. If you do mean the average, say `average` in the rule's title.
          unless_it_says: [
            average, averaging, averaged, season, mpg, minutes a game, minutes per game, minutes a night, usual, usually,
            normally, carded, reserve, bench player, benchwarmer, role player, warm_up, starting_lineup, draft, recipe, figures
          ]
        quiet: true
        paper: foot
      leeway:
        paper: none
        about: Minutes that the automatic coach plans beyond those, since foul trouble and routs take some back.
        type: number
        limits: -20 to 20
        default: 0
        quiet: true
      size:
        about: From 1 for a point guard to 5 for a center.
        type: number
        is: position_size[first p in position otherwise F]
        quiet: true
  team_card:
    fields:
      season:
        about: The season that the cards are of.
        type: text
        default: ""
        quiet: true
        paper: heading
      games:
        about: Games that the team played in the real season.
        type: number
        limits: 1 to 200
        default: 1
        quiet: true
        paper: foot
    checks:
      minutes_are_a_games:
        holds: not (any p in players where (p.minutes otherwise 0) > 75)
        else: >
          {joined((p.name for p in players where (p.minutes otherwise 0) > 75), ', ')} would play over 75 minutes.
          Give minutes a game, and not a season's.
        warning: true
