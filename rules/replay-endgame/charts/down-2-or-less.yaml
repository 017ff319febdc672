format: 1
about: >
  The words are ours. What the entries do is in shots.yaml, entries.yaml and rare-plays.yaml. The comments give
  each entry's color, which has no effect on play.
source: Final Play, Team Tied or Trailing by Two Points or Less

charts:
  final_play_down_2_or_less:
    roll: red_white
    rows:
      11: {text: "Rare play: nobody is open, and the count is on.", do: five_second_count()}                # black
      12: {text: "A look from three that is too good to refuse.", do: unchallenged_three(chart_1)}          # gray
      13-15: {text: "The play works just as it was drawn.", do: unchallenged_two(chart_1)}                  # gray
      16: {text: "They throw it up toward the rim!", do: lob_to_the_rim()}                                  # gray
      21: {text: "Rare play: a whistle for a moving screen!", do: illegal_screen()}                         # black
      22: {text: "The only free player is out beyond the arc.", do: challenged_three()}                     # purple
      23-54: {text: "A clean catch inside the arc, with the defense close.", do: challenged_two()}          # green
      55: {text: "The defense loses track of a shooter!", do: unchallenged_three(chart_2)}                  # gray
      56: {text: "Rare play: the pass is tipped over the baseline.", do: tipped_out_of_bounds()}            # black
      61: {text: "They throw it up toward the rim!", do: lob_to_the_rim()}                                  # gray
      62-64: {text: "Someone has slipped free inside the arc.", do: unchallenged_two(chart_1)}              # gray
      65: {text: "It looks open from three, but help is flying in.", do: challenged_three()}                # purple
      66: {text: "Rare play: the {offense.id} coach is howling for a foul.", do: coach_wants_a_foul()}      # black
