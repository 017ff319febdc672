format: 1
about: Our stand-in for the publisher's Down by 4 chart.
source: ours

charts:
  down_by_4_chart:
    roll: red_white
    rows:
      11: {text: "Down four, they let it fly, and there is a whistle!", do: four_point_chance(long_shooter)}
      12-66: {text: "Down four, they cannot find a miracle.", do: nothing}

plays:
  four_point_chance:
    paper: Three points for {shooter}, and a free throw
    given: {shooter: player}
    do: shooting_foul(defender_of(shooter), shooter, 3, good = true)
