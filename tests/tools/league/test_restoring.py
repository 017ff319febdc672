"""Whatever is done to a league, every result, every game under way and every move can be brought back."""

import io
import json
import random
import shutil
import sys
from collections import Counter
from itertools import count

import pytest

from depth import mostly_deep
from leagues import League, card_set, duel
from tipoff_tools.league.rows import Move
from tipoff_tools.league.store import open_league
from toys import write


@pytest.fixture
def throw(monkeypatch):
    """Sits down at a league's game, types some faces or commands, and leaves."""

    def at_table(league, *keys, flags=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{key}\n" for key in keys)))
        return league.attempt(f"play --own-dice {flags}")

    return at_table


@pytest.fixture
def league(run, throw):
    """Game 1 is A at B. A has thrown 6 and 5, and then the game was taken back."""
    league = League(run)
    schedule = write("games.csv", "Away,Home\nA,B\nB,A\n")
    league(f"new {duel(2)} --schedule {schedule} --seed 1")
    throw(league, 6, 5)
    league("take-back")
    return league


@pytest.mark.parametrize("line", ["restore", "restore 1"])
def test_a_game_comes_back_though_another_was_opened_in_its_place(league, throw, line):
    throw(league)
    assert league(line) == "Game 1 is under way again.\n"
    throw(league, 1, 2, "")
    assert league.scores == {1: [11, 3]}
    assert "nothing to restore" in league.refusal("restore")


def test_the_playoffs_say_to_finish_a_game_that_no_simulation_will(league):
    league("restore")
    league("sim --all")
    assert "1 game left. Finish it with `tipoff league play my.league`" in league.refusal("playoffs")


def test_the_game_that_makes_way_is_kept(league, throw):
    throw(league, 1, 1)
    said = league("restore")
    assert "(unfinished, A 2, B 0) is kept aside" in said and "restore my.league 1 --version 1" in said
    assert "(unfinished, A 11, B 0) is kept aside" in league("restore 1 --version 1")
    throw(league, 3, 3, "")
    assert league.scores == {1: [2, 6]}


def test_a_result_stands_until_the_unfinished_game_is_asked_for(league, throw):
    league("enter A 1 B 2")
    assert "restore my.league 1 --version 2" in league("restore")
    assert league.scores == {1: [1, 2]}
    assert "An unfinished game 1 is kept aside" in league.refusal("restore")
    assert "1, entered, A 1, B 2; 2, unfinished, A 11, B 0." in league.refusal("restore 1")
    league("restore 1 --version 2")
    throw(league, 1, 2, "")
    assert league.scores == {1: [11, 3]}
    league("restore 1 --version 1")
    assert league.scores == {1: [1, 2]}


def test_a_game_goes_on_under_the_rules_that_it_began_with(league, throw):
    league("change --rules duel+high-stakes")
    league("restore")
    throw(league, 1, 2, "")
    throw(league, 1, 1, 2, 2, "")
    assert league.scores == {1: [11, 3], 2: [200, 400]}


@pytest.mark.deep
def test_a_game_goes_on_with_the_rosters_that_it_began_with(run, monkeypatch):
    league = League(run)
    league(f"new ptg --cards {card_set('ptg', 'BOS', 'DEN', 'MIA')} --draft 2 --games 2 --seed 1")
    league("draft auto --all")
    monkeypatch.setattr(sys, "stdin", io.StringIO("run quarter\n"))
    league("play")
    league("take-back")
    twin = League(run, shutil.copy(league.path, "twin.league"))
    with open_league(league.path) as kept:
        first_picks = ",".join(team.players[0].name for team in kept.teams().values())
    league(f'draft swap "{first_picks}"')
    for each in (league, twin):
        each("restore")
        each("play --coach neither")
    assert league.game(1) == twin.game(1)


def test_playoffs_come_back_though_others_have_begun(league, throw):
    league("playoffs --series A,B --best-of 3")
    league("enter B 1 A 9 --game 3")
    throw(league, 4, flags="--game 4")
    league("playoffs --cancel")
    league("playoffs --series B,A --best-of 1")
    league("enter A 7 B 2 --game 3")
    assert "They are kept" in league("restore")
    assert league.scores == {3: [1, 9]} and "Under way is game 4" in league("next")
    assert "Game 1 is under way again" in league("restore")
    league("restore")
    assert league.scores == {3: [7, 2]}


def test_an_unfinished_playoff_game_is_not_given_to_other_teams(run, throw):
    league = League(run)
    league(f"new {duel(3)} --games 0")
    league("playoffs --series A,B --series C --best-of 1")
    league("enter B 1 A 2")
    throw(league, 4)
    league("take-back")
    league("enter B 2 A 1 --game 1 --correct")
    assert "until those teams meet in it again" in league("restore")
    assert "Under way" not in league("next")
    league("restore 1 --version 1")
    assert "under way again" in league("restore 3")


def test_a_tied_playoff_game_is_kept(league, throw):
    write("nil.yaml", "format: 1\nfor: duel\nset: {stake: 0}")
    league("change --rules duel+nil.yaml")
    league("playoffs --series A,B --best-of 1")
    assert "needs a winner" in throw(league, 1, 2, 3, 4, 5, "", flags="--game 3").err
    assert "Game 3 is under way again" in league("restore 3")


def books(league):
    """The bracket, and what each game has: a result's box score, or all that has been typed in a game under way."""
    with open_league(league.path) as opened:
        held = {number: each.record for number, each in opened.results.items()}
        for number, each in opened.in_progress.items():
            if stops := json.loads(each.progress)["stops"]:
                held[number] = json.dumps([json.loads(each.progress)[key] for key in ("away", "home", "tape")] + stops)
        first_round = [(each.sides, each.round) for each in opened.series if each.round.number == 1]
        return repr([first_round, [each.round for each in opened.series]]), held


SEASON = 3
PLAYERS = [f"{team} {role}" for team in "ABC" for role in ("Ace", "Bench")]


def make_a_move(league, chance):
    """Whether or not it is refused, it leaves the books as they were."""
    before, moves = books(league), max(standing_moves(league), default=0)
    (one, other), team = chance.sample(PLAYERS, 2), chance.choice("ABC")
    on, number = chance.choice(("", "", f"--on {chance.randint(1, SEASON)}")), chance.randint(1, moves + 1)
    lines = [
        f"trade {one} for {other} {on}",
        f"trade {one} --to {team} {on}",
        f"trade {one} --release {on}",
        f"injure {one} {chance.choice(('', '1', '2'))} {on}",
        f"injure {one} --back",
        f"take-back --move {number}",
        f"restore --move {number}",
    ]
    assert "damaged" not in league.attempt(chance.choice(lines)).err
    assert books(league) == before


def check_box_scores(league):
    """A total is the sum of a player's lines, whatever has become of the moves that made them."""
    lines = [(row["Game"], row["Player"]) for row in league.rows("--table boxes") if row["Player"] in PLAYERS]
    games = Counter(player for game, player in lines if int(game) <= SEASON)
    totals = {row["Player"]: int(row["G"]) for row in league.rows("--table traded") if row["Team"] == "Total"}
    assert totals.items() <= games.items()


def bring_back_moves(league, numbers):
    """All that once stood together can stand together again."""
    if standing := standing_moves(league):
        league(f"take-back --move {','.join(map(str, standing))}")
    league(f"restore --move {','.join(map(str, numbers))}")
    assert standing_moves(league) == numbers


def standing_moves(league):
    with open_league(league.path) as opened:
        return [each.id for each in opened.rows(Move) if each.stands]


def do_anything(league, throw, chance):
    """Gives the number of the game that it played at the table, if any."""
    with open_league(league.path) as opened:
        game = chance.choice([*opened.games, *opened.playoff_games, opened.games[0]])
    number, (low, high) = game.number, chance.sample(range(1, 30), 2)
    faces = [chance.randint(1, 6) for _ in range(chance.randint(0, 6))]
    lines = [
        f"sim --game {number} --seed {low}",
        f"sim --all --seed {low}",
        f"enter {game.away} {low} {game.home} {high} --game {number}",
        f"enter {game.away} {low} {game.home} {high} --game {number} --correct",
        "take-back",
        "take-back",
        f"take-back {number} --with-playoffs",
        f"take-back --since {number} --with-playoffs",
        "restore",
        "restore",
        f"restore {number}",
        f"restore {number} --version {chance.randint(1, 3)}",
        f"playoffs --early --teams {chance.randint(2, 3)} --best-of {chance.choice((1, 3))}",
        f"playoffs --series {game.away},{game.home} --best-of 3",
        "playoffs --cancel",
        f"change --rules {chance.choice(('duel', 'duel+high-stakes', 'duel+injuries'))}",
    ]
    is_at_table = chance.random() < 0.25
    result = throw(league, *faces, flags=f"--game {number}") if is_at_table else league.attempt(chance.choice(lines))
    assert "damaged" not in result.err and "cannot go on" not in result.err
    return number if is_at_table else None


def choose(league, number, wanted):
    """Tries each of a game's versions, from the same start."""
    start = shutil.copy(league.path, "start.league")
    for version in count(1):
        assert league.attempt(f"restore {number} --version {version}").status == 0, f"game {number} is lost"
        if books(league)[1].get(number) == wanted:
            return
        shutil.copy(start, league.path)


def bring_back(league, bracket, held, number):
    """With nothing but `restore` and `take-back`, and first the playoff results that the game rested on."""
    for _ in range(100):
        if number <= SEASON or books(league)[0] == bracket:
            break
        league("restore")
    if number <= SEASON:
        league.attempt("playoffs --cancel")
    else:
        with open_league(league.path) as opened:
            begun = [str(each) for each in (*opened.results, *opened.in_progress) if each > SEASON]
        if begun:
            league(f"take-back {' '.join(begun)}")
    earlier = (each for each in sorted(held) if SEASON < each < number and not is_unfinished(held[each]))
    for each in (*earlier, number):
        if books(league)[1].get(each) != held[each]:
            choose(league, each, held[each])


def is_unfinished(held):
    return held.startswith("[")


@pytest.mark.parametrize("seed", mostly_deep(range(6), 0, 1))
def test_every_result_game_under_way_and_move_can_always_be_brought_back(run, throw, seed):
    chance, league = random.Random(seed), League(run)
    league(f"new {duel(3)} --games 2 --seed {seed}")
    owed, moves = {}, []
    for _ in range(60):
        if chance.random() < 0.4:
            make_a_move(league, chance)
            moves.append(standing_moves(league))
        _, before = books(league)
        played = do_anything(league, throw, chance)
        # A game that has been played further is not lost.
        if is_unfinished(before.get(played, "")):
            del owed[played, before[played]]
        bracket, held = books(league)
        owed |= dict.fromkeys(held.items(), (bracket, held))
    check_box_scores(league)
    bring_back_moves(League(run, shutil.copy(league.path, "trial.league")), max(moves, key=len))
    gone = {key: then for key, then in owed.items() if held.get(key[0]) != key[1]}
    assert gone
    for (number, had), (bracket, held) in gone.items():
        trial = League(run, shutil.copy(league.path, "trial.league"))
        bring_back(trial, bracket, held, number)
        assert books(trial)[1][number] == had
        if is_unfinished(had):
            assert throw(trial, flags=f"--game {number}").status == 0
