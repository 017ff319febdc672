format: 1
about: >
  Our own three team defense cards, read on a black D. They are not the publisher's: type the real ones in
  over these. The Inside Man on 7 comes from the Expert Rules, and Offensive Foul on 9 and 11 from a fan's account.
source: ours

layouts:
  team_defense_card:
    fields:
      Outside: shooting_column
      Penetration: shooting_column
      Inside: shooting_column
      Fastbreak: shooting_column
      Three: shooting_column

charts:
  team_defense_cards:
    called: team defense card
    paper: Team defense
    over: defense_style
    gives: team_defense_card
    quiet: true
    rows:
      normal:
        Outside: X 4-6, 10 | O 8
        Penetration: X 2-5 | O 8 | F(2) 6 | Inside Man 7 | Offensive Foul 9, 11
        Inside: X 2-5 | O 8 | F(2) 6 | Inside Man 7 | Offensive Foul 9, 11
        Fastbreak: X 5-8 | F(2) 4 | Offensive Foul 11
        Three: X 5-6, 10 | O 8
      close:
        Outside: X 5-6, 10 | O 8
        Penetration: X 2-5, 10 | O 8 | F(2) 6 | Inside Man 7 | Offensive Foul 9, 11
        Inside: X 2-5, 10 | O 8 | F(2) 6 | Inside Man 7 | Offensive Foul 9, 11
        Fastbreak: X 5-8 | F(2) 4 | Offensive Foul 11
        Three: X 4-5 | O 8
      sag:
        Outside: X 2-6, 10 | O 8
        Penetration: X 2-3, 5 | O 8 | F(2) 6 | Inside Man 7 | Offensive Foul 9, 11
        Inside: X 2-3, 5 | O 8 | F(2) 6 | Inside Man 7 | Offensive Foul 9, 11
        Fastbreak: X 5-8 | F(2) 4 | Offensive Foul 11
        Three: X 2-6, 10 | O 8
