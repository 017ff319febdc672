format: 1
about: >
  Our reconstructed base game: how an action card is read, and the deck as the clock. The cards themselves
  are in decks/action-deck.yaml.
source: ours

labels:
  fastbreak_action:
    are: {no_break: "-", shot: Shot, pass: Pass}
  action:
    about: Defense reads the defender's Defense column, Switch gives a choice of shot, and OPEN is an open outside shot.
    are: {shot: Shot, pass: Pass, opponent_defense: Defense, switch: Switch, open: OPEN, turnover: Turnover}
  rebound_kind:
    are: {defender: Def, contest: vs, defending_team: Def team, shooting_team: Off team}

notations:
  normal_section:
    about: >
      Who has the ball: RG and LG are the guards, RF and LF the forwards, and C the center. RG to any is a pass to any
      player, for a position shot.
    forms: "{spot: slot}< {to_any = to any}>"
  fastbreak_section:
    about: On a fast break, a Shot or a Pass, and by whom. A - is no break.
    forms: "{action: fastbreak_action}< {named: slot}>"
    fields:
      spot: {type: slot, is: named otherwise RG}
  team_section:
    about: Shot 2+ is a shot for a shooter rated 2 or more. Pass 1+ goes to a teammate rated 1 or more.
    forms: "{action: action}< {least: number}+>"
    fields:
      least: {limits: 0 to 4, default: 0}
  rebound_section:
    about: >
      Def C is a defensive rebound, starting from the center. vs C is a contest there. Def team and Off team are team
      rebounds.
    forms: "{kind: rebound_kind}< {named: slot}>"
    fields:
      spot: {type: slot, is: named otherwise C}
  action_card:
    forms: "{normal: normal_section} | {fastbreak: fastbreak_section} | {at_home: team_section} \
      | {visiting: team_section} | {passing: number} | {split: number} | {stars: number} | {target: slot} \
      | {rebound: rebound_section}< | {mark: card_mark}>"
    fields:
      passing:
        about: Find it in the passer's passing column.
        called: passing number
        roll: passing_numbers
      split:
        about: It settles blocks, assists, a Crash and who lost the ball.
        limits: 1 to 20
      stars:
        about: A position shot is from Outside if the shooter has this many stars, and otherwise a Penetration.
        limits: 1 to 5
      at_home: {called: Home}
      visiting: {called: Visitor}
      target:
        about: Who receives a pass.
      mark:
        about: >
          Swing sends the play to the Run or the Letdown chart, in favor of a team whose swing is at least that number.
          In the last five minutes, a team that is 1 to 8 behind has a swing of 5, or 12 with no three-point line.
          Crowd favors the home team on a check die of up to 4 for each point of its home edge over 3.
          For each point under, it favors the visitors. No mark counts in a game's last 24 seconds.

state:
  last_discard:
    about: The action card last flipped. What it starts as is never read, since each period opens with a cut.
    per: game
    type: action_card
    start: >
      action_card(normal_section(RG), fastbreak_section(no_break), team_section(shot), team_section(shot),
      10, 20, 1, C, rebound_section(defending_team))

values:
  seconds_per_card: 12
  cards_left:
    about: Until the end of the period.
    is: ceiling(seconds_left / seconds_per_card)

plays:
  flip_card:
    about: A period that outlasts the deck, or has no clock, goes through it again.
    gives: action_card
    do:
      - if count(action_pile) == 0: deal_deck()
      - last_discard = draw action_pile
      - announce card_flipped
      - spend_time(seconds_per_card)
      - give last_discard

  gather_deck:
    - move count(discards) from discards to action_pile
    - move count(timeout_pile) from timeout_pile to action_pile
    - move count(timeout_discards) from timeout_discards to action_pile
    - shuffle action_pile

  deal_deck:
    about: Cards that there is no time for go to the discards unseen.
    do:
      - gather_deck()
      - if clock_runs: move count(action_pile) - cards_left from action_pile to discards
      - announce deck_dealt

  cut_and_deal:
    about: The card cut to serves as the last discard until the first flip.
    do:
      - gather_deck()
      - last_discard = draw action_pile
      - deal_deck()

events:
  card_flipped:
  deck_dealt:

reactions:
  deal_for_period:
    on: period_started
    do: cut_and_deal()
  deal_for_part_of_period:
    after: warm_up
    when: seconds_left < period_seconds
    do: cut_and_deal()
