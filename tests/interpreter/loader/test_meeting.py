"""Teams that come with different options meet under one rule, in every command and whichever is named first."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from leagues import League, duel
from tipoff import Matchup
from tipoff.api.pairing import Pairing
from tipoff.api.stored import pairing_from_json, pairing_json
from tipoff.errors import TipoffError
from tipoff.loader.rules import load_rules
from toys import write

SETS = {"plain": "", "rich": "high-stakes", "hurt": "high-stakes, injuries", "calm": "no-noisy", "junior": "juniors"}


@pytest.fixture(autouse=True)
def sets(here):
    """Each set has one team, called after it."""
    duel(2)
    with Path("duel/ruleset.yaml").open("a") as file:
        file.write("default_options: [noisy]\nleague_options: [juniors]\nequals_option: open\n")
    for name in ("noisy", "juniors", "open"):
        write(f"duel/options/{name}.yaml", f"format: 1\ntitle: {name}\nfor: duel\n")
    for name, options in SETS.items():
        write(f"{name}/set.yaml", f"format: 1\nfor: duel\noptions: [{options}]\n")
        team(f"{name}/{name}.yaml")


def team(path, more=""):
    key = Path(path).stem
    return write(path, f"format: 1\nfor: duel\nid: {key}\nname: {key}\nplayers: [{{name: {key} Ace}}]\n{more}")


def file_of(name):
    return f"{name}/{name}.yaml" if name in SETS else f"{name}.yaml"


def options_on(*names, rules="duel"):
    orders = permutations(Path(file_of(name)).resolve() for name in names)
    (found,) = {tuple(load_rules(rules, paths).selection.options_on) for paths in orders}
    return list(found)


@pytest.mark.parametrize(
    ("teams", "on"),
    [
        ("hurt hurt", ["noisy", "high-stakes", "injuries"]),
        ("hurt rich", ["noisy", "high-stakes"]),
        ("hurt rich plain", ["noisy"]),
        ("calm plain", ["noisy"]),
        ("calm calm", []),
    ],
)
def test_a_change_from_the_usual_rules_holds_only_if_every_team_has_it(teams, on):
    assert options_on(*teams.split()) == on


def test_what_is_left_off_is_said_and_can_be_had_by_name():
    assert "Left off: injuries." in Matchup("duel", file_of("hurt"), file_of("rich")).notes[0]
    assert Matchup("duel+injuries", file_of("hurt"), file_of("rich")).notes == ()
    assert "injuries" in options_on("hurt", "rich", rules="duel+injuries")


def test_an_option_stays_on_if_a_card_fills_in_its_fields():
    fields = "layouts: {team_card: {fields: {era: {type: number, default: 0}}}}"
    write("duel/options/eras.yaml", f"format: 1\ntitle: Eras\nfor: duel\nrequires: [injuries]\n{fields}\n")
    team("old.yaml", "options: [injuries, eras]\nera: 1960\n")
    assert options_on("old", "plain") == ["noisy", "injuries", "eras"]


def test_a_team_in_no_set_joins_any_league():
    team("mine.yaml")
    assert options_on("mine", "junior") == ["noisy", "juniors"]
    assert options_on("mine", "plain") == ["noisy"]


COMMANDS = [
    "tipoff play {rules} {one} {other} --seed 1",
    "tipoff sim {rules} {one} {other} --games 2",
    "tipoff odds {rules} stake --away {one} --home {other}",
    "tipoff print {rules} {one} {other} --out cards.html",
    "tipoff league new my.league {rules} --teams {one} --teams {other}",
    "rules-diff {rules} {rules} --simulate 30 --jobs 1 --teams {one} {other}",
]


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("order", list(permutations(["junior", "plain"])))
def test_different_kinds_of_league_meet_only_when_asked(run, command, order):
    one, other = map(file_of, order)
    refused = run(command.format(rules="duel", one=one, other=other))
    assert (refused.status, "add +open to the rules" in refused.err) == (2, True)
    asked = run(command.format(rules="duel+open", one=one, other=other))
    assert (asked.status, "Left off: juniors." in asked.out + asked.err) == (0, True)


def test_a_season_and_a_league_take_no_vote(run):
    for key in "ABC":
        team(f"mixed/{key}.yaml", "" if key == "C" else "options: [high-stakes]\n")
    league = League(run)
    league("new duel --cards mixed --seed 1")
    league("sim --all")
    season = json.loads(run("tipoff season duel --cards mixed --seed 1 --format json").out)
    assert max(max(each["score"]) for each in (*season["results"], *league.report["results"])) <= 12


def test_a_league_cannot_be_changed_into_one_that_would_be_refused(run):
    league = League(run)
    league(f"new duel+open --teams {file_of('junior')} --teams {file_of('plain')}")
    assert "different kinds of league" in league.refusal("change --rules duel")


def test_a_stored_game_keeps_the_rule_that_it_began_under():
    stored = pairing_json(Pairing.named("duel", file_of("plain"), file_of("rich")))
    assert pairing_from_json(stored).rules.selection.options_on == ["noisy"]
    del stored["cards"]["shared_options"]  # As release 1.0.0 stored it, when the home team's applied.
    assert pairing_from_json(stored).rules.selection.options_on == ["noisy", "high-stakes"]


@pytest.mark.parametrize("teams", list(permutations(["2015-16/GSW", "1977-78/POR"])))
def test_no_team_loses_its_threes_to_an_older_one(teams):
    played = Matchup("ptg", *teams, neutral=True).simulate(10, 1)
    tried = {side.id: side.totals["fg3a"] / 10 for side in (played.away, played.home)}
    assert tried["GSW"] > 20 > 2 > tried["POR"]


@pytest.mark.parametrize("visitor", ["big-east-2015-16/Villanova", "wnba-2024/NYL"])
def test_a_college_or_wnba_team_meets_an_nba_team_only_as_an_equal(visitor):
    with pytest.raises(TipoffError, match="as-equals"):
        Matchup("legends", visitor, "BOS")
    assert "equally strong" in Matchup("legends+as-equals", visitor, "BOS").notes[0]
