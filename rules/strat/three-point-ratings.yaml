format: 1
about: The rating that the three-point system reads. The card recipe uses this formula.
source: Computing 3-Pt. Shooting Ratings

values:
  three_point_rating:
    given: {threes_tried: number, shots_tried: number, has_replay: flag}
    where:
      twentieths: ratio(20 * threes_tried, shots_tried)
    cases:
      rare_shooter: {if: twentieths < 0.5 and not has_replay, is: 1}
      otherwise: min(16, ceiling(twentieths) + 1)
