format: 1
about: >
  The words are ours. What the entries do is in shots.yaml, entries.yaml and rare-plays.yaml. The comments give
  each entry's color, which has no effect on play.
source: Final Play, Team Trailing by Three Points

charts:
  final_play_down_3:
    roll: red_white
    rows:
      11: {text: "Rare play: nobody is open, and the count is on.", do: five_second_count()}                # black
      12: {text: "A lovely design, and the defense is scrambling.", do: three_with_foul_check()}            # gray
      13-15: {text: "A deep catch, one dribble, and the help arrives.", do: challenged_three()}             # purple
      16: {text: "The pass goes into traffic, and the ball is loose!", do: loose_inbounds_pass()}           # gray
      21: {text: "Rare play: a whistle for a moving screen!", do: illegal_screen()}                         # black
      22: {text: "Only one player can get free, and not by much.", do: challenged_three()}                  # purple
      23-54: {text: "A clean catch behind the line, with the defense close.", do: challenged_three()}       # purple
      55: {text: "The defense smothers everything, and the horn beats the shot.", do: nothing}              # gray
      56: {text: "Rare play: the pass is tipped out in the corner.", do: tipped_out_of_bounds()}            # black
      61: {text: "The ball is in, and a defender gambles for it.", do: poke_at_the_ball()}                  # gray
      62-64: {text: "It looks open from three, but help is flying in.", do: challenged_three()}             # purple
      65: {text: "Two screens spring their best shooter!", do: double_screen()}                             # gray
      66: {text: "Rare play: the {offense.id} coach is howling for a foul.", do: coach_wants_a_foul()}      # black
