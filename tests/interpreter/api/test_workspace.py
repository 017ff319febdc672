"""A workspace checks text that is not saved, and answers questions about a position in it."""

import os
import random
import textwrap
from pathlib import Path

import pytest

from tipoff.api.workspace import Stale, TypedText, Workspace, mends_for, paragraphs
from toys import MANIFEST, ROOT, write

RULES = """format: 1
labels: {mood: [calm, wild]}
layouts:
  player_card: {fields: {skill: {type: number, default: 0, about: How good.}, air: {type: mood, printed: On Court}}}
values:
  bonus: {about: Added to every score., is: 2}
  temper: {gives: mood, is: calm}
events: {scored: A point.}
plays:
  game:
    - let star = home.roster[1]
    - if temper is calm: home.points = bonus + star.skill + roll d6
    - announce scored
"""
HEAD = "format: 1\nfor: toy\n"
TEAM = "id: A\nname: A\nplayers:\n  - name: B\n    "
MINE, CHAPTER = Path("mine.yaml"), Path("toy/rules.yaml")


@pytest.fixture(autouse=True)
def game(here):
    write("toy/ruleset.yaml", MANIFEST)
    write(CHAPTER, RULES)


def typed(text, path=MINE):
    """A workspace with the text unsaved, and the position of the `|` in it."""
    before, after = textwrap.dedent(text).split("|")
    position = path, before.count("\n") + 1, len(before) - before.rfind("\n")
    return Workspace({path: before + after}), position


def spots(places):
    return [(Path(place.file).name, place.line, place.column) for place in places]


def found(workspace, path):
    return [(Path(each.place.file).name, each.place.line, each.code) for each in workspace.check([path]).findings]


def test_a_new_file_is_checked_without_being_saved():
    workspace = Workspace({MINE: HEAD + "set: {bonsu: 3}"})
    assert found(workspace, MINE) == [("mine.yaml", 3, "missing-target")]
    workspace.hold({MINE: HEAD + "set: {bonus: 3}"})
    assert found(workspace, Path()) == []
    assert workspace.check([Path()]).files == 3
    assert not MINE.exists()


def test_a_buffer_can_break_a_saved_file_until_it_is_closed():
    write(MINE, HEAD + "set: {bonus: 3}")
    workspace = Workspace({CHAPTER: RULES.replace("bonus", "extra")})
    assert found(workspace, MINE) == [("mine.yaml", 3, "missing-target")]
    assert found(Workspace(), MINE) == []
    workspace.hold({})
    assert found(workspace, MINE) == []


SETTING = "set:\n  bonus: 3"
REACTION = "reactions:\n  my_reaction:\n    on: scored\n    do: home.points += 1"


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("bonus: 3", SETTING),
        ("Bonus = 3", SETTING),
        ("set bonus to 3", SETTING),
        ("set: bonus: 3", SETTING),
        ("set:\nbonus: 3", SETTING),
        ("set:\n  bonus:3", SETTING),
        ("set:\n  temper: wild\n    bonus: 3", "set:\n  temper: wild\n  bonus: 3"),
        ("set:\n  temper: wild\nset:\n  bonus: 3", "set:\n  temper: wild\n  bonus: 3"),
        (f"{SETTING}\n{REACTION}\ntemper = wild", f"{SETTING}\n  temper: wild\n{REACTION}"),
        ("on: scored\ndo: home.points += 1", REACTION),
        ("reactions:\n  on:scored\n  do = home.points += 1", REACTION),
        ("reactions:\nmy_reaction:\non: scored\ndo: home.points += 1", REACTION),
        ("reactions:\n  my_reaction:\n    on: scored\n      do: home.points += 1", REACTION),
        ("reactions:\n  my reaction:\n    on: scored\n    then: home.points += 1", REACTION),
        (REACTION.replace("on: scored", "onn: scored"), REACTION),
        ("about: Mine.\non: scored\ndo: home.points += 1", f"about: Mine.\n{REACTION}"),
        ("changes: bonus\nto: it + 1", "modifiers:\n  my_modifier:\n    changes: bonus\n    to: it + 1"),
        ("Every score is worth more", "# Every score is worth more"),
    ],
)
def test_a_newcomers_slip_of_layout_is_mended_by_taking_the_first_mend(slip, meant):
    text = f"{HEAD}{slip}\n"
    for _ in range(3):
        findings = Workspace({MINE: text}).findings(MINE)
        assert findings == Workspace({MINE: text}).check([MINE]).findings
        for mend in [mend for each in findings for mend in mends_for(each)][:1]:
            starts = [0, *(at + 1 for at, each in enumerate(text) if each == "\n")]
            ends = (mend.place.line, mend.place.column), mend.place.stop
            start, end = (starts[line - 1] + column - 1 for line, column in ends)
            text = text[:start] + mend.text + text[end:]
    assert (text, findings) == (f"{HEAD}{meant}\n", [])


@pytest.mark.parametrize("name", ["player", "victim"])
def test_a_reaction_that_names_somebody_else_is_offered_those_that_it_is_given(name):
    events = "events:\n  robbed: {given: {victim: player}}\n  met: {given: {host: player, guest: player}}\n"
    text = f"{HEAD}{events}reactions:\n  r:\n    on: met\n    do: {name}.team.points += 1"
    (finding,) = Workspace({MINE: text}).findings(MINE)
    assert [each.text for each in mends_for(finding)] == ["host", "guest"]


def test_what_is_not_yaml_never_seems_sound_at_a_glance():
    glances = []
    findings = Workspace({MINE: HEAD + "set: [bonus"}).findings(MINE, so_far=glances.append)
    assert (glances, [each.code for each in findings]) == ([findings], ["yaml-syntax"])


def test_a_whole_rule_set_may_be_unsaved():
    workspace = Workspace({Path("new/ruleset.yaml"): MANIFEST, Path("new/deep/rules.yaml"): RULES + "    - nope()"})
    assert found(workspace, Path("new")) == [("rules.yaml", 14, "unknown-name")]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("= bonus", "= bo|nus", ("bonus", "value", "Added to every score.", "number", [("rules.yaml", 6, 3)])),
        ("bonus:", "|bonus:", ("bonus", "value", "Added to every score.", "", [("rules.yaml", 6, 3)])),
        (".skill", ".skill|", ("skill", "field", "How good.", "number", [("rules.yaml", 4, 26)])),
        ("is calm", "is c|alm", ("calm", "label", "", "mood", [("rules.yaml", 2, 17)])),
        ("+ star", "+ s|tar", ("star", "local", "", "player", [("rules.yaml", 11, 11)])),
        ("[calm", "[ca|lm", ("calm", "label", "", "mood", [("rules.yaml", 2, 17)])),
        ("= bonus", "= ma|x(1, 2)", ("max", "function", "", "", [])),
        ("roll d6", "roll |d6", ("d6", "dice", "", "", [("ruleset.yaml", 3, 8)])),
    ],
)
def test_a_name_says_what_it_is_and_where_it_is_defined(old, new, expected):
    workspace, position = typed(RULES.replace(old, new), CHAPTER)
    symbol = workspace.symbol_at(*position)
    assert (symbol.name, symbol.kind, symbol.about, symbol.type, spots(symbol.places)) == expected


def test_a_word_in_a_remark_or_beyond_the_end_is_nothing():
    workspace, position = typed(HEAD + "title: A bigger bo|nus\nset: {bonus: 3}")
    assert workspace.symbol_at(*position) is None
    assert workspace.symbol_at(MINE, 99, 99) is None
    assert workspace.uses(Path("absent.yaml"), 1, 1) == []


def test_a_change_leads_to_the_definition_and_to_its_uses():
    workspace, position = typed(HEAD + "set:\n  bon|us: 3")
    assert spots(workspace.symbol_at(*position).places) == [("rules.yaml", 6, 3), ("mine.yaml", 4, 3)]
    assert spots(workspace.uses(*position)) == [("mine.yaml", 4, 3), ("rules.yaml", 12, 40)]


def test_uses_are_found_in_other_house_rules_but_a_namesake_is_not_one():
    workspace, position = typed(RULES.replace("bonus:", "bo|nus:"), CHAPTER)
    mine = HEAD + "modifiers: {more: {changes: bonus, to: it + 1}}"
    workspace.hold({CHAPTER: RULES, MINE: mine, Path("own.yaml"): HEAD + "values: {bonus: 1, twice: bonus * 2}"})
    uses = workspace.uses(*position, among=[MINE, Path("own.yaml")])
    assert spots(uses) == [("mine.yaml", 3, 29), ("rules.yaml", 12, 40)]


@pytest.mark.parametrize(
    "text",
    ['values:\n  a: bo|nus + 1\n  b: "never closed', "values:\n  a: [bo|nus + ", "values:\n  a: (bo|nus +"],
)
def test_a_name_is_known_in_a_file_that_does_not_parse(text):
    workspace, position = typed(HEAD + text)
    assert workspace.check([MINE]).findings
    assert spots(workspace.symbol_at(*position).places) == [("rules.yaml", 6, 3)]


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("|", {"set", "values"}, {"bonus"}),
        ("set:\n  bo|", {"bonus", "temper"}, {"values"}),
        ("set:\n  temper: |", {"calm", "wild"}, {"bonus"}),
        ("values:\n  a: max(1, bo|", {"bonus", "home"}, {"skill", "star", "game"}),
        ("values:\n  a: home.|", {"points", "roster"}, {"skill", "bonus"}),
        ("values:\n  a: count(each p in home.roster where p.|", {"skill", "team"}, {"points"}),
        ("reactions:\n  r: {on: |", {"scored"}, {"bonus"}),
        ("modifiers:\n  m:\n    changes: |", {"bonus"}, {"scored"}),
        ("plays:\n  p:\n    - let mine = 1\n    - if mi|", {"mine", "bonus"}, {"star"}),
        ("plays:\n  p:\n    - ga|", {"game"}, {"scored"}),
        ('plays:\n  p:\n    - say: "Well done {home.|', {"points"}, {"bonus"}),
        ("title: [broken\nvalues:\n  a: home.|", {"points"}, {"bonus"}),
        (TEAM + "sk|", {"skill", "On Court"}, {"bonus", "name"}),
        (TEAM + "On Court: |", {"calm", "wild"}, {"skill"}),
        (TEAM + "skill: 1\n|", {"stand_in", "options"}, {"skill", "id"}),
        ("situation:\n  home.po|", {"points"}, {"bonus"}),
        ("situation:\n  home.points: bo|", {"bonus"}, {"values"}),
        ("modifiers:\n  m:\n    changes: bonus\n    |", {"to", "when"}, {"changes", "bonus"}),
        ("values:\n  a:\n    |", {"is", "given", "bonus"}, {"changes"}),
        ("replace:\n  values:\n    bonus:\n      about: More.\n      |", {"is"}, {"about"}),
        ("state:\n  s: {per: |", {"game", "side", "player"}, {"bonus"}),
        ("replace:\n  plays:\n    ga|", {"game"}, {"bonus"}),
        ("values:\n  a:\n    given: {p: |", {"player", "mood"}, {"bonus"}),
        ("examples:\n  e:\n    run: |", {"game"}, {"set"}),
        ("situation:\n  |", {"home"}, {"bonus", "max"}),
        ("requires: [|", {"big-bonus"}, {"bonus"}),
    ],
)
def test_what_may_stand_at_a_position(text, offered, not_offered):
    workspace, position = typed(HEAD + text)
    write("toy/options/big-bonus.yaml", HEAD + "set: {bonus: 9}")
    choices = {each.name for each in workspace.complete(*position).choices}
    assert offered <= choices
    assert not not_offered & choices


def test_a_choice_is_typed_over_the_whole_word():
    workspace, position = typed(HEAD + "values:\n  a: 1 + bo|xx + 2")
    place = workspace.complete(*position).place
    assert (place.line, place.column, place.stop) == (4, 10, (4, 14))


def completed(text, name):
    """The last line, once that choice has been taken."""
    workspace, position = typed(text)
    completion = workspace.complete(*position)
    (choice,) = [each for each in completion.choices if each.name == name]
    line = text.replace("|", "").split("\n")[-1]
    return line[: completion.place.column - 1] + choice.text + line[completion.place.stop[1] - 1 :]


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        ("|", "format", "format: "),
        ("format: 1\nfor: |", "basketball", "for: basketball"),
        (HEAD + "set:\n  bo|", "bonus", "  bonus: "),
        (HEAD + "set:\n  bo|: 3", "bonus", "  bonus: 3"),
        (HEAD + "values:\n  a: 1 + bo|", "bonus", "  a: 1 + bonus"),
        (HEAD + "plays:\n  p:\n    - if bo|", "bonus", "    - if bonus"),
        (HEAD + TEAM + "On Co|", "On Court", "    On Court: "),
        (HEAD + "requires: big-b|", "big-bonus", "requires: big-bonus"),
    ],
)
def test_a_choice_leaves_the_line_as_it_should_be(text, name, line):
    write("toy/options/big-bonus.yaml", HEAD + "set: {bonus: 9}")
    assert completed(text, name) == line


def test_a_choice_says_what_it_is():
    workspace, position = typed(HEAD + "values:\n  a: 1 + |")
    choices = {each.name: (each.kind, each.about) for each in workspace.complete(*position).choices}
    assert choices["bonus"] == ("value", "Added to every score.")
    assert (choices["calm"][0], choices["home"][0], choices["max"][0]) == ("label", "local", "function")


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [
        (TEAM + "sk|ill: 3", "skill", "field"),
        (TEAM + "On Cou|rt: wild", "air", "field"),
        (TEAM + "On Court: Wi|ld", "wild", "label"),
        ("situation:\n  home.poi|nts: 3", "points", "state"),
        ("modifiers:\n  m: {chan|ges: bonus, to: it + 1}", "changes", "key"),
        ("examples:\n  e:\n    expect: {bo|nus: 2}", "bonus", "value"),
    ],
)
def test_cards_situations_keys_and_examples_are_explained(text, name, kind):
    workspace, position = typed(HEAD + text)
    symbol = workspace.symbol_at(*position)
    assert (symbol.name, symbol.kind) == (name, kind)
    assert symbol.about or symbol.places


@pytest.mark.parametrize("rest", ["", "\n  broken: nothing + 1"])
def test_a_definition_gives_its_meaning_scale_and_source_even_beside_a_mistake(rest):
    text = "state:\n  luck: {per: side, limits: 0 to 3, about: Spent on rerolls., source: Rule 7}\n"
    workspace, position = typed(HEAD + text + "values:\n  a: home.lu|ck" + rest)
    meaning, scale, source, place = paragraphs(workspace.symbol_at(*position))
    assert (meaning, source, place) == ("Spent on rerolls.", "Source: Rule 7.", "Defined in mine.yaml:4.")
    assert "0 to 3" in scale


def test_a_word_in_a_comment_is_nothing():
    workspace, position = typed(HEAD + "set: {bonus: nothing}  # bo|nus")
    assert workspace.symbol_at(*position) is None


def test_uses_are_found_in_options_and_in_a_folder():
    write("toy/options/big.yaml", HEAD + "set: {bonus: 9}")
    write("more/saved.yaml", HEAD + "values: {twice: bonus * 2}")
    workspace, position = typed(RULES.replace("bonus:", "bo|nus:"), CHAPTER)
    uses = workspace.uses(*position, among=[Path()])
    assert spots(uses) == [("saved.yaml", 3, 17), ("big.yaml", 3, 7), ("rules.yaml", 12, 40)]


def test_the_uses_of_a_label_and_of_a_local():
    workspace, position = typed(RULES.replace("is calm", "is ca|lm"), CHAPTER)
    assert spots(workspace.uses(*position)) == [("rules.yaml", 7, 29), ("rules.yaml", 12, 20)]
    twins = "values:\n  a: {given: {n: number}, is: n| + n}\n  b: {given: {n: number}, is: n}"
    workspace, position = typed(HEAD + twins)
    assert spots(workspace.symbol_at(*position).places) == [("mine.yaml", 4, 15)]
    assert spots(workspace.uses(*position)) == [("mine.yaml", 4, 31), ("mine.yaml", 4, 35)]


def test_findings_are_kept_until_something_that_they_read_changes():
    mine = {MINE: HEAD + "set: {extra: 3}"}
    workspace = Workspace(mine | {Path("other.yaml"): HEAD})
    first = workspace.findings(MINE)
    workspace.hold(mine | {Path("other.yaml"): HEAD + "title: Other"})
    assert workspace.findings(MINE) is first
    assert [each.code for each in first] == ["missing-target"]
    write("toy/new.yaml", "format: 1\nvalues: {extra: 1}")
    assert "missing-target" not in [each.code for each in workspace.findings(MINE)]


def test_cards_are_read_by_the_layout_as_it_now_is():
    mine = {MINE: HEAD + TEAM + "On Court: fiery"}
    workspace = Workspace(mine)
    assert [each.place.line for each in workspace.findings(MINE)] == [7]
    workspace.hold(mine | {CHAPTER: RULES.replace("wild]", "wild, fiery]")})
    assert workspace.findings(MINE) == []


def test_a_stale_check_stops_and_leaves_nothing_behind():
    workspace, asked = Workspace({MINE: HEAD + "set: {bonsu: 3}"}), iter(range(1000))
    with pytest.raises(Stale):
        workspace.findings(MINE, is_stale=lambda: next(asked) > 10)
    assert workspace.findings(MINE) == workspace.check([MINE]).findings != []


def test_a_rule_set_tells_of_the_edited_option_before_the_others():
    for name in ("a", "b"):
        write(f"toy/options/{name}.yaml", HEAD + "set: {bonsu: 9}")
    early = []
    whole = Workspace().findings(Path("toy/options/b.yaml"), so_far=early.extend)
    assert spots(each.place for each in early) == [("b.yaml", 3, 7)]
    assert spots(each.place for each in whole) == [("a.yaml", 3, 7), ("b.yaml", 3, 7)]


@pytest.mark.parametrize(
    "text",
    [
        "set: {bonus: nothing}",
        "modifiers: {m: {changes: bonus, to: it + nothing}}",
        "modifiers: {m: {changes: skill, to: it + nothing}}",
        "reactions: {r: {on: scored, do: home.points = nothing}}",
        "reactions: {r: {after: game, do: home.points = nothing}}",
        "replace: {plays: {game: [home.points = nothing]}}",
        "add: {fields: {player_card: {luck: {type: number, is: nothing}}}}",
    ],
)
def test_a_mistake_in_a_house_rule_is_among_the_first_errors(text):
    early = []
    whole = Workspace({MINE: HEAD + text}).findings(MINE, so_far=early.extend)
    assert [each.subject for each in early] == [each.subject for each in whole] == ["nothing"]


def test_the_workshops_word_for_a_section_is_mended():
    (found,) = Workspace({MINE: HEAD + "settings: {bonus: 3}"}).findings(MINE)
    assert [each.text for each in mends_for(found)] == ["set"]


GLANCED = """format: 1
state: {level: {per: game}}
families: {any_step: {plays: [climb]}}
plays:
  game: [climb(1), climb(5), level = 9, lap()]
  climb: {given: {rungs: number}, do: level = 0}
  lap: [finish()]
  finish: [stop()]
  stop: [end lap]
"""


@pytest.mark.parametrize(
    ("reaction", "first", "later"),
    [
        ("after: climb, when: roll d6 > 6, do: level = 1", ["never-true"], []),
        ("after: any_step, when: roll d6 > 6, do: level = 1", ["never-true"], []),
        ("after: any_step, do: level = bonsu", ["unknown-name"], []),
        ("before: stop, when: level > 5, do: level = 1", [], []),
        ("after: finish, when: level > 5, do: climb(2)", [], []),
        ("before: lap, do: [finish(), level = 1]", ["unreachable"], []),
        ("after: climb, when: rungs > 5, do: level = 1", [], ["never-true"]),
    ],
)
def test_a_warning_comes_early_unless_it_rests_on_the_rest_of_the_game(reaction, first, later):
    write(CHAPTER, GLANCED)
    early, workspace = [], Workspace({MINE: f"{HEAD}reactions: {{r: {{{reaction}}}}}"})
    whole = workspace.findings(MINE, so_far=early.extend)
    assert [each.code for each in early] == first
    assert [each.code for each in whole] == first + later
    assert whole == workspace.check([MINE]).findings


def test_a_mistake_in_a_file_of_examples_is_among_the_first_errors():
    write("toy/examples/teams/sample.yaml", HEAD + TEAM + "On Court: calm")
    path, early = Path("toy/examples/a.yaml"), []
    text = "format: 1\nexamples:\n  e: {run: game(), expect: [nothing == 2]}"
    Workspace({path: text}).findings(path, so_far=early.extend)
    assert [each.subject for each in early] == ["nothing"]


def test_an_edit_to_a_rule_set_affects_what_stands_on_it():
    write("second/ruleset.yaml", "format: 1\nid: second\nextends: ../toy")
    write("for-second.yaml", "format: 1\nfor:\n  - second")
    write("toy/cards/a.yaml", HEAD + TEAM)
    write("unrelated.yaml", "format: 1\nfor: basketball\ntitle: No toy")
    write(MINE, HEAD)
    affected = {path.relative_to(Path.cwd()).as_posix() for path in Workspace().affected_by(CHAPTER, [Path()])}
    assert affected == {"second/ruleset.yaml", "for-second.yaml", "toy/cards/a.yaml", "mine.yaml"}
    assert Workspace().affected_by(MINE, [Path()]) == []


def test_another_program_s_yaml_is_left_alone():
    assert Workspace({MINE: "name: CI\njobs: {test: {}}"}).findings(MINE) == []
    assert Workspace({MINE: "set: {bonus: 3}"}).findings(MINE) != []


@pytest.mark.parametrize("text", [HEAD + "set: {bonsu: 3}", "for: toy\nset: {bonus: 3}", HEAD + "sett: {bonus: 3}"])
def test_the_first_mend_mends(text):
    workspace = Workspace({MINE: text})
    mend, lines = mends_for(*workspace.findings(MINE))[0], text.split("\n")
    line = lines[mend.place.line - 1]
    lines[mend.place.line - 1] = line[: mend.place.column - 1] + mend.text + line[mend.place.stop[1] - 1 :]
    workspace.hold({MINE: "\n".join(lines)})
    assert workspace.findings(MINE) == []


def test_columns_count_neither_loose_accents_nor_unseen_characters():
    text = TypedText("a\r\n\ufeffJokic\u0301 \u200bx\rc")
    assert [text.offset(2, column) for column in (1, 5, 6, 7, 8, 99)] == [1, 5, 7, 9, 10, 10]
    assert [text.column(2, offset) for offset in (1, 7, 9, 10)] == [1, 6, 7, 8]
    assert (text.line(3), text.line(4)) == ("c", "")


STARTER = ROOT / "tools/tipoff_tools/rules/new/last-stone"
CUTS = int(os.environ.get("TIPOFF_CUTS", "2"))


@pytest.mark.parametrize("file", sorted(each.relative_to(STARTER).as_posix() for each in STARTER.rglob("*.yaml")))
def test_a_file_that_is_cut_short_is_answered_and_found_as_lint_finds_it(file, run):
    run("tipoff new game own --example")
    path, chance, workspace = Path("own", file), random.Random(file), Workspace()
    whole = path.read_text("utf-8")
    for _ in range(CUTS):
        cut = chance.randrange(len(whole))
        rest = whole[cut:].partition("\n")[2]
        text = whole[:cut] + chance.choice(["", f"\n{rest}"])
        workspace.hold({path: text})
        early = []
        findings = workspace.findings(path, so_far=early.extend)
        assert set(early) <= set(findings)
        own = [each for each in workspace.check([path]).findings if each.place.file == str(path.resolve())]
        assert [each for each in findings if each.place.file == str(path.resolve())] == own
        lines = whole[:cut].split("\n")
        position = path, len(lines), len(lines[-1]) + 1
        assert workspace.complete(*position).place.line == len(lines)
        line = chance.randrange(len(lines))
        for each in (position, (path, line + 1, chance.randrange(len(lines[line]) + 1) + 1)):
            symbol = workspace.symbol_at(*each)
            assert symbol or not workspace.uses(*each)
            assert not symbol or all(paragraphs(symbol))
