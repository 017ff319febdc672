format: 1
about: The boxes on a team sheet, and the cubes that start in them. The supply of cubes never runs out.
source: Placing Coaching and Adjustment Cubes

labels:
  box:
    are:
      from_turnover: FROM TURNOVER
      from_steal: FROM STEAL
      from_block: FROM BLOCK
      to_foul: TO FOUL
      to_turnover: TO TURNOVER
      to_steal: TO STEAL
      to_block: TO BLOCK
      from_foul: FROM FOUL

values:
  offensive_boxes: {gives: list of box, is: "(from_turnover, from_steal, from_block, to_foul)"}
  defensive_boxes: {gives: list of box, is: "(to_turnover, to_steal, to_block, from_foul)"}
  home_court_cubes: 3

state:
  coaching_cubes:
    per: side
    start: side.coaching_points + (home_court_cubes if side is home and not neutral else 0)
  cubes:
    about: The cubes in each adjustment box. A game that starts from a situation has only those that it lists.
    per: side
    by: box

charts:
  printed_number:
    about: The number printed in each of a team's boxes.
    given: {team: side}
    over: box
    rows:
      from_turnover: team.from_turnover
      from_steal: team.from_steal
      from_block: team.from_block
      to_foul: team.to_foul
      to_turnover: team.to_turnover
      to_steal: team.to_steal
      to_block: team.to_block
      from_foul: team.from_foul
    quiet: true

  opposite_box:
    over: box
    gives: box
    quiet: true
    rows:
      from_turnover: to_turnover
      from_steal: to_steal
      from_block: to_block
      to_foul: from_foul
      to_turnover: from_turnover
      to_steal: from_steal
      to_block: from_block
      from_foul: to_foul

decisions:
  wildcard_box:
    given: {team: side, boxes: list of box}
    asks: team
    question: Which box gets this wildcard cube?
    among: boxes
    auto: neediest_box(team, boxes)

plays:
  place_cubes:
    about: A negative number gives the other team that many cubes. The visitors place their wildcards first.
    do:
      - for team in both_teams:
          - for each_box in every box:
              - let number = printed_number(team)[each_box]
              - if number > 0: team.cubes[each_box] += number
              - else: team.opponent.cubes[opposite_box[each_box]] += -number
      - for team in both_teams:
          - place_wildcards(team, offensive_boxes, max(0, team.any_offensive) + max(0, -team.opponent.any_defensive))
          - place_wildcards(team, defensive_boxes, max(0, team.any_defensive) + max(0, -team.opponent.any_offensive))
          - announce cubes_placed(team)

  place_wildcards:
    given: {team: side, boxes: list of box, wildcards: number}
    do:
      - repeat wildcards times:
          - let chosen = wildcard_box(team, boxes)
          - team.cubes[chosen] += 1

events:
  cubes_placed:
    given: {team: side}
    text: "{team} start with {cube_count(team.coaching_cubes)} for coaching{box_contents(team)}."

reactions:
  set_up_sheets:
    after: warm_up
    when: began_at == 0
    do: place_cubes()
