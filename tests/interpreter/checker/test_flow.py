"""Plays, endings, reactions, modifiers, decisions and state."""

import pytest

from tipoff import TipoffError
from tipoff.api.live import LiveGame
from toys import finished, points, said, start_of, toy


def test_end_leaves_the_named_play_from_any_depth(here):
    rules = """
        plays:
          game:
            - repeat 3 times: turn()
            - home.points += 100
          turn:
            - repeat: middle()
          middle: [inner(), home.points += 1000]
          inner: [home.points += 1, end turn]
    """
    assert points(toy(here, rules)) == 103


@pytest.mark.parametrize(
    "step", ["home.points = 5 + pick()", "home.points = pick()", "{if pick() > 0: home.points = 9}"]
)
def test_a_play_that_is_cut_short_inside_a_formula_changes_nothing(here, step):
    rules = f"""
        plays:
          game: [home.points = 1, turn(), home.points += 10]
          turn: [{step}, home.points += 100]
          pick:
            gives: number
            do: [{{if home.points == 1: end turn}}, give 2]
    """
    assert points(toy(here, rules)) == 11


def test_an_after_reaction_runs_however_the_play_ends_and_the_outer_ending_wins(here):
    rules = """
        plays:
          game: [turn(), home.points += 100]
          turn: [shot(), home.points += 1000]
          shot: end game
        reactions:
          count: {after: shot, do: [home.points += 1, end turn]}
    """
    assert points(toy(here, rules)) == 1


def test_an_event_resets_then_adds_then_speaks_then_reactions_run_in_order(here):
    rules = """
        state:
          streak: {per: side, start: 5, resets: scored}
        events:
          scored:
            given: {team: side}
            text: "Streak {team.streak}"
            adds: {team.streak: 1}
        reactions:
          a: {on: scored, follows: b, do: {say: a}}
          b: {on: scored, do: {say: "b {team}"}}
          c: {on: scored, when: team is away, do: {say: c}}
        plays: {game: [home.streak = 50, announce scored(home)]}
    """
    assert said(toy(here, rules)) == ["Streak 6", "b Blues", "a"]


def test_modifiers_stack_in_their_stated_order_and_are_explained(here):
    rules = """
        values:
          worth: {given: {base: number}, is: base}
        modifiers:
          a_doubles: {changes: worth, after: z_adds, to: it * 2}
          z_adds: {changes: worth, when: base > 1, to: it + 1}
        plays: {game: ["home.points = worth(1) + worth(10)", say: done]}
    """
    matchup = toy(here, rules)
    assert points(matchup) == 1 * 2 + (10 + 1) * 2
    reasons = [(each.text, each.file, each.line) for each in matchup.play(1, explain=True).events[0].reasons]
    assert ("z_adds changes worth from 10 to 11", "rules.yaml", 5) in reasons


def test_an_argument_is_rolled_once_and_in_order(here):
    rules = """
        values:
          mix: {given: {a: number, b: number, unused: number}, is: b * 100 + a * 10 + a}
        plays:
          game:
            - home.points = mix(roll d6, roll d6, roll d6) * 10 + roll d6
    """
    matchup = toy(here, rules)
    finished(game := LiveGame(start_of(matchup, 3)))
    a, b, _, last = (entry.values[0] for entry in game.tape)
    assert points(matchup, 3) == b * 1000 + a * 110 + last


def test_an_argument_keeps_the_value_that_it_had_when_it_was_passed(here):
    rules = """
        plays:
          game: [home.points = 1, bump(home.points)]
          bump: {given: {before: number}, do: [home.points = 50, home.points += before]}
    """
    assert points(toy(here, rules)) == 51


def test_an_answer_stands_until_its_event(here):
    rules = """
        events:
          cleared:
        decisions:
          stake: {asks: home, among: 1-9, auto: home.points + 1, stands_until: cleared}
        plays:
          game: [home.points += stake, home.points += stake, announce cleared, home.points += stake]
    """
    assert points(toy(here, rules)) == 1 + 1 + 3


def test_state_can_be_kept_for_each_label(here):
    rules = """
        labels: {box: [left, right]}
        state:
          cubes: {per: side, by: box, start: 2}
        plays:
          game:
            - home.cubes[left] += 5
            - home.points = home.cubes[left] * 100 + home.cubes[right] * 10 + away.cubes[left]
    """
    assert points(toy(here, rules)) == 722


def test_filling_a_slot_swaps_with_a_player_who_holds_another(here):
    rules = """
        labels: {slot: [front, back]}
        plays:
          game:
            - home.front = home.back
            - say: "{home.lineup}"
            - home[back] = home.roster[3]
            - say: "{home.lineup} {home.roster[1].playing}"
    """
    assert said(toy(here, rules, team="players: [{name: A}, {name: B}, {name: C}]")) == ["B, A", "B, C no"]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("home.points = 1 / away.points", "divides by zero"),
        ("home.points = best n in 1-6 where n > 6 by n", "nothing to choose"),
        ("home.points = first n in 1-6 where n > 6", "nothing to choose"),
        ("home.points = sizes[away.points]", "No row covers 0"),
        ("home.points = outcomes(d6)[7]", "no item of that number"),
        ("{repeat: home.points += 1}", "never to stop"),
        ("{for a in 1-9000: {for b in 1-9000: home.points += 1}}", "never to stop"),
    ],
)
def test_a_failure_in_play_names_its_rule_file_and_line(here, step, words):
    rules = f"""
        charts:
          sizes: {{roll: d6, rows: {{1-6: 1}}}}
        plays:
          game: faulty()
          faulty:
            - {step}
    """
    matchup = toy(here, rules)
    for play in (lambda: matchup.play(1), lambda: matchup.simulate(1, 1)):
        with pytest.raises(TipoffError, match=rf"rules.yaml:6:\d+: error: In `faulty`: .*{words}"):
            play()


@pytest.mark.parametrize("formula", ["__import__('os')", "home.__class__", "open('x')", "home.at", "budget"])
def test_rules_reach_only_declared_names(here, formula):
    with pytest.raises(TipoffError, match=r"unknown-(name|field)"):
        toy(here, f'plays: {{game: "home.points = {formula}"}}')


def test_points_that_no_line_announces_fall_in_their_own_period(here):
    rules = """
        state: {inning: {per: game}}
        set: {report: {period: inning}}
        plays:
          game:
            - repeat 3 times:
                - inning += 1
                - if inning != 2: {say: Play ball.}
                - home.points += inning
    """
    assert toy(here, rules).play(1).home.periods == (1, 2, 3)


def test_a_name_that_ends_a_sentence_gets_one_full_stop(here):
    rules = """
        values: {who: "'Senior Jr.'"}
        plays: {game: [say: "Foul by {who}.", say: "Wait..."]}
    """
    assert said(toy(here, rules)) == ["Foul by Senior Jr.", "Wait..."]


@pytest.mark.parametrize("name", ["games", "starts", "wins"])
def test_a_statistic_cannot_take_a_name_that_reports_use(here, name):
    house_rule = f"state: {{{name}: {{per: player}}}}\nadd: {{report: {{statistics: [{name}]}}}}"
    with pytest.raises(TipoffError, match=f"a `{name}` of their own"):
        toy(here, "plays: {game: nothing}", house_rule)
