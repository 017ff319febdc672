# Breaks that no example could catch, because they change no play. By game and rule, each is given as
# test_breaks.py words it, with the reason. Any other break that survives counts against the examples.
ptg:
  forced_three_number:
    "min(9, three_number(shooter) + 1)": The white die stops at 8.
  hurried_shooter:
    "min(7, it + 1)": The blue die stops at 6.
  loose_foul_on:
    "1-3": Two dice never total 1.
  pass_mark:
    "seconds_left <= next_mark and next_mark > 1 and not overtime": The marks are multiples of 180.

legends:
  settle_meter:
    "meter = max(0, meter - spots) if meter > 1 else min(0, meter + spots)": Either way a 1 goes to 0.

bankshot:
  award_ball:
    "without loose_ball = none": The inbound or the new possession that follows clears it too.
  card_seconds:
    "round(61 / cards_per_minute)": It still rounds to 9.
  choose_player:
    "players[2].team": It is asked of two or more teammates.
  find_scorer:
    "give pick_player(listed, others) if line.high and listed in others and count(others) > 2 else listed":
      A passer has at least four possible scorers.
  one_of:
    "if count(players) == 1 or players[2].is_stand_in": A lineup is all stand-ins or has none.
  shuffle_between_periods:
    "period > 0": Before the first period, no card has been used.
  start_segment:
    "move max(0, cards) from unused to clock": The slowest two teams still leave a segment some cards.
  tag_applies:
    "round(reserve.minutes otherwise 1) > tag.over": No card sets its mark below 14 minutes.
    "round(offense.C.minutes otherwise 1) < tag.under": Every card sets its mark at 30 minutes.
  take_rebound:
    "else if count(line.put_back) > 1": The book's put-backs have six numbers or more.

strat:
  alternate_positioning_on:
    "17-21": The die stops at 20.
  even_d20:
    "d20 > 1 and d20 mod 2 == 0": 1 is odd.
  make_timeout_deck:
    "move 2 from set_aside to discards": Only one card was set aside.
  next_x_column:
    "x_column_ladder[first step in 0-6 where chance(x_column_ladder[step], outcomes(whites)) > given_up otherwise 6]":
      Step 0 gives up nothing, so it is never found.
    "x_column_ladder[first step in 1-5 where chance(x_column_ladder[step], outcomes(whites)) > given_up otherwise 6]":
      Step 6 is taken anyway when no other is found.
  replay_rolls:
    "19-21": The die stops at 20.
  safe_in_set_up:
    "for p in team.lineup where p.pf > 1": One foul is never foul trouble.

replay:
  challenged_two:
    "let shooter = read_shooter(chart_1, dice, 1)": The points only tell the coach whether the shot is a three.
  chart_shooters:
    "red in 4-7": The red die stops at 6.
  go_to_players:
    "first rating in order where rating in on_the_floor otherwise order[2]": Nobody on the floor has either rating.
  unchallenged_two:
    "final_shot(read_shooter(chart, roll three_dice, 1), 2, 0, 'an open two')":
      The points only tell the coach whether the shot is a three.
