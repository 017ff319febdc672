format: 1
about: Our own Buzzer Beater charts. The rule book calls for them and does not print them.
source: ours

charts:
  buzzer_beater_down_1_or_2:
    about: Also for a tied game.
    roll: 2d6_and_d8
    rows:
      3:
        text: "The lob goes up for {offense.C}!"
        do: alley_oop(offense.C)
      4-5:
        text: "{defense.SF} reads the inbounds pass."
        do: steal_ball(defense.SF, offense.PF)
      6-7:
        text: "A back screen frees {offense.SF} under the basket."
        do: open_two(offense.SF)
      8-9:
        text: "The first option is covered, and the ball finds whoever is open."
        do: two_unless_tied(roll possession_chart)
      10-12:
        text: "They clear out one side of the floor."
        do: two_unless_tied(last_shooter(2))
      13-14:
        text: "The play works just as it was drawn."
        do: open_two(last_shooter(2))
      15-16:
        text: "A screen at the top of the key makes some room."
        do: three_unless_down_two(last_shooter(3))
      17:
        text: "{offense.PG} turns the corner and draws contact."
        do: fouled_shot(offense.PG, defense.PG)
      18-19:
        text: "Nobody can get open."
        do: turn_over(offense.stand_in, 'five seconds')
      20:
        text: "A broken play, and a prayer from {offense.SG}!"
        do: sure_three(offense.SG)

  buzzer_beater_down_3:
    roll: 2d6_and_d8
    rows:
      3:
        text: "Off balance, off the glass!"
        do: sure_three(last_shooter(3))
      4-5:
        text: "{defense.SG} jumps the passing lane."
        do: steal_ball(defense.SG, offense.PF)
      6-7:
        text: "The defense fouls before a shot can go up."
        do: common_foul(defense.PG, offense.PG)
      8-9:
        text: "The shooters are smothered, and the ball finds whoever is open."
        do: deep_shot(roll possession_chart)
      10-13:
        text: "A double screen gives them a clean look."
        do: play_for_three(last_shooter(3 if three_point_line else 2))
      14-16:
        text: "The catch is a long way out, with a hand in the face."
        do: deep_shot(last_shooter(3), forced)
      17:
        text: "{defense.SG} bites on the fake."
        do: shooting_foul(defense.SG, offense.SG, 3 if three_point_line else 2, good = false)
      18-19:
        text: "The pass is tipped, and the horn goes before anyone can shoot."
        do: nothing
      20:
        text: "A pass across the court, and not a defender in sight!"
        do: sure_three(last_shooter(3))
