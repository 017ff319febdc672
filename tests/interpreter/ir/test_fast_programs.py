"""The fast program is inlined, reordered and memoised. It must still play the game that the narrated one does."""

import json
import os
import random

import pytest

from toys import check_every_checkpoint, points, start_of, toy

TEAM = """
    players:
      - {name: Ann, skill: 3, spare: 1}
      - {name: Bo, skill: 0}
      - {name: Cy, skill: 5, spare: 0}
      - {name: Di, skill: 3}
"""
TABLE = """
labels: {slot: [A, B]}
layouts:
  player_card:
    fields:
      skill: {type: number, default: 1}
      spare: number or none
state:
  often: {per: game}
  seldom: {per: game}
  maybe: {per: game, type: number or none}
  star: {per: game, type: player or none}
  wear: {per: player}
  marks: {per: side, by: slot}
"""


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ("home.roster[2].wear = 5", 5),
        ("home.roster[3].wear = 5", 0),
        ("home.A = home.roster[4]", 7),
        ("home.lineup = (home.roster[3], home.roster[4])", 7),
    ],
)
def test_a_kept_walk_is_renewed_when_what_it_read_changes(here, change, after):
    rules = f"""{TABLE}
values:
  most_worn: {{given: {{team: side}}, is: max(p.wear for p in team.lineup)}}
plays:
  game:
    - home.roster[4].wear = 7
    - home.points = 100 + most_worn(home)
    - {change}
    - home.points += most_worn(home)
"""
    assert points(toy(here, rules, team=TEAM)) == 100 + after


@pytest.mark.parametrize(
    "condition",
    [
        "total(p.wear for p in home.roster) > 0 and 10 / often > 1",
        "(star is not none and count(each p in home.roster where p.skill > 9) == 0) and star.skill > 1",
        "any p in home.roster where p.spare is not none and p.spare + 1 > 5",
        "any p in home.roster where often != 0 and p.skill > 10 / often + 2 * seldom",
    ],
)
def test_a_guard_still_comes_before_what_it_guards(here, condition):
    rules = f"{TABLE}plays:\n  game:\n    - home.points = 1 if ({condition}) else 2\n"
    assert points(toy(here, rules, team=TEAM)) == 2


class Inventor:
    """Writes well-typed rules at random, which cannot fail, and which stir all that happens into the score."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.values, self.plays, self.names = [], [], 0

    def one_of(self, *makers):
        maker = self.chance.choice(makers)
        return maker() if callable(maker) else maker

    def fresh(self):
        self.names += 1
        return f"n{self.names}"

    def side(self, seen):
        return self.one_of("home", "away", *(f"{name}.team" for name, kind in seen.items() if kind == "player"))

    def players(self, seen):
        return f"{self.side(seen)}.{self.one_of('lineup', 'roster')}"

    def walk(self, seen, form, depth):
        name = self.fresh()
        inner = {**seen, name: "player"}
        parts = {"test": self.flag(inner, depth - 1), "key": self.number(inner, depth - 1)}
        return form.format(p=name, among=self.players(seen), **parts)

    def player(self, seen, depth):
        plain = [f"{self.side(seen)}.{self.one_of('A', 'B')}", f"home.roster[{self.chance.randint(1, 4)}]"]
        plain += 3 * [name for name, kind in seen.items() if kind == "player"]
        if depth <= 0 or self.chance.random() < 0.7:
            return self.one_of(*plain)
        return self.one_of(
            "(star otherwise away.A)",
            lambda: self.walk(seen, "(best {p} in {among} by {key})", depth),
            lambda: self.walk(seen, "(worst {p} in {among} where {test} by {key} otherwise home.B)", depth),
            lambda: self.walk(seen, "(first {p} in {among} where {test} otherwise home.A)", depth),
            lambda: self.walk(seen, "(ranked {p} in {among} by {test} then {key})[2]", depth),
        )

    def number(self, seen, depth, acts=False):
        def other():
            return self.number(seen, depth - 1, acts)

        def someone():
            return self.player(seen, depth - 1)

        plain = [str(self.chance.randint(0, 4)), "often", "seldom", "(seldom * 2 + 1)", "(maybe otherwise 2)"]
        plain += 2 * [lambda: f"{someone()}.wear", lambda: f"{someone()}.skill"]
        plain += [lambda: f"({someone()}.spare otherwise 9)", lambda: f"{self.side(seen)}.marks[{someone()}.slot]"]
        plain += 2 * [name for name, kind in seen.items() if kind == "number"]
        if depth <= 0:
            return self.one_of(*plain, *(["(roll d6)"] if acts else []))
        callees = self.values + (3 * self.plays if acts else [])
        calls = [lambda: f"{self.chance.choice(callees)}({someone()}, {other()})"] if callees else []
        return self.one_of(
            *3 * calls,
            lambda: self.one_of(*plain),
            lambda: f"({other()} {self.one_of('+', '-')} {other()})",
            lambda: f"(({other()} * {other()}) mod 17)",
            lambda: f"{self.one_of('min', 'max')}({other()}, {other()})",
            lambda: f"({other()} if {self.flag(seen, depth - 1, acts)} else {other()})",
            lambda: self.walk(seen, "total({key} for {p} in {among} where {test})", depth),
            lambda: self.walk(seen, "count(each {p} in {among} where {test})", depth),
        )

    def flag(self, seen, depth, acts=False):
        def number():
            return self.number(seen, depth - 1, acts)

        plain = [
            lambda: f"{number()} {self.one_of('<', '>=', '==', '!=')} {number()}",
            lambda: f"{number()} in 1-3",
            lambda: f"{self.player(seen, depth - 1)}.playing",
            lambda: f"(star is not none and star.wear + star.skill > {number() if not acts else 2})",
            "(often != 0 and 12 / often > 3)",
        ]
        if depth <= 0:
            return self.one_of(*plain)
        return self.one_of(
            *plain[:2],
            lambda: f"({self.flag(seen, depth - 1, acts)} and {self.flag(seen, depth - 1, acts)})",
            lambda: f"({self.flag(seen, depth - 1, acts)} or {self.flag(seen, depth - 1, acts)})",
            lambda: f"(not {self.flag(seen, depth - 1, acts)})",
            lambda: self.walk(seen, "(any {p} in {among} where {test})", depth),
        )

    def steps(self, seen, depth):
        seen = dict(seen)
        return [self.step(seen, depth) for _ in range(self.chance.randint(1, 4))]

    def step(self, seen, depth):
        def number():
            return self.number(seen, 2, acts=True)

        def named():
            step = f"let {(name := self.fresh())} = {number()}"
            seen[name] = "number"
            return step

        def loop():
            name = self.fresh()
            return {f"for {name} in {self.players(seen)}": self.steps({**seen, name: "player"}, depth - 1)}

        nested = [
            lambda: {f"if {self.flag(seen, 1, acts=True)}": self.steps(seen, depth - 1)},
            lambda: {f"if {self.flag(seen, 1)} and roll d6 == 1": "end turn"},
            loop,
        ]
        return self.one_of(
            *3 * [lambda: f"home.points = (home.points * 31 + {number()}) mod 1000003"],
            *(nested if depth else []),
            named,
            lambda: f"{self.one_of('often', 'maybe')} = {number()} mod 7",
            lambda: f"star = {self.one_of('none', lambda: self.player(seen, 1))}",
            lambda: f"{self.player(seen, 1)}.wear = {number()} mod 5",
            lambda: f"home.marks[{self.player(seen, 0)}.slot] = {number()} mod 5",
            lambda: f"home.{self.one_of('A', 'B')} = home.roster[1 + {number()} mod 4]",
            lambda: self.walk(seen, "away.lineup = take(ranked {p} in away.roster by {key}, 2)", 1),
        )

    def rules(self):
        given = {"who": "player", "much": "number"}
        values, plays = {}, {}
        for name in ("v1", "v2", "v3"):
            values[name] = {"given": given, "is": self.number(given, self.chance.randint(1, 2))}
            self.values.append(name)
        for name in ("p1", "p2"):
            steps = [*self.steps(given, 1), f"give {self.number(given, 1)} mod 9"]
            plays[name] = {"given": given, "gives": "number", "do": steps}
            self.plays.append(name)
        plays["turn"] = self.steps({}, 2) + self.steps({}, 1)
        plays["game"] = [{"repeat 3 times": ["seldom += 1", {"repeat 4 times": "turn()"}]}]
        return (
            f"{TABLE}values: {json.dumps(values)}\nplays: {json.dumps(plays)}\nat_the_table: {{pauses_before: turn}}\n"
        )


@pytest.mark.parametrize("seed", range(int(os.environ.get("TIPOFF_INVENTIONS", "20"))))
def test_invented_rules_give_one_game_in_every_mode(here, seed):
    matchup = toy(here, Inventor(seed).rules(), team=TEAM)
    points(matchup, seed)
    assert check_every_checkpoint(start_of(matchup, seed)) == 3 * 4
