"""Whatever the rules, explaining a game leaves it the same game, and each test that a sentence reports is true."""

import operator
import os

import pytest

from inventor import TEAM, WideInventor
from tipoff.errors import FileError
from toys import toy

ORDERS = {"at most": operator.le, "over": operator.gt, "at least": operator.ge, "under": operator.lt}


class Talker(WideInventor):
    """Its rules roll in their conditions, and say what came of that."""

    def step(self, seen, depth):
        def line():
            return {"say": f"{{{self.player(seen, 1)}}} has {{{self.number(seen, 1)}}}."}

        def tested():
            sides = [self.one_of("roll d6", "roll spread", "(roll pair).d6"), self.number(seen, 1, acts=True)]
            sides[0] += self.one_of("", lambda: f" + {self.number(seen, 0)}", lambda: f" - {self.number(seen, 0)}")
            self.chance.shuffle(sides)
            condition = self.one_of(
                f" {self.one_of('<', '<=', '>', '>=', '==', '!=')} ".join(sides),
                lambda: f"roll d6 in {self.range(seen, 1)}",
                lambda: self.flag(seen, 2, acts=True),
            )
            return {f"if {condition}": [*self.steps(seen, depth - 1), line()]}

        return self.one_of(lambda: WideInventor.step(self, seen, depth), line, *[tested] * (2 if depth > 0 else 0))


def story(matchup, seed, explain):
    try:
        return matchup.play(seed, explain=explain).events
    except FileError as error:
        return str(error)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIPOFF_INVENTIONS", "12"))))
def test_invented_rules_are_explained_truly(here, seed):
    matchup = toy(here, Talker(seed).rules(), team=TEAM)
    told, explained = story(matchup, seed, explain=False), story(matchup, seed, explain=True)
    if isinstance(told, str):
        assert explained == told
        return
    assert [(each.text, each.score) for each in explained] == [(each.text, each.score) for each in told]
    for check in (check for event in explained if event.why for check in event.why.checks if check.found in ORDERS):
        needed = float(check.against)
        assert ORDERS[check.found](check.counted, needed) or check.counted == pytest.approx(needed, abs=0.01)
