"""Typing on a card changes the team's own text as little as may be, and lint judges it."""

import re
from pathlib import Path

import pytest

from quoits import TEAM, write_quoits
from tipoff.api.cards import open_shelf
from tipoff.api.files import bundled_root
from tipoff.errors import TipoffError
from tipoff_tools.cards import binder
from tipoff_tools.cards.editing.drafts import Draft, kept_drafts
from tipoff_tools.cards.editing.team_editor import TeamEditor, blank_team
from tipoff_tools.files.saving import Changed
from toys import GAMES, write

ANN, BO = ("players", 0), ("players", 1)
FILE = Path("club/ELM.yaml")


@pytest.fixture(autouse=True)
def quoits(here):
    write_quoits(here)


def opened(path=FILE, rules="./quoits"):
    text = path.read_text("utf-8")
    return TeamEditor(Draft(rules, path, text, text))


def type_in(editor, card, field, changes):
    """`changes` is a rating's text, or else the blanks of a table that change."""
    typed = {(): changes} if isinstance(changes, str) else editor.typed(editor.card(card))[field] | changes
    editor.type({(card, field): typed})


def marks(editor):
    return [(each.card, each.field, each.row) for each in editor.mistakes()]


@pytest.mark.parametrize(
    ("card", "field", "typed", "old", "new"),
    [
        ((), "name", "Elm: the #1s", "Elm Street ", '"Elm: the #1s" '),
        (ANN, "Aim", "6", "aim: 4 ", "aim: 6 "),
        (BO, "Nerve", "1", "    Long: R(2) 1\n", "    Long: R(2) 1\n    Nerve: 1\n"),
        (ANN, "Luck", {("Good",): "1, 3", ("Bad",): "2, 4-6"}, "1-3, Bad: 4-6", '"1, 3", Bad: "2, 4-6"'),
        (
            BO,
            "Luck",
            {("Good",): "1-2", ("Bad",): "3-6"},
            "1: Good  # as a chart\n      2-6",
            "1-2: Good  # as a chart\n      3-6",
        ),
        (
            ANN,
            "Toss",
            {(1, "rolls"): "1", (2, "rolls"): "2-6"},
            "1-2: high  # rare\n      3-6",
            "1: high  # rare\n      2-6",
        ),
        (
            ANN,
            "Toss",
            {(2, "rolls"): "3-5", (3, "rolls"): "6", (3, "result"): "high"},
            "3-6: low\n",
            "3-5: low\n      6: high\n",
        ),
        (ANN, "Short", {("3",): "r2", ("6",): "l"}, "R(2) 1-2 | L 3", "R(2) 1-3 | L 6"),
        (
            ANN,
            "Middle",
            {("2",): "R(2)"},
            "R(2): 1  # typed downward\n      L: 2-3",
            "R(2): 1-2  # typed downward\n      L: 3",
        ),
    ],
)
def test_only_what_was_typed_changes(card, field, typed, old, new, run):
    editor = opened()
    type_in(editor, card, field, typed)
    assert marks(editor) == []
    editor.save()
    assert FILE.read_text("utf-8") == TEAM.replace(old, new)
    assert run(["rules-lint", FILE]).status == 0
    assert not kept_drafts()


def test_a_rating_that_is_rubbed_out_and_typed_again_keeps_its_line_and_the_file_its_line_breaks():
    FILE.write_bytes(TEAM.replace("\n", "\r\n").encode())
    editor = opened()
    type_in(editor, ANN, "Nerve", "")
    assert "Nerve" not in editor.draft.text
    type_in(editor, ANN, "Nerve", "6")
    editor.save()
    assert FILE.read_bytes() == TEAM.replace("Nerve: 5", "Nerve: 6").replace("\n", "\r\n").encode()


@pytest.mark.parametrize(
    ("field", "typed", "row"),
    [
        ("Aim", "7", ""),
        ("Toss", {(2, "result"): "lwo"}, "3-6"),
        ("Toss", {(2, "result"): ""}, "3-6"),
        ("Toss", {(2, "rolls"): "3-5"}, ""),
        ("Luck", {("Bad",): "4-"}, "Bad"),
    ],
)
def test_a_mistake_is_put_at_its_field_in_lints_own_words(field, typed, row, run):
    editor = opened()
    type_in(editor, ANN, field, typed)
    (mistake,) = editor.mistakes()
    assert (mistake.card, mistake.field, mistake.row) == (ANN, field, row)
    editor.save()
    assert mistake.message in " ".join(run(["rules-lint", FILE]).out.split())


@pytest.mark.parametrize(
    ("field", "typed", "row"), [("Toss", {(2, "rolls"): "1-2"}, "1-2"), ("Short", {("4",): "Q"}, "4")]
)
def test_what_no_file_could_hold_is_kept_and_follows_its_card(field, typed, row):
    editor = opened()
    type_in(editor, ANN, field, typed)
    editor.move_up(BO)
    again = TeamEditor(kept_drafts()[0])
    assert marks(again) == [(BO, field, row)]
    assert typed.items() <= again.typed(again.card(BO))[field].items()
    with pytest.raises(TipoffError, match="cannot be written as it stands"):
        again.save()
    again.remove_card(ANN)
    assert marks(again) == [(ANN, field, row)]
    assert "aim: 4    # smudged" in again.draft.text
    assert "Bo Ash" not in again.draft.text


def test_a_misspelt_line_is_mended_or_removed_and_broken_yaml_is_mended_as_text():
    FILE.write_text(TEAM.replace("Nerve: 5", "Nerv: 5"))
    editor = opened()
    (mistake,) = editor.mistakes()
    assert [fix.after for fix in mistake.fixes] == [TEAM, TEAM.replace("    Nerve: 5  # or 6?\n", "")]
    editor.retype(TEAM.replace("{1-6: low}", "{1-6: low"))
    assert not editor.cards
    assert editor.mistakes()[0].line
    editor.retype(TEAM)
    assert [card.title for card in editor.cards] == ["Elm Street", "Ann Oak", "Bo Ash"]


def test_a_new_team_is_named_by_its_abbreviation_and_may_not_take_anothers(run):
    editor = TeamEditor(Draft("./quoits", Path("club"), None, blank_team("./quoits")))
    blank = editor.add_player()
    assert editor.card(blank).gaps == ["name", "Aim", "Luck", "Toss", "Short", "Middle", "Long"]
    assert marks(editor) == []
    editor.add_copy(FILE, "Bo Ash")
    assert editor.drop_blank_cards()
    type_in(editor, (), "name", "Fir Lane")
    for taken, words in (("", "needs an abbreviation"), ("elm", "Elm Street is `ELM`")):
        type_in(editor, (), "id", taken)
        with pytest.raises(TipoffError, match=words):
            editor.save()
    type_in(editor, (), "id", "../con")
    editor.save()
    assert editor.draft.path == Path("club/con-team.yaml")
    assert run("tipoff play ./quoits ELM Fir --cards club").status == 0


def test_a_borrowed_card_shows_whole_and_only_its_changes_are_written():
    text = "format: 1\nfor: quoits\nid: FIR\nname: Fir\nplayers:\n  - card: ELM/Ann Oak\n"
    editor = opened(write("club/FIR.yaml", text))
    assert editor.typed(editor.card(ANN))["Aim"] == {(): "4"}
    type_in(editor, ANN, "Toss", {(2, "result"): "high"})
    assert editor.draft.text == f"{text}    Toss:\n      1-2: high\n      3-6: high\n"
    assert marks(editor) == []


def test_two_tabs_lose_nothing_of_each_others():
    first = opened()
    type_in(first, ANN, "Aim", "1")
    second = TeamEditor(kept_drafts()[0])
    type_in(second, ANN, "Aim", "2")
    type_in(first, ANN, "Aim", "3")
    assert len(kept_drafts()) == 2
    first.save()
    left = TeamEditor(*kept_drafts())
    with pytest.raises(Changed, match="another tab"):
        left.save()
    left.save_beside()
    assert FILE.read_text() == TEAM.replace("aim: 4", "aim: 3")
    assert Path("club/ELM-2.yaml").read_text() == TEAM.replace("aim: 4", "aim: 2").replace("ELM", "ELM-2")


def test_search_finds_the_starts_of_words_and_a_player_by_his_team():
    write("club/FIR.yaml", "format: 1\nfor: quoits\nid: FIR\nname: Fir\nplayers:\n  - {name: Zoë Oak, Aim: 1}\n")
    teams = open_shelf("./quoits").teams(Path("club"))

    def found(words):
        return [(each.team.id, each.player) for each in binder.search(words, teams)]

    assert found("oak") == [("ELM", "Ann Oak"), ("FIR", "Zoë Oak")]
    assert found("oak elm") == [("ELM", "Ann Oak")]
    assert found("ZOE") == [("FIR", "Zoë Oak")]
    assert found("stre") == [("ELM", "")]
    assert found("ak") == []


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_team_can_be_typed_in_from_its_own_blanks(game):
    path = bundled_root() / "cards" / game / "greats/BOS86.yaml"
    model = opened(path, game)
    editor = TeamEditor(Draft(game, Path("typed"), None, blank_team(game)))
    for card in model.cards[:2]:
        keys = editor.add_player() if card.keys else ()
        editor.type({(keys, field): typed for field, typed in model.typed(card).items() if field != "stays"})
    for card in model.cards[2:]:
        if card.keys[0] == "players":
            editor.add_copy(path, card.title)
    assert marks(editor) == []
    editor.save()
    typed, printed = (dict(binder.drawn_cards(game, each.resolve())) for each in (editor.draft.path, path))
    name = model.cards[1].title if model.cards[1:] else ""
    assert _cells(typed[name]) == _cells(printed[name]) != []


def _cells(card):
    return re.findall(r"<t?dd?>(.*?)</t?dd?>", card)
