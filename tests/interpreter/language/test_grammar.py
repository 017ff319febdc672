import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tipoff import TipoffError
from tipoff.errors import BadText
from tipoff.language.syntax import parse, reserved_words
from toys import points, said, toy

WORDS = [*sorted(reserved_words()), "x", "d6", "2PT", "1", "2-6", "0.5", "'a'", *"()[].,+-*/=<", "==", "+="]
SUMS = st.recursive(
    st.integers(0, 20).map(str) | st.just("seven"),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*"), inner).map(" ".join)
        | inner.map("({})".format)
        | inner.map("- {}".format)
        | st.tuples(inner, inner).map(lambda pair: "max({}, {})".format(*pair))
        | st.tuples(inner, inner, st.sampled_from(["<", ">=", "==", "!="]), inner, inner).map(
            lambda parts: "({} if not {} {} {} and seven > 1 else {})".format(*parts)
        )
    ),
    max_leaves=8,
)


@given(SUMS)
def test_arithmetic_agrees_with_python(tmp_path_factory, formula):
    rules = f"""
        state: {{seven: {{per: game, start: 7}}}}
        plays: {{game: "home.points = {formula}"}}
    """
    assert points(toy(tmp_path_factory.mktemp("toy"), rules)) == eval(formula, {"seven": 7})


@settings(max_examples=300)
@given(st.text(max_size=30), st.sampled_from(["range", "formula", "step", "heading"]))
def test_any_text_parses_or_is_refused_at_a_place_within_it(text, start):
    try:
        assert parse(text, start).kind
    except BadText as error:
        assert 0 <= error.offset <= len(text)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6).map(" ".join))
def test_any_step_plays_or_is_refused_with_its_line(tmp_path_factory, step):
    rules = f"state: {{x: {{per: game}}}}\nplays:\n  game: {json.dumps(step)}"
    try:
        assert points(toy(tmp_path_factory.mktemp("toy"), rules)) == 0
    except TipoffError as error:
        assert "rules.yaml:3" in str(error)


def test_spacing_and_brackets_do_not_change_the_meaning():
    assert parse("(a+b)*2", "formula") == parse("( (a + b) ) * 2", "formula")
    assert parse("2-6", "formula") != parse("2 - 6", "formula")


@pytest.mark.parametrize("name", ["order", "d6_bonus", "2PT", "android", "isle", "total_to", "2d6"])
def test_a_name_may_hold_a_keyword_or_start_with_digits(name):
    assert parse(f"a or {name}", "formula").parts[1].text == name


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        ("2 + 3 * 4 - 10 / 4", "11.5"),
        ("7 mod 4", "3"),
        ("2:30", "150"),
        ("round(2.5), round(-2.5), round(1.25, 1), floor(-0.5), ceiling(0.1)", "3, -2, 1.3, -1, 1"),
        ("(2-6, 12) with 7 without 3", "2, 4-7, 12"),
        ("(3 to 2).highest", "0"),
        ("12 in (2-6, 12) and 7 not in 2-6", "yes"),
        ("each n in 1-6 where n mod 2 == 0", "2, 4, 6"),
        ("first n in 1-6 where n > 9 otherwise 0", "0"),
        ("best n in 1-6 by n mod 3 then n", "5"),
        ("worst n in 1-6 by n mod 3", "3"),
        ("ranked n in 1-4 by n mod 2", "1, 3, 2, 4"),
        ("total(n * n for n in 1-3)", "14"),
        ("any n in 1-3 where n > 3", "no"),
        ("chance(n > 4 for n in outcomes(d6) where n > 2)", "0.5"),
        ("take(every size, 2)", "small/medium"),
        ("shift(medium, 5), shift(medium, -1)", "large/small"),
        ("place_in(every size, large)", "3"),
        ("(away, home)[2].opponent", "Reds"),
        ("rolls(sizes, small)", "1-2, 6"),
        ("band(sizes, 1)", "1-2"),
        ("column(split(1-6, (1, 2)), (large, small))[2]", "large"),
        ("padded(7, 2)", "07"),
        ("count(each n in ((first m in 1-3 where m > 5) otherwise 2) to 4)", "3"),
    ],
)
def test_formulas(here, formula, printed):
    rules = f"""
        labels: {{size: [small, medium, large]}}
        charts:
          sizes: {{roll: d6, rows: {{1: small, 2: small, 3-5: large, 6: small}}}}
        values:
          result: "{formula}"
        plays:
          game: {{do: {{say: "{{result}}"}}}}
    """
    assert said(toy(here, rules)) == [printed]


def test_an_optional_part_of_a_line_is_dropped_when_its_hole_is_none(here):
    rules = """
        events:
          passed:
            given: {target: side or none}
            text: "A pass< to {target}> {{sic}}."
        plays: {game: [announce passed(none), announce passed(home)]}
    """
    assert said(toy(here, rules)) == ["A pass {sic}.", "A pass to Blues {sic}."]
