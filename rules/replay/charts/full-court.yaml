format: 1
about: Our stand-in for the publisher's full-court charts, for a team that is within a shot and calls no timeout.
source: ours

charts:
  full_court_chart:
    roll: red_white
    rows:
      11-12: {text: "No timeout, and a prayer from the backcourt...", do: long_heave(good = true)}
      13-66: {text: "No timeout, and a prayer from the backcourt...", do: long_heave(good = false)}

plays:
  long_heave:
    paper: The heave {'is good' if good else 'misses'}
    given: {good: flag}
    do: settle_final_shot(long_shooter, 3 if three_point_line else 2, good, 'a heave')
