format: 1
title: Teams of different seasons meet just as their cards stand, which favors the era that scored more
for: basketball
source: ours

remove:
  reactions: [level_the_eras]
