format: 1
about: Which cards are of one traded player, and which of his teams he is with. A name alone does not tell.
source: ours

notations:
  team_stay:
    forms: ["{name: text} ({turn: number} of {turns: number})"]
    like: [Mikal Bridges (1 of 2)]
    fields:
      turn: {limits: 1 to 30}
      turns: {limits: 1 to 30}

layouts:
  team_card:
    fields:
      stays:
        about: >
          For each traded player, which of his teams this was, and how many he had. `(1 of 1)` says that he is not
          his namesake on another team.
        type: list of team_stay
        default: ""
        quiet: true
        paper: none
    checks:
      stays_are_possible:
        holds: not (any stay in stays where stay.turn > stay.turns)
        else: A stay cannot come after a player's last. Write the first of two teams as `(1 of 2)`.
        field: stays

state:
  stays_to_come:
    about: For a traded player, how many teams a season or a league gives him after this one. Below 0, the cards say.
    per: player
    start: -1
  traded_away:
    about: The automatic coach does not use him, though a person may.
    per: player
    start: false

values:
  coach_uses_final_roster:
    about: Whether the automatic coach fields a team as it ended its season.
    is: not in_a_season
  listed_stay:
    given: {player: player}
    gives: team_stay or none
    is: first stay in player.team.stays where stay.name == player.name and not player.team.drafted otherwise none
  listed_turn:
    about: Which of his teams this was, or 0 if the cards do not say.
    given: {player: player}
    where:
      stay: listed_stay(player)
    is: stay.turn if stay is not none else 0
  listed_turns:
    about: How many teams he had, or 0 if the cards do not say.
    given: {player: player}
    where:
      stay: listed_stay(player)
    is: stay.turns if stay is not none else 0
  later_teams:
    given: {player: player}
    is: player.stays_to_come if player.stays_to_come >= 0 else listed_turns(player) - listed_turn(player)
  is_same_player:
    about: Whether two cards with one name can be of one man. Where no stay is listed, his position and his games tell.
    given: {player: player, other: player}
    cases:
      another_season: {if: player.team.season != other.team.season, is: false}
      listed: {if: listed_turns(player) + listed_turns(other) > 0, is: listed_turns(player) == listed_turns(other)}
      otherwise: abs(player.size - other.size) <= 1 and real_games_share(player) + real_games_share(other) <= 1.04
  is_ordered_to_play:
    given: {player: player}
    is: player.ordered_to_start or (player.ordered_minutes otherwise 0) > 0

events:
  changed_sides:
    given: {player: player}
    text: "{player} has a card with both teams, and is with {player.team.id} for this game."

plays:
  choose_a_side:
    about: He is with the later team, unless the season has not yet brought him there or the earlier has called on him.
    given: {earlier: player, later: player}
    do:
      - let not_yet = later.team.games_gone < later.games_before_joining or is_ordered_to_play(earlier)
      - if not_yet and is_ordered_to_play(later): end choose_a_side
      - if not_yet: later.out = true
      - else: earlier.out = true
      - if later.team.games_scheduled == 0: announce changed_sides(earlier if not_yet else later)

reactions:
  take_one_side:
    before: warm_up
    do:
      - for p in away.roster with home.roster where later_teams(p) > 0:
          - for other in p.team.opponent.roster where other.name == p.name and not p.out and not other.out:
              - if later_teams(other) < later_teams(p) and is_same_player(p, other): choose_a_side(p, other)
  pass_over_the_traded:
    before: warm_up
    when: coach_uses_final_roster
    do:
      - for p in away.roster with home.roster where later_teams(p) > 0 and not is_ordered_to_play(p): p.traded_away = true
