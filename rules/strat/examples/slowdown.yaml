format: 1
about: Slowdown Offense.

examples:
  at two minutes a slowdown flips one card and takes a Replay:
    covers: [slowdown-window, slowdown-flip, slowdown-else-replay]
    given: {period: 4, seconds_left: 120, d20: 10}
    dice: action_pile 3
    answers: {slow_down: true}
    run: next_play()
    expect: [replays == 1, home.RG.tov == 0, home.score == 0, seconds_left == 108]

  it is allowed in overtime:
    covers: [slowdown-window]
    given: {period: 5, seconds_left: 60, d20: 10}
    dice: action_pile 51
    answers: {slow_down: true}
    run: next_play()
    expect: [replays == 1, home.RG.tov == 0, home.score == 0]

  there is none a card earlier:
    covers: [slowdown-window]
    given: {period: 4, seconds_left: 132}
    dice: action_pile 60
    never_asks: [slow_down]
    run: next_play()

  there is none in the third period:
    covers: [slowdown-window]
    given: {period: 3, seconds_left: 60}
    dice: action_pile 60
    never_asks: [slow_down]
    run: next_play()

  there is none after a Replay:
    covers: [slowdown-window]
    given: {period: 4, seconds_left: 60, replays: 1}
    dice: action_pile 60
    never_asks: [slow_down]
    run: next_play()

  the home team reads HOME:
    covers: [slowdown-flip]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 59
    answers: {slow_down: true}
    run: next_play()
    expect: [replays == 1, home.RG.tov == 0, home.score == 0]

  the visitors read VISITOR, and its Turnover stands:
    covers: [slowdown-flip, slowdown-turnover]
    given: {period: 4, seconds_left: 96, d20: 10, offense: away}
    dice: action_pile 59
    answers: {slow_down: true}
    run: next_play()
    expect: [away.RG.tov == 1]

  a Steal on the Defense column stands:
    covers: [slowdown-opponent-defense]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 38, check_die 3
    answers: {slow_down: true}
    run: next_play()
    expect: [away.RG.stl == 1, home.RG.tov == 1]

  an F(1) on the Defense column stands:
    covers: [slowdown-opponent-defense]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 38, check_die 4
    answers: {slow_down: true}
    run: next_play()
    expect: [away.RG.pf == 1, replays == 0]

  a T on the Defense column stands:
    covers: [slowdown-opponent-defense]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 38, check_die 10
    answers: {slow_down: true}
    run: next_play()
    expect: [away.RG.stl == 0, home.RG.tov == 1]

  a shot on the Defense column is ignored:
    covers: [slowdown-else-replay]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 38, check_die 19
    answers: {slow_down: true}
    run: next_play()
    expect: [replays == 1, home.RG.tov == 0, home.score == 0]

  Stolen on the passing column stands:
    covers: [slowdown-pass]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 36
    answers: {slow_down: true}
    run: next_play()
    expect: [away.RG.stl == 1, home.RG.tov == 1]

  T on the passing column stands:
    covers: [slowdown-pass]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 37
    answers: {slow_down: true}
    run: next_play()
    expect: [away.RG.stl == 0, home.RG.tov == 1]

  a Dazzler is ignored:
    covers: [slowdown-else-replay]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 22
    answers: {slow_down: true}
    run: next_play()
    expect: [replays == 1, home.RG.tov == 0, home.score == 0]

  an intentional foul comes first:
    covers: [slowdown-yields-to-foul]
    given: {period: 4, seconds_left: 96, d20: 10}
    answers: {foul_on_purpose: true}
    never_asks: [slow_down]
    run: next_play()
    expect: [away.RG.pf == 1]

  a team may slow down instead of running:
    covers: [slowdown-from-fastbreak]
    given: {period: 4, seconds_left: 96, d20: 10, gained_by: rebound, ball_winner: home.C}
    dice: action_pile 4, action_pile 3
    answers: {slow_down: true}
    never_asks: [run_fast_break]
    run:
      - last_discard = draw action_pile
      - plays_run = 1
      - expect can_run
      - plays_run = 0
      - next_play()
    expect: [replays == 1]

  the player in Normal control has the ball in a slowdown:
    covers: [slowdown-turnover]
    given: {period: 4, seconds_left: 96, d20: 10}
    dice: action_pile 11, action_pile 60
    answers: {slow_down: true}
    run:
      - last_discard = draw action_pile
      - next_play()
    expect: [home.RF.tov == 1, home.RG.tov == 0]

  with no card left there is nothing to slow down:
    given: {period: 4, seconds_left: 0, home.score: 4, d20: 10}
    never_asks: [slow_down]
    run: next_play()
