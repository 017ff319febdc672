format: 1
about: When the Rare Play Boards are read. The boards are in charts/rare-plays.yaml.
source: Rare Play Boards

plays:
  rare_play:
    about: Unless the entry says otherwise, the ball handler keeps the ball and throws again.
    do:
      - announce rare_play_came_up
      - depending on: quarter
        cases:
          1: roll first_quarter_board
          2: roll second_quarter_board
          3: roll third_quarter_board
          otherwise: roll fourth_quarter_board
      - if clock_expired and loose_ball is none:
          - say: Time runs out.

events:
  rare_play_came_up:
