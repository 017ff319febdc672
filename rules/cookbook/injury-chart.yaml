format: 1
title: A player who is fouled may be hurt, and miss some games
for: replay
source: ours

charts:
  hard_fall:
    roll: d100
    rows: {1-97: unhurt, 98-99: shaken up, 100: sprained ankle}
reactions:
  check_the_fall:
    on: foul_called
    do:
      - let result = roll hard_fall
      - if result is not unhurt:
          - say: "{fouled} has to leave the game: {result}."
          - put_out(fouled)
      - if result is sprained ankle: fouled.games_to_miss = roll d6
examples:
  cookbook, a sprain costs a die of games:
    dice: d100 100, d6 4
    run: [let hurt = home.C, "common_foul(away.C, hurt)", expect hurt.out and hurt.games_to_miss == 4]
