"""Commented files to start from."""

from tipoff.reading.validation import FORMAT

_RULE = """\
# A house rule. Take the # off the parts that you want, and change them.
#   Find a name:     tipoff show {game} foul
#   Check the file:  rules-lint {file}
#   Measure it:      rules-diff {game} {game}+{file} --simulate 2000
format: {format}
title: My house rule
for: {id}

# Give a value a new formula.
# set:
#   overtime_minutes: 3

# Give some rolls of a chart a new result.
# rows:
#   CHART_NAME:
#     5-6: NEW_RESULT

# Change a value only at times. `it` is the value so far.
# modifiers:
#   early_penalty_when_close:
#     changes: penalty_foul
#     when: last_period and margin <= 5
#     to: it - 1

# Do something when an event happens, or `before:` or `after:` a play.
# reactions:
#   bounty:
#     on: stolen
#     when: thief.team is home
#     do:
#       - thief.team.score += 1
#       - say: "{{thief}} earns a bonus point."
"""


def house_rule(game: str, game_id: str, file: str) -> str:
    return _RULE.format(game=" ".join(game.split()), id=game_id, file=" ".join(file.split()), format=FORMAT)
