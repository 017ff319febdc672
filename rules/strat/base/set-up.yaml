format: 1
about: >
  Our reconstructed base game: placement, the team defense card, matchups, the inside man and the double-team.
  A coach sets them all whenever he looks at his lineup, even if he keeps the same five.
source: ours

labels:
  defense_style:
    are: {normal: Normal, close: Close, sag: Sag}

state:
  placed_inside: {per: player, start: player.Spots.stars == 0}
  defense_card:
    about: Which team defense card is in use.
    per: side
    type: defense_style
    start: normal
  inside_spot:
    about: The position of the defensive inside man.
    per: side
    type: slot
    start: C
  guard_of:
    about: For each opposing position, the position that guards it. None means the same one.
    per: side
    by: slot
    type: slot or none
  double_target: {per: side, type: player or none}
  second_defender: {per: side, type: player or none}

values:
  guarded_by_inside_man:
    given: {shooter: player}
    is: shot_defender(shooter).slot is defense.inside_spot
  may_double_team:
    given: {defender: player}
    is: true
  double_team_holds:
    about: It lapses when either man leaves the floor or may no longer take part. There is none on a fastbreak.
    where:
      marked: defense.double_target
      helper: defense.second_defender
    is: >
      marked is not none and helper is not none and marked.playing and helper.playing and look is not on_the_break
      and defender_of(marked) is not helper and may_double_team(defender_of(marked)) and may_double_team(helper)
  double_teamed:
    given: {shooter: player}
    is: shooter is defense.double_target and double_team_holds
  left_unguarded:
    given: {shooter: player}
    is: defense.second_defender is not none and defender_of(shooter) is defense.second_defender and double_team_holds
  possible_helpers:
    given: {marked: player}
    is: each p in marked.team.opponent.lineup where p is not defender_of(marked) and may_double_team(p)

decisions:
  place_inside:
    given: {player: player}
    asks: player.team
    question: "Place {player} Inside?"
    when: player.Spots.inside and player.Spots.stars > 0
    auto: player.slot in (LF, C)
  team_defense:
    given: {team: side}
    asks: team
    question: Which team defense card?
    among: every defense_style
    auto: normal
  choose_inside_man:
    given: {team: side}
    asks: team
    question: Who is the inside man?
    among: team.lineup
    auto: team.C
  cross_match:
    given: {team: side}
    asks: team
    question: Guard anyone out of position?
    auto: false
  matchups:
    given: {team: side}
    asks: team
    question: Who guards each opposing position?
    among: team.lineup
    one_per_slot: true
    auto: team.lineup
  double_team:
    given: {team: side}
    asks: team
    question: Double-team anyone?
    among: team.opponent.lineup
    may_pass: true
    auto: none
  choose_second_defender:
    given: {marked: player}
    asks: marked.team.opponent
    question: "Who leaves his man to help on {marked}?"
    when: may_double_team(defender_of(marked)) and count(possible_helpers(marked)) > 0
    among: possible_helpers(marked)
    may_pass: true
    auto: best p in possible_helpers(marked) preferring lowest marked.team[p.slot].shots

plays:
  set_up:
    given: {team: side}
    do:
      - for p in team.lineup: p.placed_inside = p.Spots.stars == 0 or place_inside(p)
      - team.defense_card = team_defense(team)
      - team.inside_spot = choose_inside_man(team).slot
      - set_matchups(team)
      - set_double_team(team)

  set_matchups:
    given: {team: side}
    do:
      - if cross_match(team):
          - let guards = matchups(team)
          - for spot in every slot: team.guard_of[spot] = guards[place_in(every slot, spot)].slot
      - else:
          - for spot in every slot: team.guard_of[spot] = none

  set_double_team:
    given: {team: side}
    do:
      - let marked = double_team(team)
      - team.double_target = marked
      - team.second_defender = none if marked is none else choose_second_defender(marked)
      - if team.second_defender is not none:
          - say: "{team.id} double-team {marked} with {team.second_defender}."

modifiers:
  defensive_matchups:
    changes: defender_of
    when: it.team.guard_of[player.slot] is not none
    to: it.team[it.team.guard_of[player.slot] otherwise player.slot]

reactions:
  set_up_starters:
    after: warm_up
    do:
      - for team in both_teams: set_up(team)
  set_up_new_lineup:
    after: change_lineup
    do: set_up(team)
