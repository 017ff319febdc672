"""Writes rule sets at random, for holding every way of playing them to one game."""

import json
import random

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


PARTS = """
dice:
  d100: {of: [ten, ten], read: digits, zero: 100}
  ten: {faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
  pair: {of: [d6, odd]}
  odd: {faces: [-3, 1, 1, 70, 200]}
charts:
  spread:
    roll: d100
    gives: number
    rows: {1-20: 2, 21-70: -3, 71-80: 2, 81-99: 0.5, 100: 7}
  sides:
    roll: d6
    gives: slot
    rows: {1-2: A, 3-5: B, 6: A}
decks:
  ploys:
    layout: ploy
    piles: {library: {discards_to: played}, hand: {per: side}, played: , aside: }
    cards:
      1-3: {title: Screen, boost: 1}
      4-6: {title: Cut, boost: 2.5}
      7-9: {title: Lob, boost: -4}
"""


class WideInventor(Inventor):
    """Adds fractions, ranges, lists, columns, texts and cards. Its rules may fail in play, and seldom do."""

    def number(self, seen, depth, acts=False):
        def other():
            return self.number(seen, depth - 1, acts)

        def numbers():
            return self.numbers(seen, depth - 1)

        def range_():
            return self.range(seen, depth - 1)

        if depth <= 0 or self.chance.random() < 0.4:
            return self.one_of(*5 * [lambda: Inventor.number(self, seen, depth, acts)], "0.1", "(-2.5)", "(-7)")
        return self.one_of(
            lambda: f"({other()} / (abs({other()}) + 3))",
            lambda: f"({other()} mod {self.one_of('0.7', '(-3)', '(-1.25)', lambda: f'(abs({other()}) + 1)')})",
            lambda: f"{self.one_of('floor', 'ceiling', 'round', 'abs', '-')}({other()} * 0.5)",
            lambda: f"round({other()} / 7, {self.one_of('1', '2', 'seldom')})",
            lambda: f"power(abs({other()}) + 1, 0.5)",
            lambda: f"{self.one_of('clamp', 'max', 'min')}({other()}, {other()}, {other()})",
            lambda: f"{self.one_of('total', 'average', 'max', 'min', 'count')}({numbers()} with (1, 2))",
            lambda: f"place_in({numbers()}, {other()})",
            lambda: f"({numbers()} with (4, 5))[2]",
            lambda: f"({range_()}).{self.one_of('lowest', 'highest')}",
            lambda: f"count({range_()})",
            lambda: f"chance({range_()}, {self.one_of('outcomes(d100)', lambda: f'{numbers()} with (1, 2)')})",
            lambda: f"chance({(n := self.fresh())} > {self.number(seen, 0)} for {n} in (1, 2, 3))",
            lambda: f"{self.column(seen, depth - 1)}[clamp(round({other()}) * 9, 1, 100)]",
            lambda: f"place_in(every slot, shift(sides[1 + floor({other()}) mod 6], {other()}))",
            lambda: f"count({self.one_of('library', 'played', 'aside', 'home.hand')})",
            lambda: f"(worst {(p := self.fresh())} in home.roster by {p}.playing then {p}.name).skill",
            *(["(roll spread)", "(roll odd)", "(roll pair).odd", lambda: f"at_random({numbers()} with (1, 2))"] * acts),
        )

    def numbers(self, seen, depth):
        return self.one_of(
            # Whole numbers alone would make a range.
            lambda: f"({self.number(seen, depth)}, {self.number(seen, depth)}, often)",
            lambda: self.walk(seen, "({key} for {p} in {among} where {test})", depth),
            lambda: f"take({self.numbers(seen, depth - 1)}, {self.number(seen, 0)})",
            lambda: f"({self.numbers(seen, depth - 1)} without (0, 2, {self.number(seen, 0)}))",
            lambda: f"({(n := self.fresh())} for {n} in {self.range(seen, depth - 1)})",
        )

    def range(self, seen, depth):
        def end():
            return f"{self.number(seen, depth)} * {self.one_of(1, 1, 30)} mod 300 - {self.one_of(0, 0, 130)}"

        if depth < 0:
            return self.one_of("(1-3)", "(60-70)", "(2-200)", "(-70 to 3)", "(1-1 with 5-6 with 64-64 with 128-130)")
        return self.one_of(
            lambda: f"({end()} to {end()})",
            *2
            * [
                lambda: (
                    f"({self.range(seen, depth - 1)} {self.one_of('with', 'without')} {self.range(seen, depth - 1)})"
                )
            ],
            lambda: f"rolls({self.column(seen, depth - 1)}, {self.one_of(2, 0.5, 11)})",
            lambda: f"band({self.column(seen, depth - 1)}, 1 + floor({end()}) mod 100)",
            lambda: f"split(rolls(spread), (1, 2, abs({self.number(seen, 0)})))[2]",
        )

    def column(self, seen, depth):
        return self.one_of("spread", lambda: f"reassigned(spread, {self.range(seen, depth)}, {self.number(seen, 0)})")

    def flag(self, seen, depth, acts=False):
        if depth <= 0 or self.chance.random() < 0.6:
            return super().flag(seen, depth, acts)
        return self.one_of(
            *2 * [lambda: f"{self.number(seen, depth - 1, acts)} in {self.range(seen, depth - 1)}"],
            lambda: f"{self.number(seen, depth - 1, acts)} not in {self.numbers(seen, depth - 1)}",
            lambda: f"{self.range(seen, depth - 1)} == {self.range(seen, depth - 1)}",
            lambda: f"{self.numbers(seen, depth - 1)} != {self.numbers(seen, depth - 1)}",
            lambda: f"all_equal({self.numbers(seen, depth - 1)})",
            lambda: f"maybe == {self.player(seen, 0)}.spare",
            lambda: f"padded({self.number(seen, depth - 1)}, 2) == '02'",
            "top(played) == top(aside)",
            *(["all_equal(roll pair)"] * acts),
        )

    def step(self, seen, depth):
        if self.chance.random() < 0.7:
            return super().step(seen, depth)
        pile, other = self.chance.sample(["library", "played", "aside"], 2)
        return self.one_of(
            f"shuffle {pile}",
            lambda: f"move {self.number(seen, 0)} from {pile} to {other}",
            *2 * [{f"if count({pile}) > 0": f"home.points += (draw {pile}).boost"}],
            {f"if count({pile}) > 0": f"draw {pile} into {self.side(seen)}.hand"},
            {"if count(home.hand) > 0": f"put (best c in home.hand by c.boost) from home.hand into {pile}"},
            "away.points += total(c.boost for c in away.hand)",
        )

    def rules(self):
        return PARTS + super().rules().replace(
            "layouts:\n", "layouts:\n  ploy: {fields: {title: text, boost: number}}\n"
        )
