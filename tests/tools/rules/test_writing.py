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
from tipoff_tools.app.workshop.cookbook import recipe_for
from tipoff_tools.files.yaml_editing import as_yaml, parse, plain
from tipoff_tools.rules.writing import settings, unknowns
from tipoff_tools.rules.writing.charts import Painting, is_paintable
from tipoff_tools.rules.writing.house_rule import blank_rule, changes_in, retitled, title_of, without
from tipoff_tools.rules.writing.phrasebook import Phrasebook, slot_at
from tipoff_tools.rules.writing.phrases import filled, value_in_words
from tipoff_tools.rules.writing.reactions import Reactions, Step
from tipoff_tools.rules.writing.reading_back import other_reading, read_back
from tipoff_tools.rules.writing.starters import KINDS, started
from tipoff_tools.rules.writing.terms import DICE, GAME, Condition, Facts
from tipoff_tools.rules.writing.terms import tests_of as comparisons_for
from toys import GAMES, ROOT, toy, write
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
        (REACTION + "when: team is home and 3rd turn", "when: team is home and turn == 3"),
        (REACTION + "when: fewer than 3 turns", "when: turn < 3"),
        (REACTION + "when: 3 turns of bad luck", None),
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


@pytest.fixture(scope="module")
def legends():
    return Phrasebook(Inspector(load_rules("legends")))


@pytest.mark.parametrize(
    ("typed", "formula", "words"),
    [
        ("time left is under 2 minutes", "seconds_left < 2:00", "The time left in the period is under 2:00"),
        ("at most 90 seconds left", "seconds_left <= 1:30", "The time left in the period is at most 1:30"),
        ("time left under 2", "seconds_left < 2", "The time left in the period is under 2 seconds"),
        ("last 2 minutes of the game", "game_seconds_left <= 2:00", "The time left in the game is at most 2:00"),
        ("final minute", "seconds_left <= 1:00", "The time left in the period is at most 1:00"),
        ("it is a three", "is_a_three(points)", "It is a three"),
        ("a 3-pointer", "is_a_three(points)", "It is a three"),
        ("losing", "is_behind(shooter.team)", "The shooter's team is behind"),
        ("he is losing", "is_behind(shooter.team)", "The shooter's team is behind"),
        ("behind by 10", "points_behind(shooter.team) >= 10", "The shooter's team's deficit is at least 10"),
        ("ahead by ten", "lead(shooter.team) >= 10", "The shooter's team's lead is at least 10"),
        ("up by 10", "lead(shooter.team) >= 10", "The shooter's team's lead is at least 10"),
        ("player has 20 points", "shooter.pts >= 20", "The shooter's points are at least 20"),
        ("tied", "score_is_tied", "The score is tied"),
        ("4th quarter", "quarter == 4", "The quarter is 4"),
        ("second half", "in_second_half", "It is the second half or later"),
        ("he made his last 2 shots", None, None),
        ("player made 2 baskets in a row", None, None),
    ],
)
def test_the_common_conditions_of_basketball_are_found_or_nothing_is(legends, typed, formula, words):
    lines = f"reactions:\n  mine:\n    on: basket_made\n    when: {typed}".split("\n")
    found = [(each.shown, each.words) for each in legends.offered(slot_at(lines, 3, len(lines[3])), False)]
    assert found[:1] == ([(formula, words)] if formula else [])


def test_a_word_that_few_steps_have_outweighs_those_that_many_have(legends):
    lines = ["reactions:", "  mine:", "    on: stolen", "    do: give the thief's team one bonus point"]
    assert legends.offered(slot_at(lines, 3, len(lines[3])), False)[0].shown == "award_points(thief, 1)"


@pytest.mark.parametrize("typed", ["he made his last 2 shots", "player made 2 baskets in a row"])
def test_words_that_no_condition_has_lead_to_the_cookbook(typed):
    files = {str(each): title_of(each.read_text("utf-8")) for each in sorted(ROOT.glob("rules/cookbook/*.yaml"))}
    assert recipe_for(typed, files).endswith("hot-hand.yaml")
    assert recipe_for("the mascot sneezes", files) is None


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        (
            "reactions: {x: {on: basket_made, when: points == 3 and seconds_left <= 2, do: award_points(shooter)}}",
            "On a basket, if the points are 3 and the time left in the period is at most 2 seconds: "
            "bonus points for the shooter (booked as made free throws).",
        ),
        (
            "modifiers: {x: {changes: [2PT, 3PT], when: team.run >= 4, to: it better by 110}}",
            "A team's 2 pt and 3 pt are better by 110, while the team's points in a row are at least 4.",
        ),
        (
            "modifiers: {x: {changes: foul_limit, when: not overtime and (period == 1 or odd + 1 > 2), to: 5}}",
            "Foul limit: 5, while either the period is 1 or \u2018odd + 1 > 2\u2019, unless it is overtime.",
        ),
    ],
)
def test_a_typed_rule_is_read_back_and_gives_the_title(legends, typed, sentence):
    text = f"{blank_rule('legends')}{typed}\n"
    readings = read_back(text, legends)
    assert [each.sentence for each in changes_in(text, readings)] == [sentence]
    assert title_of(retitled(text, text, readings)) == sentence[:-1]


def test_a_pointed_rule_reads_back_as_its_sentence_until_it_is_edited(darts):
    phrasebook = Phrasebook(darts)
    landing = named(phrasebook.reactions.moments, "On a landing")
    facts = phrasebook.reactions.facts(landing)
    prize = Step(named(phrasebook.reactions.actions(landing), "Prize points"), {"team": facts.sides[0], "points": "3"})
    conditions = [Condition(named(facts.about(DICE), "a roll of d6"), "<=", "5")]
    text = phrasebook.reactions.write(BLANK, landing, conditions, [prize])
    assert list(read_back(text, phrasebook).values()) == sentences(text)
    assert other_reading(changes_in(text)[0], read_back(text, phrasebook)) == ""
    edited = text.replace("team, 3", "team.opponent, 1")
    assert other_reading(changes_in(edited)[0], read_back(edited, phrasebook)) == (
        "On a landing, if a roll of d6 is at most 5: 1 prize point for the other team."
    )


def test_the_size_of_a_step_is_told(tmp_path):
    toy(tmp_path, DARTS.replace("limits: 0 to 6", "roll: 2d6"))
    (aim,) = settings.ratings_in(Inspector(load_rules(str(tmp_path / "toy"))))
    # 3 of 11 rolls, and at most 6 + 5 + 5 of 36 throws.
    assert "3 steps move about 27%, and up to 44%, of all throws" in settings.size_of_steps(aim, 3)


@pytest.mark.parametrize(
    ("typed", "said", "mend"),
    [
        ("modifiers:\n  x:\n    changes: Aim\n    to: it better by 6", "has only 6 steps", None),
        ("modifiers:\n  x\n    changes: Aim\n    to: it better by 1", "Line 5 has lost its colon", "x:"),
        ("modifiers:\n    # Note.\nx\n    changes: Aim\n    to: it + 1", "Line 6 has lost its colon", "  x:"),
        ("modifiers:\n  x:\n    changes Aim\n    to: it + 1", "Line 6 has lost its colon", "changes: Aim"),
        ("modifiers:\n  x:\n    changes: Aim\n    to it + 1", "Line 7 has lost its colon", "to: it + 1"),
        ("modifiers:\n  x:\n    changes: Aim and turns\n    to: it + 1", "put commas", "[Aim, turns]"),
        (REACTION.replace("landed", "landed and round_begun") + "do: turn += 0", "a list", "[landed, round_begun]"),
        (REACTION.replace("on: landed", "after: throw, prize") + "do: turn += 0", "a list", "[throw, prize]"),
    ],
)
def test_a_slip_in_a_typed_rule_has_one_finding_and_its_mend(darts, tmp_path, typed, said, mend):
    (finding,) = Workspace().check([write(tmp_path / "mine.yaml", f"{BLANK}{typed}\n")]).findings
    assert (said in finding.message, finding.replacement) == (True, mend), finding


def test_a_plain_word_leads_to_the_ratings_that_are_about_it(tmp_path):
    toy(tmp_path, DARTS.replace("printed: Aim", "printed: Aim, called: aim, about: Long shots."))
    text = f"{BLANK}modifiers:\n  x:\n    changes: shooting\n    to: it + 1\n"
    assert [each.replacement for each in Workspace().check([write(tmp_path / "mine.yaml", text)]).findings] == ["aim"]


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
