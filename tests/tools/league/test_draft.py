import json
from collections import Counter

import pytest

from leagues import League, card_set, duel
from tipoff.api.cards import open_shelf
from tipoff.simulation.lottery import Lottery
from tipoff_tools.league.copies import team_files
from tipoff_tools.league.store import open_league
from toys import write


@pytest.fixture
def league(run):
    league = League(run)
    cards = card_set("ptg", "BRK", "DAL", "MIL", "PHO")
    league(f"new ptg --cards {cards} --draft Ann,Bob,Cy --keep-order --my-team Bob --games 4 --seed 1")
    return league


def pool(league):
    return {each["name"]: each for each in json.loads(league("draft pool --format json"))["players"]}


def picks(league):
    return sorted(league.rows("--table rosters"), key=lambda row: int(row["Pick"]))


def test_a_traded_player_is_in_the_pool_once_with_the_team_of_most_games(league):
    """Covers "draft-one-card"."""
    names = [each["name"] for each in json.loads(league("draft pool --format json"))["players"]]
    assert max(Counter(names).values()) == 1
    # Irving played 40 games for Brooklyn, and 20 for Dallas; Bridges 27 for Brooklyn, and 56 for Phoenix.
    assert [pool(league)[name]["card"] for name in ("Kyrie Irving", "Mikal Bridges")] == ["BRK", "PHO"]
    league("draft card Irving Dallas")
    assert pool(league)["Kyrie Irving"]["card"] == "DAL"
    assert "Choose from BRK, DAL" in league.refusal("draft card Irving MIL")


def test_the_order_is_drawn_by_lot_and_reverses_every_round(league):
    """Covers "draft-order"."""
    assert len({tuple(Lottery(seed).drawn("ABC")) for seed in range(60)}) == 6
    league("draft auto")
    assert [row["Team"] for row in picks(league)] == ["Ann (ANN)"]
    league("draft pick 'Brook Lopez'")
    league("draft auto --all")
    assert "".join(row["Team"][0] for row in picks(league)) == "ABCCBA" * 6
    assert picks(league)[1]["Player"] == "Brook Lopez"


def test_a_roster_has_five_guards_five_forwards_and_two_centers(league):
    """Covers "draft-roster"."""
    league("draft pick 'Brook Lopez' Ayton --team Ann")
    assert "ANN has its 2 centers" in league.refusal("draft pick Claxton --team Ann")
    assert "with ANN already" in league.refusal("draft pick Ayton")
    assert "The draft is not over" in league.refusal("sim")
    league("draft auto --all")
    shapes = Counter((row["Team"], row["Group"]) for row in picks(league))
    assert {(group, count) for (_, group), count in shapes.items()} == {("guards", 5), ("forwards", 5), ("centers", 2)}
    assert len({row["Player"] for row in picks(league)}) == 36


def test_forwards_are_listed_by_their_rebounding(league):
    """Covers "draft-forwards"."""
    forwards = [each for each in pool(league).values() if each["group"] == "forwards"]
    is_strong = [int(each["ratings"]["DR"]) >= 7 or int(each["ratings"]["OR"]) >= 2 for each in forwards]
    assert [each["role"] for each in forwards] == ["PF" if each else "SF" for each in is_strong]
    assert {True, False} == set(is_strong)


def test_a_small_league_may_draft_from_one_conference():
    """Covers "draft-small-pool"."""
    teams = {path.stem for path in team_files(open_shelf("ptg"), "2022-23", ["west"])}
    assert len(teams) == 15 and "DEN" in teams and "BOS" not in teams


def test_a_drafted_team_plays_by_the_usual_rules_with_each_card_as_it_is(league):
    """Covers "draft-same-rules"."""
    league("draft auto --all")
    league("sim --all --mine-too")
    with open_league(league.path) as kept:
        carded = {card for team in kept.rules_and_cards().teams for card in team.players}
        assert all(card in carded for team in kept.teams().values() for card in team.players)
        assert not kept.rules_and_cards().rules.selection.changed_options
    for team in league.report["teams"]:
        minutes = sorted(each["seconds"] / 60 / 4 for each in team["players"])
        assert len(minutes) == 12 and minutes[-1] < 42 and minutes[-9] > 8


def test_whole_names_need_no_quotes(league):
    league("draft card Kyrie Irving Dallas Mavericks")
    league("draft pick Chris Paul Kevin Durant, Kyrie Irving")
    league("draft swap Chris Paul Kyrie Irving")
    assert [(row["Player"], row["From"]) for row in picks(league)] == [
        ("Kyrie Irving", "DAL"),
        ("Kevin Durant", "BRK"),
        ("Chris Paul", "PHO"),
    ]


def test_picks_can_be_undone_and_players_swapped(league):
    league("draft pick Doncic Giannis")
    league("draft undo")
    assert "Giannis Antetokounmpo" in pool(league) and "Luka Dončić" not in pool(league)
    league("draft pick Booker")
    league("draft auto --all")
    league("sim")
    assert "the draft stands" in league.refusal("draft undo")
    center = next(row["Player"] for row in picks(league) if (row["Team"], row["Group"]) == ("Bob (BOB)", "centers"))
    assert "would have" in league.refusal(f'draft swap Doncic "{center}"')
    league("draft swap Doncic Booker")
    assert [row["Player"] for row in picks(league)[:2]] == ["Devin Booker", "Luka Dončić"]


def test_the_rosters_shape_is_the_rules_to_say(run):
    shape = "labels: {squad: [throwers]}\nvalues:\n  squad_of: {gives: squad, is: throwers}\n"
    rules = duel(4)
    assert "no `draft:`" in League(run).refusal(f"new {rules} --draft 2")
    write(f"{rules}/draft.yaml", f"format: 1\n{shape}draft: {{group: squad_of, places: 3}}\n")
    assert "3 teams need 9 throwers, and the pool has 8" in League(run).refusal(f"new {rules} --draft 3")
    league = League(run)
    league(f"new {rules} --draft 2")
    league("draft auto")
    league("sim --all")
    assert [len(team["players"]) for team in league.report["teams"]] == [3, 3]
