format: 1
title: X-12 may injure one of the shooting team
about: The Injury Chart is in base/charts/injury-chart.yaml.
for: strat
source: Injuries

state:
  injury: {per: player, type: injury_length or none}

values:
  injury_on:
    about: The white total that, with a black X, sends play to the Injury Chart.
    gives: range
    is: 12
  hurt:
    given: {player: player}
    is: player is player.team.hurt_player

plays:
  injure:
    given: {player: player}
    do:
      - player.team.hurt_player = player
      - player.injury = roll injury_length_chart
      - if player.injury is more_games: player.games_to_miss = roll games_missed
      - say: "{player} is hurt, and play goes on around him."

  help_off:
    given: {team: side}
    do:
      - let player = team.hurt_player
      - if player is not none:
          - team.hurt_player = none
          - if player.games_to_miss > 0:
              - say: "{player} is helped off, and will miss this game and {player.games_to_miss} more."
          - else:
              - say: "{player} is helped off, and will miss {player.injury}."
          - put_out(player)

reactions:
  possible_injury:
    about: A team has only one player hurt at a time, which is our ruling.
    on: shot_rolled
    when: dice.black is X and dice.whites in injury_on and offense.hurt_player is none
    do:
      - let spot = roll injury_chart
      - if spot is not none: injure(offense[spot])
  injury_timeout:
    about: By our ruling it cannot be put off, and a team with none left gets the stoppage free.
    before: next_play
    when: offense.hurt_player is not none and not clock_expired
    do:
      - if timeouts_left(offense) > 0: take_timeout(offense)
      - else: help_off(offense)
  off_at_a_timeout:
    on: timeout_called
    when: team is offense
    do: help_off(team)
  injuries_between_periods:
    source: ours
    on: period_started
    do:
      - for team in both_teams:
          - if team.hurt_player is not none and team.hurt_player.injury is this_period: team.hurt_player = none
          - help_off(team)
          - for p in team.roster where p.injury is this_period:
              - p.injury = none
              - p.out = p.pf >= foul_limit

modifiers:
  hurt_defense_column:
    changes: defense_reading
    when: defender.hurt
    to: free_basket
  hurt_x_column:
    changes: x_column_reading
    when: defender.hurt
    to: free_basket
  hurt_man_never_blocks:
    source: ours
    changes: block_rating
    when: player.hurt
    to: 0
  hurt_man_never_rebounds:
    source: ours
    changes: defensive_rating
    when: player.hurt
    to: 0
  hurt_man_never_crashes:
    source: ours
    changes: crash_rating
    when: player.hurt
    to: 0
  teammate_covers_for_hurt_man:
    about: His steals and fouls go to the teammate on his left.
    source: ours
    changes: acting_defender
    when: defender.hurt
    to: defender.team[left_of[defender.slot]]
  hurt_man_never_double_teams:
    source: ours
    changes: may_double_team
    when: defender.hurt
    to: false
  no_fastbreak_a_man_short:
    about: This matters only with no cards left, when no timeout has taken him off.
    source: ours
    changes: can_run
    when: offense.hurt_player is not none
    to: false

replace:
  plays:
    find_passer:
      source: ours
      do:
        - let passer = original(shooter)
        - give none if passer is offense.hurt_player else passer

    offer_substitution:
      - if team.hurt_player is none: original(team)

    read_rebound:
      - let attacker = offense[reading.spot]
      - let opposite = defense[reading.spot]
      - cases:
          team_rebound: {if: "reading.kind in (defending_team, shooting_team)", do: original(reading)}
          both_hurt: {if: attacker.hurt and opposite.hurt, do: award_rebound(defense.stand_in)}
          defender_hurt: {if: opposite.hurt, do: award_rebound(attacker)}
          attacker_hurt: {if: attacker.hurt and reading.kind is contest, do: award_rebound(opposite)}
          otherwise: original(reading)
