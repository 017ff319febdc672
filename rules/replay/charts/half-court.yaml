format: 1
about: Our stand-in for the publisher's own half-court charts. It is used only with +no-end-game-charts.
source: ours

charts:
  half_court_chart:
    roll: red_white
    rows:
      11-46: {text: "The ball goes to whoever is open.", do: half_court_shot(roll open_position)}
      51-66: {text: "The defense holds, and no shot goes up.", do: nothing}
  open_position:
    roll: one_die
    gives: slot
    rows: {1: PF, 2: SF, 3: C, 4: PG, 5: SG, 6: SF}

plays:
  half_court_shot:
    paper: "A final shot by {position}: a three when down 3, otherwise a two"
    given: {position: slot}
    do:
      - if lead(offense) == -3: final_shot(offense[position], 3, 0, 'a three')
      - else: final_shot(offense[position], 2, 0, 'a two')
