"""Two games that differ only in one side's secrets look the same from the other seat, until the secrets are shown."""

import random
from dataclasses import replace

import pytest

from tipoff.api.live import LiveGame
from tipoff.errors import FileError
from tipoff.model.live import Draw, Pick, Question
from toys import check_every_checkpoint, points, said, start_of, toy

PARTS = """
labels:
  plan: [inside, outside, motion]
layouts:
  ploy: {fields: {title: text, boost: number}}
decks:
  ploys:
    layout: ploy
    piles: {library: {discards_to: played}, hand: {per: side}, played: }
    cards:
      1-6: {title: Screen, boost: 1}
      7-12: {title: Cut, boost: 2}
      13-18: {title: Lob, boost: 3}
state:
  style: {per: side, type: plan, secret: true}
  strength: {per: side}
  last_call: {per: game, type: plan}
charts:
  cost: {over: plan, rows: {inside: 1, outside: 2, motion: 3}}
  luck: {roll: d6, rows: {1-3: 0, 4-6: 1}}
"""
RULES = (
    PARTS
    + """
values:
  holding: {given: {team: side}, is: total(c.boost for c in team.hand)}
decisions:
  pick_style: {given: {team: side}, asks: team, among: every plan, auto: inside, secret: true}
  call: {given: {team: side, hunch: plan}, asks: team, among: every plan, auto: hunch, secret: true}
  ready:
    given: {team: side}
    asks: team
    question: You hold {team.strength}. Ready?
    when: any c in team.hand where c.boost > 2
    auto: team.style is inside
events:
  called: {given: {team: side}, text: ["{team} have called.", "{team} are set.", "{team} wait.", "{team} nod."]}
plays:
  game:
    - for team in (away, home): [deal 2 to team.hand, team.style = pick_style(team)]
    - repeat 3 times: turn()
    - reveal: "Shown: {home.hand} and {away.hand}; {home.style} and {away.style}."
  turn:
    - for team in (away, home):
        - draw library into team.hand
        - team.strength = holding(team) + cost[team.style]
        - tell team: "You hold {team.hand}."
        - let is_ready = ready(team)
        - team.points += roll luck
    - let first_call = call(away, at_random(every plan))
    - last_call = first_call
    - let price = cost[first_call]
    - announce called(away)
    - let second_call = call(home, at_random(every plan))
    - say: "Calls: {first_call} and {second_call}."
at_the_table:
  pauses_before: turn
  status: {call: "Called {last_call}"}
  side_status: {strength: "Strength {side.strength}", style: "{side.style}"}
"""
)


def seen_by(game, seat, seed, varies_calls):
    """Every view from a seat, up to the line that shows the secrets. `seed` settles the other side's secrets."""
    chance, own, views = random.Random(seed), iter(["1", "7", "13", "2", "8"]), []
    end = "Calls" if varies_calls else "Shown"
    while not any(event.text.startswith(end) for event in game.events):
        need, view = game.need, game.view(seat)
        is_others = isinstance(need, Question) and need.side.seat != seat
        if not is_others:
            views.append(view)
        if isinstance(need, Draw):
            others = [card for card in need.possible if card not in ("1", "7", "13", "2", "8")]
            game.take(next(own) if need.seat == seat else chance.choice(others))
        elif is_others and (varies_calls or need.decision != "call"):
            game.take(chance.choice(need.choices))
        elif isinstance(need, Pick) and varies_calls and not any("You" not in each.text for each in game.events):
            game.take(chance.randrange(need.count))
        else:
            game.take()
    return views


@pytest.mark.parametrize(("seat", "varies_calls"), [("home", True), ("home", False), ("away", False)])
def test_one_sides_secrets_change_nothing_that_the_other_sees_or_is_advised(here, seat, varies_calls):
    matchup = toy(here, RULES)
    for dice in range(5):
        games = [LiveGame(start_of(matchup, dice)) for _ in range(6)]
        first, *others = (seen_by(game, seat, seed, varies_calls) for seed, game in enumerate(games))
        assert all(views == first for views in others)
        assert any(isinstance(view.need, Question) for view in first)
        assert len({repr(game.view("away", "home").sides) for game in games}) > 1


def test_a_seat_sees_its_own_secrets_and_only_counts_the_others_cards(here):
    view = seen_by(LiveGame(start_of(toy(here, RULES), 1)), "home", 0, varies_calls=True)[-1]
    away, home = view.sides
    assert (away.status, view.status) == ([], [])
    assert home.status == ["Strength 7", "inside"]
    assert [(pile.count, pile.cards) for pile in away.piles] == [(3, None)]
    assert home.piles[0].cards == ["title Screen; boost 1", "title Cut; boost 2", "title Lob; boost 3"]
    assert sum(event.text.startswith("You hold") for event in view.events) == 1


def test_a_game_with_secrets_is_the_same_in_every_mode_and_from_every_checkpoint(here):
    matchup = toy(here, RULES)
    assert points(matchup) in range(4)
    assert check_every_checkpoint(start_of(matchup, 2)) == 3


UNMARKED = """
decisions:
  attack: {given: {hunch: plan}, asks: away, among: every plan, auto: hunch}
  defend: {given: {hunch: plan}, asks: home, among: every plan, auto: hunch}
plays:
  game:
    - let o = attack(at_random(every plan))
    - say: They have called.
    - let d = defend(GUESS)
    - say: "{o} against {d}."
"""


@pytest.mark.parametrize(("guess", "is_shown"), [("inside", False), ("o", True)])
def test_a_call_that_nothing_uses_before_the_other_is_secret_unmarked(here, guess, is_shown):
    game = LiveGame(start_of(toy(here, PARTS + UNMARKED.replace("GUESS", guess)), 1))
    while not (isinstance(game.need, Question) and game.need.decision == "defend"):
        game.take()
    (line,) = game.view("home").events
    assert replace(line, reasons=()) != line if is_shown else not line.reasons


PEEKING = """
values:
  theirs: {given: {team: side}, is: "count(each c in team.opponent.hand where c.boost > 1)"}
decisions:
  call: {given: {team: side}, asks: team, among: every plan, auto: inside, secret: true}
  guess: {given: {team: side, clue: number = 0}, asks: team, DECISION}
plays:
  game: [STEPS]
"""


def peeking(folder, decision, steps):
    return toy(folder, PARTS + PEEKING.replace("DECISION", decision).replace("STEPS", steps))


@pytest.mark.parametrize(
    ("decision", "steps"),
    [
        ("auto: theirs(team) > 0", "guess(home)"),
        ("auto: team.opponent.style is inside", "guess(home)"),
        ("auto: true, question: 'They hold {away.hand}'", "guess(home)"),
        ("auto: true, when: away.style is inside", "guess(home)"),
        ("among: away.hand, auto: 'away.hand[1]'", "guess(home)"),
        ("auto: any c in library where c.boost > 2", "guess(home)"),
        ("auto: clue > 0", "'guess(home, theirs(home))'"),
        ("auto: away.strength > 0", "away.strength = theirs(home), guess(home)"),
        ("auto: away.strength > 0", "{if away.style is inside: away.strength = 1}, guess(home)"),
        ("auto: clue > 0", "let o = call(away), 'guess(home, cost[o])', call(home)"),
        ("auto: last_call is inside", "last_call = call(away), guess(home), call(home)"),
        ("auto: true", "let o = call(away), say: '{o}', call(home)"),
        ("auto: true", "say: '{home.hand}'"),
        ("auto: true", "let c = draw library into home.hand, say: '{c.title}'"),
        ("auto: true", "tell away: '{home.style}'"),
    ],
)
def test_what_would_give_a_secret_away_is_refused(here, decision, steps):
    with pytest.raises(FileError) as caught:
        peeking(here, decision, steps)
    assert [finding.code for finding in caught.value.findings] == ["secret"]


@pytest.mark.parametrize(
    ("decision", "steps"),
    [
        ("auto: theirs(team.opponent) > count(team.opponent.hand)", "guess(home), guess(away)"),
        ("auto: team.strength > 0", "home.strength = theirs(away), guess(home)"),
        ("auto: last_call is inside", "last_call = call(away), call(home), guess(home)"),
        ("auto: last_call is inside", "last_call = call(away), say: '{last_call}', guess(home)"),
        ("auto: away.style is inside", "reveal: '{away.style}', guess(home)"),
        ("auto: true", "say: '{home.style} and {away.style}'"),
        ("auto: true", "deal 1 to home.hand, 'let c = home.hand[1]', say: '{c}', discard c from home.hand"),
        ("auto: count(played) > 0 or any c in played", "guess(home)"),
    ],
)
def test_what_a_side_may_see_is_allowed(here, decision, steps):
    assert said(peeking(here, decision, steps + ", say: Done."))[-1] == "Done."
