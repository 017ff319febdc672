import json
import re

import pytest

from depth import mostly_deep
from duel import house_rule, lines, stored
from toys import GAMES, LAST_STONE, write

HOME = "play duel RED.yaml BLU.yaml --seed 1 --coach home"
PTG = "play ptg GSW CLE --seed 1 --coach home"
TO_THE_END = ";" * 20


def stances():
    return [line.split()[2] for line in lines("BLU")]


def doubles():
    return [int(line[-2]) for line in lines("BLU")]


@pytest.mark.parametrize("game", mostly_deep(GAMES, "ptg"))
def test_enter_alone_plays_the_automatic_coachs_game_in_a_bearable_number_of_prompts(sit, run, game):
    coached = sit(f"play {game} GSW CLE --seed 2 --coach both --format json", ";" * 400)
    assert json.loads(coached.out) == json.loads(run(f"tipoff play {game} GSW CLE --seed 2 --format json").out)
    assert 50 < len(stored()["stops"]) < 250
    assert [line for line in coached.err.splitlines() if len(line) > 80] == []


def test_a_game_that_declares_nothing_for_the_table_is_asked_everything(sit):
    result = sit(f"play {LAST_STONE} RED YEL --seed 1 --coach home", "yes;;;;set_score RED 50;run end")
    assert "YEL: Should Yellow Lead try to hit?" in result.said
    assert re.search(r"RED +Draws Hits Removed", result.out)
    assert "Correction: set score Red Foxes, 50." in lines()


def test_a_standing_decision_is_asked_at_first_and_when_the_advice_changes(sit):
    assert sit(HOME, TO_THE_END).said.count("How will you stand?") == 2
    assert stances() == ["careful", "careful", "bold", "bold"]


@pytest.mark.parametrize("rest", [TO_THE_END, ";run end;"])
def test_an_answer_against_the_advice_holds_even_once_the_advice_agrees(sit, rest):
    rules = house_rule("set:\n  pose: bold if round == 2 else careful")
    result = sit(HOME.replace("duel", rules), "bold" + rest)
    assert stances() == ["bold"] * 4
    assert result.said.count("How will you stand?") == 1
    assert "BLU standing orders: pose bold" in result.said


def test_a_standing_order_is_changed_by_its_name(sit):
    sit(HOME, "bold; pose run" + TO_THE_END)
    assert stances() == ["bold", "run", "run", "run"]


def test_a_choice_that_is_spelt_like_a_command_is_the_choice(sit):
    sit(HOME, "run" + TO_THE_END)
    assert stances() == ["run"] * 4


def test_an_advised_decision_is_asked_only_when_the_coach_would_act(sit):
    assert sit(HOME, TO_THE_END).said.count("Double it?") == 1
    assert doubles() == [1, 1, 1, 2]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("twice", [2, 1, 1, 2]),
        ("twice; cancel", [1, 1, 1, 2]),
        ("always double yes", [2, 2, 2, 2]),
        ("always double no", [1, 1, 1, 1]),
        ("always double yes; usual double", [1, 1, 1, 2]),
        ("ask double;; yes;; no;; ; yes", [2, 1, 2, 2]),
    ],
)
def test_calls_and_orders(sit, keys, expected):
    sit(HOME, keys + TO_THE_END)
    assert doubles() == expected


def test_everything_can_be_left_to_the_automatic_coach(sit):
    assert "Double it?" not in sit(HOME, "auto all" + TO_THE_END).said
    assert (stances()[-1], doubles()) == ("bold", [1, 1, 1, 2])


def test_ask_when_sees_the_decisions_parameters(sit):
    rules = house_rule("set:\n  at_the_table:\n    ask_when: {double: team is home and round == 2}")
    said = sit(f"play {rules} RED.yaml BLU.yaml --coach both", TO_THE_END).said
    assert (said.count("RED: Double it?"), said.count("BLU: Double it?")) == (1, 2)


def test_a_wrong_answer_asks_again_and_changes_nothing(sit):
    said = sit(HOME, "sideways; 9; hlep; undo; card; run nowhere; why 0; \x1b[2J; bold" + TO_THE_END).said
    for complaint in ("no answer `sideways` here", "Did you mean `help`?", "nothing to undo", "not a count"):
        assert complaint in said
    assert "\x1b" not in said
    assert stances()[0] == "bold"


def test_undo_takes_back_one_thing_at_a_time(sit):
    sit(HOME, ";")
    before = stored()
    said = sit(HOME, ";; twice;; undo; undo").said
    assert re.findall("Taken back: (.*?)\\.", said) == ["Enter", "`twice`"]
    assert stored() == before


def test_undo_names_what_was_typed_before_the_game_was_left(sit):
    sit(HOME, "bold; twice")
    assert "Taken back: `bold`, `twice`." in sit("resume game.json", "undo 2").said


def test_undo_goes_back_to_a_decision_that_the_automatic_coach_took(sit):
    result = sit(HOME, ";; undo double; yes" + TO_THE_END)
    assert doubles() == [1, 2, 1, 2]
    assert "There has been no chance for `double` yet." in sit(HOME, "undo double").said
    assert result.said.count("Taken back: all since the last chance for `double`.") == 1


def test_the_end_of_a_game_can_be_undone(sit):
    sit(HOME, "run end; twice; undo")
    assert not stored()["over"]


def test_the_other_team_takes_no_orders(sit):
    assert "The automatic coach has that team." in sit(HOME, "twice RED").said
    assert "put the team after the command" in sit(HOME.replace("home", "both"), ";; twice").said


def test_starters_a_substitution_and_a_timeout(sit):
    runs = ("love for allen; auto press; timeout" + "; run possession" * count for count in range(1, 6))
    keys = next(each for each in runs if "Who plays?" in sit(PTG, each).said.partition("Timeout, CLE")[2])
    sit(PTG, f"{keys}; rubio for garland")
    assert "Kevin Love" in lines("Cleveland Cavaliers start")[0]
    assert lines("Timeout, CLE") == ["Timeout, CLE (6 left)."]
    assert "CLE substitution: Ricky Rubio in for Darius Garland." in lines()


def test_a_lineup_that_cannot_be_is_refused(sit):
    said = sit(PTG, "1 2 3; 1 1 2 3 4; love for rubio; curry for 2; 5 4 3 2 1").said
    for complaint in ("Name 5 in slot order", "cannot be in two slots", "Ricky Rubio is not in the lineup", "`curry`"):
        assert complaint in said
    assert len(lines("Cleveland Cavaliers start")) == 1


def test_play_runs_on_to_the_next_period_and_to_the_last_two_minutes(sit):
    sit(PTG, "run")
    assert (stored()["events"][-1]["period"], stored()["events"][-1]["clock"]) == (2, "12:00")
    sit(PTG, "run late")
    last = stored()["events"][-1]
    assert last["period"] == 4
    assert "1:00" < last["clock"] <= "2:00"


def test_the_commands_that_show_things(sit):
    said = sit(PTG, "run; score; box; card curry; card 2; why; bench gsw; log 3; orders; help; help foul; notes").said
    assert re.search(r"Donovan Mitchell \d+/\d+ \d+ \d", said), "minutes of his stamina, points and fouls"
    for shown in ("Totals", "Stephen Curry position", "[rules/ptg/", "Bench", "(advised)", "undo [N", "clock TIME"):
        assert shown in said


@pytest.mark.deep
def test_a_team_hears_of_every_bid_against_it(sit):
    """Its automatic coach, with nothing to gain, would never counter."""
    rule = house_rule("set:\n  bid: least if team is away else none", "legends")
    write("early.yaml", "format: 1\nfor: legends\nsituation: {home.coaching_cubes: 30, away.coaching_cubes: 2}")
    out = sit(f"play {rule} GSW CLE --seed 1 --coach home --from early.yaml", ";" * 25).out
    after_each_bid = out.split("GSW bid ")[1:]
    assert after_each_bid
    assert all("(bid)" in each.split("let it go")[0] for each in after_each_bid)


def test_a_house_rule_may_remove_what_the_table_names(sit):
    rule = house_rule("remove: {decisions: [double]}\nvalues:\n  double: {given: {team: side}, is: true}")
    sit(HOME.replace("duel", rule), TO_THE_END)
    assert doubles() == [2] * 4


def test_an_endless_rule_is_caught_at_the_table_too(sit, monkeypatch):
    monkeypatch.setattr("tipoff.backends.python.budget.STEP_BUDGET", 200)
    rule = house_rule("replace:\n  plays:\n    game:\n      - repeat: turn(home)")
    result = sit(HOME.replace("duel", rule), "run end", status=2)
    assert "never to stop" in result.err
    assert "tipoff resume game.json" in result.out


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (";timeouts CLE 0; timeout", "CLE have no timeout that they may use."),
        (";clock 2.30", "with a colon"),
        (";clock 13:00", "under the period's 12:00"),
        (";clock 230", "the clock is set to 3:50"),
        (";time out", "Did you mean `timeout`?"),
        (";sub mitchell out", "a change such as `7 for 2`"),
        (";sub curry for mitchell", "no player `curry` in CLE"),
        ("score CLE 4", "Correction: CLE have 4."),
        ("out mitchell", "Settle this lineup first."),
    ],
)
def test_a_slip_at_the_table_gets_its_mend(sit, keys, said):
    assert said in sit(PTG, keys).said


@pytest.mark.deep
def test_a_call_at_the_substitution_that_was_called_for(sit):
    """How many prompts come before the next dead ball depends on the cards."""
    waits = (f";sub{';' * count}" for count in range(1, 10))
    keys = next(each for each in waits if "Who plays?" in sit(PTG, each).said.partition("at the next chance.")[2])
    assert "This is the chance for that." in sit(PTG, f"{keys}; sub").said
    assert "CLE: timeout, at the next chance." in sit(PTG, f"{keys}; timeout").said


def test_a_hidden_decision_is_neither_listed_nor_called(sit):
    said = sit("play legends GSW CLE --seed 1 --coach home", "orders; substitute").said
    assert "Who plays?" not in said
    assert "next chance." not in said.partition("> substitute")[2]
    assert "move_roll" in said
