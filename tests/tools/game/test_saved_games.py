import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duel import house_rule, lines, stored
from toys import LAST_STONE, ROOT, write

HOME = "play duel RED.yaml BLU.yaml --seed 1 --coach home"
SAVE = Path("game.json")


def edit(change):
    document = json.loads(SAVE.read_text("utf-8"))
    change(document)
    SAVE.write_text(json.dumps(document), "utf-8")


KEYS = ["", "", "bold", "yes", "3 4", "twice", "undo", "undo pose", "run", "ask all", "auto", "set_points RED 7"]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(KEYS), max_size=10), st.integers(0, 10), st.booleans())
def test_leaving_at_any_prompt_changes_nothing(sit, keys, cut, own_dice):
    first, rest = ";".join([*keys[:cut], "quit"]), ";".join([*keys[cut:], "run end", "run end"])
    sit(HOME + " --own-dice" * own_dice, first.removesuffix("quit") + rest)
    straight = stored()
    sit(HOME + " --own-dice" * own_dice, first)
    if not stored()["over"]:
        sit("resume game.json", rest)
        assert stored()["events"] == straight["events"]


def test_a_rule_that_fails_after_resuming_is_quoted_from_the_saved_copy(sit):
    shutil.copytree(LAST_STONE, "stones")
    slip = "replace: {plays: {game: [original(), home.score = 1 / (home.score * 0)]}}"
    write("slip.yaml", f"format: 1\nfor: last-stone\n{slip}")
    sit("play stones+slip.yaml RED YEL --seed 4 --coach away", "quit")
    Path("slip.yaml").unlink()
    said = sit("resume game.json", ";" * 200, status=2).err.replace("\\", "/")
    assert "<stored>/house-rules/slip.yaml:3:" in said
    assert f"3 | {slip}" in said


def test_a_game_goes_on_by_its_own_rules_and_cards_when_the_files_are_gone(sit, here):
    shutil.copytree(LAST_STONE, "stones")
    write("long.yaml", "format: 1\nfor: last-stone\nset: {ends_a_game: 8}")
    write("ahead.yaml", "format: 1\nfor: last-stone\nsituation:\n  away.score: 50\n  player('Red Lead').touch: 2-12")
    command = "play stones+sweeping+long.yaml RED YEL --seed 4 --coach away --from ahead.yaml --neutral"
    sit(command, ";" * 200)
    whole = stored()
    sit(command, ";;")
    shutil.rmtree("stones")
    write("long.yaml", "not: [even, rules")
    Path("ahead.yaml").unlink()
    sit("resume game.json", ";" * 200)
    assert stored() == whole
    assert len(whole["period_names"]) == 8


def test_a_finished_game_is_shown_in_every_format_and_left_as_it_is(sit):
    sit(HOME, "run end")
    before = SAVE.read_bytes()
    assert lines()[-1] in sit("resume game.json").out
    assert "pair: red" in sit("resume game.json --explain").out
    assert "<details" in sit("resume game.json --format html").out
    assert json.loads(sit("resume game.json --format json").out)["over"]
    assert SAVE.read_bytes() == before


def test_resume_can_change_who_coaches_and_who_rolls(sit):
    sit(HOME, ";")
    assert "RED throw [red, blue]" in sit("resume game.json --coach neither --own-dice", ";").said
    sit("resume game.json --no-own-dice")
    assert stored()["over"]


def test_without_a_name_a_game_is_saved_in_the_usual_place(run, sit, here, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: here / name)
    assert "There is no saved game" in sit("resume", status=2).err
    for _ in range(2):
        run(f"tipoff {HOME}")
    assert len(list(here.glob("tipoff/games/*RED-at-BLU*.json"))) == 2
    assert "How will you stand?" in sit("resume").out


def test_no_file_is_written_over_unasked(sit, run):
    write("notes.txt", "mine")
    assert run(f"tipoff {HOME} --save notes.txt").status == 2
    assert "exists already" in sit(HOME, "save notes.txt; save copy.json").said
    assert Path("notes.txt").read_text() == "mine"
    assert stored("copy.json") == stored()


def test_a_game_that_was_played_on_elsewhere_is_not_written_over(sit, run, monkeypatch):
    sit(HOME)
    monkeypatch.setattr("builtins.input", lambda _: SAVE.write_text("theirs") and "")
    assert "Something else has changed" in run("tipoff resume game.json").err
    assert SAVE.read_text() == "theirs"


DAMAGE = {
    "cut short": (lambda: SAVE.write_bytes(SAVE.read_bytes()[:900]), "cut short"),
    "empty": (lambda: SAVE.write_bytes(b""), "cut short"),
    "binary": (lambda: SAVE.write_bytes(bytes(range(256))), "other kind of file"),
    "other JSON": (lambda: SAVE.write_text("[1]"), "other kind of file"),
    "newer": (lambda: edit(lambda it: it.update(format=2)), "Upgrade Tipoff"),
    "no tape": (lambda: edit(lambda it: it["game"].pop("tape")), "damaged, at `game`"),
    "stops": (lambda: edit(lambda it: it["game"].update(stops=[{"at": 9999, "typed": ""}])), "do not agree"),
    "rules": (lambda: edit(lambda it: it["setup"]["rules"].update(named=["x"])), "damaged or edited"),
    "statistics": (lambda: edit(lambda it: it["game"]["home"]["totals"].update(hits=99)), "statistics differ"),
    "score": (lambda: edit(lambda it: it["game"]["home"].update(score=99)), "-99, and is now"),
    "short tape": (lambda: edit(lambda it: it["game"].update(tape=[], stops=[])), "departs"),
    "long tape": (lambda: edit(lambda it: it["game"]["tape"].append(it["game"]["tape"][3])), "departs"),
    "face": (lambda: edit(lambda it: it["game"]["tape"][3].update(faces=[9, 9])), "cannot show"),
    "entry": (lambda: edit(lambda it: it["game"]["tape"][3].pop("faces")), "damaged, at `tape`"),
    "release": (lambda: edit(lambda it: it["game"].update(release="0.0.1", over=True)), "Tipoff 0.0.1 saved it"),
    "order": (lambda: edit(lambda it: it["game"]["tape"].insert(0, {"kind": "order", "order": "pace"})), "do not know"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_or_departing_save_is_refused_and_left_untouched(sit, kind):
    damage, message = DAMAGE[kind]
    sit(HOME, ";")
    damage()
    before = SAVE.read_bytes()
    assert message in sit("resume game.json", ";;", status=2).err
    assert SAVE.read_bytes() == before


def test_a_game_that_another_release_worded_otherwise_goes_on(sit):
    sit(HOME, ";")
    as_played = lines()
    edit(lambda it: it["game"]["events"][1].update(text="Bull!", clock="noon"))
    edit(lambda it: it["game"]["events"].pop(0))
    sit("resume game.json", "run end;" * 3)
    assert stored()["over"] and lines()[: len(as_played)] == as_played


def test_a_game_whose_rules_cannot_be_played_can_still_be_shown(sit):
    sit(HOME, ";")
    edit(lambda it: it["setup"].update(rules={}))
    shown = sit("resume game.json --show").out
    assert "This game is not over." in shown
    assert all(line in shown for line in lines())


def test_a_game_saved_in_format_1_goes_on(sit):
    """It has a house rule with a kit, a borrowed card, a situation, lineups, and every kind of entry on its tape."""
    shutil.copy(ROOT / "tests/format-1/saved-game.json", SAVE)
    shutil.copy(SAVE, "before.json")
    so_far = lines()
    said = sit("resume game.json", "run end;" * 9).said
    assert "== 2 RED 32, YEL 0 | YEL have the hammer" in said
    assert "YEL standing orders: call_a_hit no" in said
    assert lines()[: len(so_far)] == so_far
    assert stored()["over"]
    assert stored()["home"]["totals"]["hits"] == 1
    assert "Taken back: `run`, `run end`" in sit("resume before.json", "run end; undo 2").said


@pytest.mark.deep
def test_a_resumed_game_says_that_it_keeps_its_house_rules_and_names_its_rules_as_before(sit):
    sit(f"play {house_rule('set: {foul_limit: 5}', 'ptg')} GSW CLE --seed 1 --coach home", "")
    resumed = sit("resume game.json", "why")
    assert "This game keeps rule.yaml as it began." in resumed.err
    assert "[rules/ptg/" in resumed.out
