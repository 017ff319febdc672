format: 1
about: "A team file that says `drafted: yes` is held to a draft league's roster."
source: PTG Basketball Draft Leagues

values:
  drafted_guards: 5
  drafted_forwards: 5
  drafted_centers: 2
  count_at:
    about: How many cards have one of these as their first position.
    given: {cards: list of player_card, positions: list of listed_position}
    is: count(each card in cards where (first p in card.position otherwise F) in positions)

layouts:
  team_card:
    fields:
      drafted: {type: flag, default: no, quiet: true}
    checks:
      drafted_roster:
        holds: >
          not drafted or (count_at(players, (PG, G, SG)) == drafted_guards
          and count_at(players, (SF, F, PF)) == drafted_forwards and count_at(players, C) == drafted_centers)
        else: >
          A drafted team has {drafted_guards} guards, {drafted_forwards} forwards and {drafted_centers} centers.
          This has {count_at(players, (PG, G, SG))}, {count_at(players, (SF, F, PF))} and {count_at(players, C)}.
        field: drafted
