"""What a form writes lints clean, and does what its sentence says."""

import random
from fractions import Fraction

import pytest

from depth import mostly_deep
from tipoff.api.definitions import Inspector
from tipoff.api.rules import load_rules
from tipoff.api.workspace import Workspace
from tipoff.errors import TipoffError
from tipoff.model.types import FLAG, NUMBER, TEXT, present
from tipoff_tools.files.yaml_editing import as_yaml, parse, plain
from tipoff_tools.rules.writing import settings, unknowns
from tipoff_tools.rules.writing.charts import Painting, is_paintable
from tipoff_tools.rules.writing.house_rule import blank_rule, changes_in, retitled, title_of, without
from tipoff_tools.rules.writing.phrasebook import Phrasebook, slot_at
from tipoff_tools.rules.writing.phrases import filled, value_in_words
from tipoff_tools.rules.writing.reactions import Reactions, Step
from tipoff_tools.rules.writing.starters import KINDS, started
from tipoff_tools.rules.writing.terms import DICE, GAME, Condition, Facts
from tipoff_tools.rules.writing.terms import tests_of as comparisons_for
from toys import GAMES, toy, write
from workshop_toy import DARTS

BLANK = blank_rule("toy")


@pytest.fixture
def darts(tmp_path):
    toy(tmp_path, DARTS)
    return Inspector(load_rules(str(tmp_path / "toy")))


def scores(tmp_path, text):
    """Away and home."""
    assert Workspace().check([write(tmp_path / "mine.yaml", text)]).findings == []
    result = toy(tmp_path, DARTS, text.replace("format: 1\n", "").replace("for: toy\n", "")).play(1)
    return result.away.score, result.home.score


def named(things, words):
    return next(each for each in things if words in (getattr(each, "label", ""), getattr(each, "words", "")))


def sentences(text):
    return [each.sentence for each in changes_in(text)]


def test_a_setting_is_changed_and_the_comments_stay(darts, tmp_path):
    turns = named(settings.settings_in(darts), "Turns")
    text = settings.write_setting(f"# Ours.\n{BLANK}set: {{turns: 9}}  # long\n", darts, turns, " 6 ", [])
    assert text == f"# Ours.\n{BLANK}set: {{turns: 6}}  # long\n"
    assert (sentences(text), scores(tmp_path, text)) == (["Turns: 6."], (12, 12))
    lucky = named(settings.settings_in(darts), "Lucky on")
    assert "lucky_on: (1-3, 6)" in settings.write_setting(BLANK, darts, lucky, "1 \N{EN DASH} 3, 6", [])
    for setting, typed in ((turns, "many"), (turns, ""), (lucky, "2.5")):
        with pytest.raises(TipoffError):
            settings.write_setting(BLANK, darts, setting, typed, [])


def test_a_rating_moves_only_while_its_conditions_hold(darts, tmp_path):
    aim = settings.ratings_in(darts)
    facts = settings.facts_for(darts, aim)
    is_home = Condition(
        named(facts.about(facts.sides[0]), "which team it is"), "is", named(facts.sides, "the home team")
    )
    late = Condition(named(facts.about(GAME), "the turn"), ">=", "3")
    text = settings.write_rating(BLANK, darts, aim, "better", "2", [is_home, late])
    assert sentences(text) == [
        "A team's Aim is better by 2, while the team is the home team and the turn is at least 3."
    ]
    assert scores(tmp_path, text) == (8, 2 + 2 + 4 + 4)
    both = settings.write_rating(text, darts, aim, "worse", "1", [])
    assert scores(tmp_path, both) == (4, 1 + 1 + 3 + 3)
    assert scores(tmp_path, without(both, changes_in(both)[0])) == (4, 4)


def test_a_reaction_runs_when_and_as_often_as_it_says(darts, tmp_path):
    reactions = Reactions(darts)
    landing, throw = (named(reactions.moments, each) for each in ("On a landing", "Just before a throw"))
    # A throw on a landing would lead to another landing, and a landing has already happened.
    assert {"A throw", "Call it off"}.isdisjoint(each.label for each in reactions.actions(landing))
    facts = reactions.facts(landing)
    prize = Step(named(reactions.actions(landing), "Prize points"), {"team": facts.sides[0], "points": "10"})
    always = Condition(named(facts.about(DICE), "a roll of d6"), "<=", "5")
    text = reactions.write(BLANK, landing, [always], [prize])
    assert sentences(text) == ["On a landing, if a roll of d6 is at most 5: 10 prize points for the team."]
    for limit, times in zip(reactions.limits(landing), (1, 2), strict=True):
        text = reactions.write(BLANK, landing, [], [prize], limit)
        assert sentences(text) == [f"On a landing, once a {limit.stretch} for each team: 10 prize points for the team."]
        assert scores(tmp_path, text) == (8 + 10 * times,) * 2
        assert without(text, changes_in(text)[0]) == BLANK
    # The one that was added last runs last, though its name comes first.
    add = Step(
        named(reactions.actions(landing), "Add to \u201cpoints\u201d"), {"owner": facts.sides[0], "amount": "-1"}
    )
    rich = Condition(named(facts.about(facts.sides[0]), "\u201cpoints\u201d"), ">=", "10")
    text = reactions.write(reactions.write(BLANK, landing, [], [prize]), landing, [rich], [add])
    assert scores(tmp_path, text) == (4 * (2 + 10 - 1),) * 2
    assert scores(tmp_path, without(text, changes_in(text)[0])) == (8, 8)
    first = Condition(named(facts.about(GAME), "the turn"), "==", "1")
    text = reactions.write(BLANK, throw, [first], [Step(named(reactions.actions(throw), "Call it off"))])
    assert scores(tmp_path, text) == (6, 6)


def test_a_chart_is_repainted_over_the_rules_own_rows(darts, tmp_path):
    charts = {each.name: each for each in darts.book.of_kind("chart")}
    board = Painting(darts, charts["board"])
    three = board.add("3")
    board.now |= {("", roll): three for roll in (2, 3, 12)}
    assert board.chances("", three) == (0, Fraction(1 + 2 + 1, 36))
    text = board.write(f"{BLANK}rows:\n  board:\n    3-4: 5  # rare\n")
    assert text == f"{BLANK}rows:\n  board:\n    4: 5  # rare\n    2-3, 12: 3\n"
    board.now |= {("", roll): three for roll in board.rolls}
    assert scores(tmp_path, board.write(text)) == (24, 24)
    wind = Painting(darts, charts["wind"])
    wind.now["Calm", 6] = wind.now["Gusty", 6]
    assert wind.write(BLANK).endswith("wind:\n    6: [2, 2]\n")
    assert Painting(darts, charts["reach"]).rolls == list(range(2, 10))


def test_the_title_follows_the_changes_until_one_is_given():
    first = retitled(BLANK, f"{BLANK}set:\n  turns: 5\n")
    second = retitled(first, f"{first}  lucky_on: 1\n")
    assert (title_of(first), title_of(second)) == ("Turns: 5", "Turns: 5. Lucky on: 1")
    own = first.replace('"Turns: 5"', "Long game")
    assert title_of(retitled(own, f"{own}  lucky_on: 1\n")) == "Long game"


def test_options_come_on_and_go_off_with_those_that_they_need(darts, tmp_path):
    for name, more in {"a": "", "b": "requires: [a]", "c": "", "d": "requires: [c]"}.items():
        write(tmp_path / f"toy/options/{name}.yaml", f"format: 1\nfor: toy\n{more}")
    manifest = tmp_path / "toy/ruleset.yaml"
    manifest.write_text(f"{manifest.read_text()}default_options: [c, d]\n")
    usual = load_rules(str(tmp_path / "toy")).selection
    text = settings.write_options(BLANK, usual, {"b": True, "c": False})
    assert text == f"{BLANK}requires: [a, b]\nexcludes: [c, d]\n"
    assert load_rules(f"{tmp_path / 'toy'}+a+b+{write(tmp_path / 'mine.yaml', text)}").selection.options_on == [
        "a",
        "b",
    ]
    assert settings.write_options(text, usual, {"a": False, "d": True}) == BLANK


def test_a_number_in_a_line_can_be_varied_and_its_sentence_follows(darts, tmp_path):
    text = settings.write_rating(BLANK, darts, settings.ratings_in(darts), "better", "1", [])
    steps = unknowns.unknowns_in(text, darts)[0]
    varied, name = unknowns.named(text, darts, steps)
    assert scores(tmp_path, varied.replace(f"{name}: 1", f"{name}: 2")) == (16, 16)
    answered = unknowns.answered(text, darts, steps, 3)
    assert (sentences(answered), scores(tmp_path, answered)) == (["A team's Aim is better by 3."], (20, 20))


def test_a_solved_number_keeps_its_noun_in_agreement(darts):
    reactions = Reactions(darts)
    landing = named(reactions.moments, "On a landing")
    prize = named(reactions.actions(landing), "Prize points")
    text = reactions.write(
        BLANK, landing, [], [Step(prize, {"team": reactions.facts(landing).sides[0], "points": "1"})]
    )
    for answer, words in ((9, "9 prize points"), (0.1, "0.1 prize points"), (1, "1 prize point")):
        text = unknowns.answered(text, darts, unknowns.unknowns_in(text, darts)[0], answer)
        assert sentences(text) == [f"On a landing: {words} for the team."]


def test_a_value_that_can_be_better_is_moved_like_a_rating(tmp_path):
    knack = "values:\n  knack: {called: knack, given: {team: side}, better: higher, is: 0}\n"
    rules = DARTS.replace("values:\n", knack).replace("team.aim * roll", "(team.aim + knack(team)) * roll")
    toy(tmp_path, rules)
    inspector = Inspector(load_rules(str(tmp_path / "toy")))
    text = settings.write_rating(BLANK, inspector, [named(settings.ratings_in(inspector), "Knack")], "better", "3", [])
    assert sentences(text) == ["A team's knack is better by 3."]
    assert toy(tmp_path, rules, text.removeprefix(BLANK)).play(1).home.score == 4 * (2 + 3)


REACTION, MODIFIER = "reactions:\n  mine:\n    on: landed\n    ", "modifiers:\n  mine:\n    changes: Aim\n    "


def phrased(darts, typed, is_asked_for=False):
    """The last line, once the first phrase has been taken, or None if none is offered."""
    lines = (BLANK + typed).split("\n")
    slot = slot_at(lines, len(lines) - 1, len(lines[-1]))
    phrases = Phrasebook(darts).offered(slot, is_asked_for) if slot else []
    return (lines[-1][: slot.start] + phrases[0].text + lines[-1][slot.end :]).strip() if phrases else None


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("set:\n  six turns", "turns: 6"),
        ("reactions:\n  mine:\n    on: a throw", "before: throw"),
        (REACTION + "when: visitors  # only", "when: team is away  # only"),
        (REACTION + "when: team is home and 3rd turn", "when: team is home and turn >= 3"),
        (REACTION + "when: roll a 6", "when: roll d6 == 6"),
        (REACTION + "do: prize", "do: prize(team, 1)"),
        (REACTION + "do: 2 prizes", "do: prize(team, 2)"),
        (REACTION + "do:\n      - 2 prizes", "- prize(team, 2)"),
        (MODIFIER + "to: two worse", "to: it worse by 2"),
        (REACTION + "when: turn == 3", None),
        (REACTION + "when: team is home", None),
        (REACTION + "do: cancel", None),
        (MODIFIER + "to: it better by 2", None),
        ("set:\n  turns: 6", None),
        ("title: turns", None),
    ],
)
def test_plain_words_find_their_phrase_and_what_may_be_right_is_left_alone(darts, typed, line):
    assert phrased(darts, typed) == line


def test_phrases_that_are_asked_for_come_whatever_is_typed(darts):
    assert phrased(darts, REACTION + "when: zzz") is None
    assert phrased(darts, REACTION + "when: zzz", is_asked_for=True) == "when: team is home"


def test_the_examples_to_start_from_play_as_they_stand(darts, tmp_path):
    text = BLANK
    for section, key in zip(KINDS, ("turns:", "changes:", "on:"), strict=True):
        example = started(text, section, Phrasebook(darts))
        text, (comment, line) = example.text, example.text.split("\n")[example.line - 2 : example.line]
        assert (comment.split()[0], line.split()[0]) == ("#", key)
    assert scores(tmp_path, text) == (5 * 2, 5 * (3 + 1))


@pytest.mark.parametrize("game", mostly_deep(GAMES, "bankshot"))
def test_the_examples_to_start_from_lint_clean_in_a_bundled_game(game, tmp_path):
    text, phrasebook = blank_rule(game), Phrasebook(Inspector(load_rules(game)))
    for section in KINDS:
        text = started(text, section, phrasebook).text
    assert Workspace().check([write(tmp_path / "mine.yaml", text)]).findings == []


def errors_in(tmp_path, game, texts):
    """They are checked as one rule, since a check of a whole game takes a second."""
    whole = plain(parse(blank_rule(game)))
    for at, text in enumerate(texts):
        for section, entries in plain(parse(text).without(*whole.keys() & {"format", "title", "for"})).items():
            is_named = section in ("reactions", "modifiers")
            whole.setdefault(section, {}).update(
                {f"{name}_{at}" if is_named else name: entries[name] for name in entries}
            )
    text = as_yaml(whole)
    found = Workspace().check([write(tmp_path / "all.yaml", text)]).findings
    return [
        (each.code, text.split("\n")[each.place.line - 1], each.message) for each in found if each.severity == "error"
    ]


def some_step(action, facts, dice):
    typed = {NUMBER: "2", TEXT: "Oh!"}
    return Step(action, {name: typed.get(kind) or dice.choice(facts.values_for(kind)) for name, kind, _ in action.asks})


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_lists_offer_in_a_bundled_game_is_sound(game, tmp_path):
    """The picks are made at random, so some earn a warning, which a form puts to the person."""
    inspector, blank, dice = Inspector(load_rules(game)), blank_rule(game), random.Random(1)
    reactions = Reactions(inspector)
    assert named(reactions.moments, "On a block").doer == "blocker"
    basket = named(reactions.moments, "On a basket")
    facts, say = (
        reactions.facts(basket),
        Step(named(reactions.actions(basket), "A line of play-by-play"), {"line": "Oh!"}),
    )
    texts = []
    for fact in (each for holder in (GAME, DICE, *facts.players[:2], facts.sides[0]) for each in facts.about(holder)):
        others = [each for each in facts.values_for(fact.type) if each.formula != fact.formula]
        value = "2" if fact.type in (NUMBER, FLAG) else dice.choice(others)
        texts.append(
            reactions.write(
                blank,
                basket,
                [Condition(fact, dice.choice([*comparisons_for(fact)]), value)],
                [say],
            )
        )
    for rating in {
        each.name.partition("_card.")[2].partition(".")[0] or each.name.partition(".")[0]: each
        for each in settings.ratings_in(inspector)
    }.values():
        late = Condition(named(settings.facts_for(inspector, [rating]).about(GAME), "the period"), ">=", "4")
        texts.append(settings.write_rating(blank, inspector, [rating], "better", "1", [late]))
    for setting in settings.settings_in(inspector):
        choices = Facts(inspector, setting.given).values_for(present(setting.type))
        texts.append(settings.write_setting(blank, inspector, setting, choices[0].formula if choices else "2", []))
    for chart in (each for each in inspector.charts_in_play() if is_paintable(inspector, each)):
        painting = Painting(inspector, chart)
        cell = next(iter(painting.now))
        painting.now[cell] = len(painting.results) - 1
        texts += [painting.write(blank)] if painting.now != painting.was else []
    found = errors_in(tmp_path, game, texts)
    offers = {}
    for moment in reactions.moments:
        for action in reactions.actions(moment):
            offers.setdefault(action.label, []).append((moment, action))
    for label in dice.sample(sorted(offers), 3):
        pairs = dice.sample(offers[label], min(len(offers[label]), 25))
        steps = ((moment, some_step(action, reactions.facts(moment), dice)) for moment, action in pairs)
        found += errors_in(tmp_path, game, [reactions.write(blank, moment, [], [step]) for moment, step in steps])
    assert found == []


@pytest.mark.parametrize(
    ("template", "said"),
    [("{n} bonus points", "1 bonus point"), ("{n} free throws for us", "1 free throw for us"), ("{n} pass", "1 pass")],
)
def test_one_of_a_thing_is_said_in_the_singular(template, said):
    assert filled(template, {"n": "1"}) == said


def test_a_setting_with_two_numbers_is_said_in_words():
    assert value_in_words("4 if in_overtime else 5") == "5, but 4 if in overtime"
