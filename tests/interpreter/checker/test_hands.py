"""Each side's own piles, and the steps that move cards between piles."""

import textwrap

import pytest

from tipoff.errors import FileError
from toys import check_every_checkpoint, points, said, start_of, toy

DECK = """
layouts:
  ploy: {fields: {title: text, boost: number}}
decks:
  ploys:
    layout: ploy
    piles: {PILES}
    cards:
      1-2: {title: Screen, boost: 1}
      3-4: {title: Cut, boost: 10}
      5-6: {title: Lob, boost: 100}
decisions:
  choose:
    given: {team: side}
    asks: team
    among: team.hand
    may_pass: true
    auto: best c in team.hand by c.boost
  find: {asks: home, among: library, auto: worst c in library by c.boost}
values:
  worth: {given: {cards: list of ploy}, is: total(c.boost for c in cards)}
"""
PILES = "library: {discards_to: played}, hand: {per: side}, played: "
COUNTS = "{count(library)} {count(home.hand)} {count(away.hand)} {count(played)}"


def game(folder, *steps, piles=PILES, more=""):
    listed = "".join(f"    - {step}\n" for step in steps)
    return toy(folder, DECK.replace("PILES", piles) + f"plays:\n  game:\n{listed}" + textwrap.dedent(more))


@pytest.mark.parametrize(
    ("step", "counts"),
    [
        ("draw library into home.hand", "5 1 0 0"),
        ("draw library to home.hand", "5 1 0 0"),
        ("draw from library into home.hand", "5 1 0 0"),
        ("draw a card from library into home.hand", "5 1 0 0"),
        ("let card = draw library into away.hand", "5 0 1 0"),
        ("draw 2 from library into home.hand", "4 2 0 0"),
        ("draw 2 cards into home.hand", "4 2 0 0"),
        ("deal 3 to away.hand", "3 0 3 0"),
        ("deal 1 + 1 cards from library to home.opponent.hand", "4 0 2 0"),
        ("move 9 from library to home.hand", "0 6 0 0"),
        ("move all from library to home.hand", "0 6 0 0"),
        ("put draw library into home.hand", "5 1 0 0"),
        ("discard 2 from library", "4 0 0 2"),
    ],
)
def test_cards_are_dealt_however_that_is_spelt(here, step, counts):
    assert said(game(here, step, f'say: "{COUNTS}"')) == [counts]


@pytest.mark.parametrize(
    ("step", "counts"),
    [
        ("discard card from home.hand", "0 5 0 1"),
        ("play card from home.hand", "0 5 0 1"),
        ("move card from home.hand to played", "0 5 0 1"),
        ("take card from home.hand into away.hand", "0 5 1 0"),
        ("discard home.hand[2]", "0 5 0 1"),
        ("discard at_random(home.hand)", "0 5 0 1"),
        ("discard each c in home.hand where c.boost > 1", "0 2 0 4"),
        ("discard home.hand", "0 0 0 6"),
        ("shuffle home.hand into library", "6 0 0 0"),
        ("let top_card = draw home.hand", "0 5 0 1"),
    ],
)
def test_cards_leave_a_hand_however_that_is_spelt(here, step, counts):
    matchup = game(here, "deal 6 to home.hand", "let card = home.hand[1]", step, f'say: "{COUNTS}"')
    assert said(matchup) == [counts]


def test_the_coach_plays_one_of_two_like_cards_in_every_mode(here):
    play = "if card is not none: [discard card from home.hand, home.points = worth(home.hand)]"
    assert points(game(here, "deal 6 to home.hand", "let card = choose(home)", play)) == 222 - 100


def test_with_no_card_the_coach_passes(here):
    assert points(game(here, "if choose(home) is none: home.points = 7")) == 7


def test_a_search_takes_the_card_that_is_chosen_and_leaves_its_like(here):
    steps = ("take find from library into home.hand", "deal 6 to away.hand")
    assert points(game(here, *steps, "home.points = 1000 * worth(home.hand) + worth(away.hand)")) == 1221


def test_a_deck_that_was_split_unseen_cannot_be_searched(here):
    with pytest.raises(FileError, match="split unseen"):
        said(game(here, "move 1 from library to played", "take find from library into home.hand"))


def test_each_side_may_have_a_whole_deck(here):
    piles = "stock: {per: side, discards_to: library}, hand: {per: side}, library: "
    steps = ("for team in (home, away): [deal 6 to team.hand, discard team.hand]", "shuffle library")
    assert points(game(here, *steps, "home.points = worth(library)", piles=piles)) == 2 * 222


def test_without_discards_a_card_leaves_the_game(here):
    steps = ("deal 2 to home.hand", "discard home.hand[1]", "home.points = 10 * count(library) + count(home.hand)")
    assert points(game(here, *steps, piles="library: , hand: {per: side}")) == 41


def test_without_takes_one_card_for_each_that_it_is_given(here):
    steps = ("let all_six = each c in library", "home.points = worth(all_six without (all_six[1], all_six[5]))")
    assert points(game(here, *steps)) == 222 - 101


def test_a_card_that_is_spelt_out_stands_for_all_like_it(here):
    assert points(game(here, "home.points = worth(library without ploy('Lob', 100))")) == 22


def test_a_game_with_hands_goes_on_from_every_checkpoint(here):
    more = """\
      turn:
        given: {team: side}
        do:
          - if count(library) == 0: shuffle played into library
          - draw library into team.hand
          - let card = choose(team)
          - if card is not none: [discard card from team.hand, team.points += card.boost]
    at_the_table: {pauses_before: turn}
    """
    matchup = game(here, "deal 2 to home.hand", "repeat 5 times: [turn(home), turn(away)]", more=more)
    assert check_every_checkpoint(start_of(matchup, 3)) == 10


@pytest.mark.parametrize(
    ("step", "mend"),
    [
        ("team.hand = team.hand with draw library", "draw library into team.hand"),
        ("team.hand = team.hand without card", "discard card from team.hand"),
        ("discard card", "card from team.hand"),
        ("draw library into hand", "team.hand"),
    ],
)
def test_a_near_miss_is_mended(here, step, mend):
    with pytest.raises(FileError) as caught:
        said(game(here, f"for team in (home, away): [let card = draw library, {step}]"))
    assert [finding.replacement for finding in caught.value.findings] == [mend]
