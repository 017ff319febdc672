format: 1
about: "Our reconstructed base game: a play, from the control section to a shot or a pass."
source: ours

state:
  plays_run:
    about: Plays in this possession, counting the one under way.
    per: game
    resets: possession_started
  control:
    about: The position that has the ball.
    per: game
    type: slot
    start: RG
  from_normal_control:
    about: Whether this play began in a Normal control section.
    per: game
    start: false
    resets: play_started
  replays:
    about: Replays since the shot clock was reset.
    per: game
    resets: [possession_started, shot_missed, shot_blocked, foul_charged]

values:
  handler: {paper: the ball handler, is: "offense[control]"}
  just_gained_ball: plays_run == 1
  reads_home_section:
    about: On neutral ground both teams read HOME in odd periods, and VISITOR in even ones.
    is: period mod 2 == 1 if neutral else offense is home
  section_of:
    about: A player whose Shooter rating is too low for the shot passes to a 1+ shooter instead.
    given: {card: action_card}
    where:
      section: card.at_home if reads_home_section else card.visiting
    is: team_section(pass, 1) if section.action is shot and handler.Shooter < section.least else section
  defense_reading:
    given: {defender: player, check: number}
    is: defender.Defense[check]
  acting_defender:
    about: Who makes the steal or the foul that a reading gives to this defender. An injury passes it to a teammate.
    given: {defender: player}
    is: defender

charts:
  left_of:
    about: The five stand in a row, RG, LG, RF, LF, C, whose ends meet.
    over: slot
    gives: slot
    quiet: true
    rows:
      RG: C
      LG: RG
      RF: LG
      LF: RF
      C: LF

plays:
  jump_ball:
    gives: side
    do: give home if roll check_die <= 10 else away

  start_possession: nothing

  next_play:
    - if elapsed >= interval_ends and not clock_expired: start_interval()
    - announce play_started
    - cases:
        intentional_foul: {if: foul_on_purpose(defense), do: intentional_foul()}
        run_out_the_clock: {if: run_out_the_clock(offense), do: dribble_out()}
        hold: {if: hold_for_last_shot(offense), do: hold_the_ball()}
        press: {if: press(defense), do: full_court_press()}
        fastbreak: {if: run_fast_break(offense), do: fastbreak_control()}
        out_of_cards: {if: clock_expired, do: end period}
        otherwise: normal_control(last_discard.normal)

  normal_control:
    given: {section: normal_section}
    do:
      - take_control(section)
      - if section.to_any: pass_to_any(flip_card())
      - else: read_card(flip_card())

  take_control:
    given: {section: normal_section}
    do:
      - control = section.spot
      - from_normal_control = true

  read_card:
    about: A mark that counts takes the place of the HOME or VISITOR section.
    given: {card: action_card}
    do:
      - let favored = side_favored_by(card.mark)
      - cases:
          run: {if: favored is offense, do: roll run_chart}
          letdown: {if: favored is defense, do: roll letdown_chart}
          otherwise: read_action(card)

  read_action:
    given: {card: action_card}
    do:
      - let section = section_of(card)
      - depending on: section.action
        cases:
          shot: position_shot(handler)
          pass: throw_pass(normal_pass, card, section.least)
          opponent_defense: face_defense(defense_reading(defender_of(handler), roll check_die))
          switch: switch_shot(handler)
          open: open_outside_shot(handler)
          turnover: turn_over(ball_loser())

  face_defense:
    paper: "As {reading} in the Defense column"
    given: {reading: play_reading}
    do:
      - depending on: reading
        cases:
          stolen: steal_ball(defender_of(handler), ball_loser())
          turnover: turn_over(ball_loser(), 'forced by {defender_of(handler)}')
          foul: common_foul(defender_of(handler), handler)
          free_basket: make_shot(handler, 2, none, 'an uncontested layup')
          open_shot: position_shot(handler, open_position)
          otherwise: position_shot(handler)

  ball_loser:
    about: Count the split off against the five Turnovers ratings, from RG to C. If it outlasts them, it is the handler.
    paper: the player found by Turnovers
    gives: player
    do: give count_off(last_discard.split, offense.lineup, (p.Turnovers for p in offense.lineup)) otherwise handler

events:
  play_started:
    adds: {plays_run: 1}
  replayed:
    about: The shot is passed up, and the offense starts again from the control section.
    given: {player: player}
    text:
      - "{player} passes up the shot, and {offense.id} reset."
      - "Nothing there for {player}, who kicks it back out."
    adds: {replays: 1}
