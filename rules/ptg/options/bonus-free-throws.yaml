format: 1
title: "1969-70 to 1978-79: in the penalty, a fouled shooter has three to make two, or two to make one"
for: ptg
source: Rules for games played using 1970s teams

set:
  spare_free_throws: 1 if in_penalty(defense) else 0
