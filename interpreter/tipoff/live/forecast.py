"""The chance of winning: now, after each answer to a question, and all through a game.

It plays on machines of its own, and so cannot disturb the game. The number of endings depends only on the position, so
the figures are the same on every computer.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from math import ceil, sqrt
from statistics import variance
from typing import Any, NamedTuple

from tipoff.errors import TipoffError
from tipoff.live.game import LiveGame, Moment
from tipoff.live.rehearsal import Rehearsal, opening_state
from tipoff.live.unseen import as_it_might_be
from tipoff.model.chances import Advice, Chance
from tipoff.model.live import SEATS, Question
from tipoff.model.results import Game, told_to
from tipoff.model.tape import Corrected, Entry
from tipoff.runtime.rng import Rng
from tipoff.simulation.endings import Endings, Position
from tipoff.simulation.games import Tally

Tape = Sequence[Entry | Corrected]

NOW, ADVICE, OPENING, MOMENT = 1200, 4500, 1500, 400
"""How much play each figure is given, counted in whole games. All of a question's answers share `ADVICE`."""
_PILOT = 40
"""So many endings show how much of the game is left."""
_SETTING_UP = 0.1
"""The part of a game that an ending costs, however short it is."""
DEALS, _MOST_TRIES = 12, 100
"""Where there are secrets, the endings are shared among so many guesses at them, which are found in so many tries."""
MOMENTS, MOST_MOMENTS = 48, 90
"""A whole game is forecast at about so many moments."""
CLOSER_LOOKS, SWING = 16, 0.08
"""Up to so many more are then taken, wherever the chance moved this far."""


class Untold(TipoffError):
    """The chances cannot be told at this moment, but can at the next possession."""


class _Place(NamedTuple):
    """A moment, and how far the game had gone on from it."""

    checkpoint: dict[str, Any] | None
    since: Tape
    scored: float
    """By both sides together."""


class Forecaster:
    """For a game as it stands now, whose moments are kept. `seats` are those whose secrets may be used.

    It copies what it needs, so it may work in another thread while the game goes on.
    """

    def __init__(self, game: LiveGame, seats: Collection[str]) -> None:
        self._start, self._seats, self._need = game.start, seats, game.need
        self._tape, self._events, self._moments = game.tape[:], game.events[:], game.moments[:]
        self._result = _settled(game) if game.is_over else None
        self._has_secrets = game.has_secrets and not set(SEATS).issubset(seats)
        # The endings must not use the game's own dice, which are yet to come.
        self._seed = -1 - abs(game.start.seed)

    @cached_property
    def _endings(self) -> Endings:
        return Endings(self._start.rules, self._start.teams, self._start.neutral, self._seed)

    def chances(self, games: float = NOW) -> tuple[Chance, Chance]:
        """The away and the home team's. They come to less than 1 if the game may be tied."""
        now = self._now()
        return self._result or self._played(self._positions(now, DEALS), now, games)

    def advice(self, lineups: Iterable[Any] = ()) -> Advice:
        """For every legal answer to the question in hand; or for the coach's lineup, and these."""
        question, now = self._need, self._now()
        if not isinstance(question, Question) or (question.is_private and question.side.seat not in self._seats):
            raise TipoffError("There is no question to advise on just now.")
        wanted = [question.automatic, *lineups] if question.picks_several else question.choices
        wanted = [each for at, each in enumerate(wanted) if each not in wanted[:at]]
        rehearsals, side = self._rehearsals(now, DEALS), SEATS.index(question.side.seat)
        chances = [
            (answer, self._played([each.position(answer) for each in rehearsals], now, ADVICE / len(wanted))[side])
            for answer in wanted
        ]
        return Advice(question, sorted(chances, key=lambda each: -each[1].share))

    def by_line(self) -> dict[int, float]:
        """The home team's chance after some of the lines that the seats may see, which are counted from 0."""
        moments = [each for each in self._moments if not _is_corrected(self._place(each, each.taken).since)]
        shares, waiting = dict[int, float](), _spread_over(moments)
        most = len(waiting) + CLOSER_LOOKS
        while waiting and len(shares) < most:
            at = waiting.pop(0)
            place = self._place(moments[at], moments[at].taken, moments[at].told)
            shares[at] = self._played(self._positions(place, DEALS // 4), place, MOMENT if at else OPENING)[1].share
            waiting = waiting or _within_largest_swing(shares)
        seen = [at for at, event in enumerate(self._events) if told_to(event).issubset(self._seats)]
        lines = {bisect_left(seen, moments[at].told) - 1: share for at, share in sorted(shares.items())}
        lines[0] = shares[0]
        if self._result:
            lines[len(seen) - 1] = self._result[1].share
        return {line: round(share, 3) for line, share in lines.items() if line >= 0}

    def _now(self) -> _Place:
        return self._place(self._moments[-1], len(self._tape), len(self._events))

    def _place(self, moment: Moment, taken: int, told: int = 0) -> _Place:
        since = self._tape[moment.taken if moment.checkpoint else 0 : taken]
        return _Place(moment.checkpoint, since, sum(self._events[told - 1].score) if told else 0)

    def _positions(self, place: _Place, deals: int) -> list[Position]:
        if place.checkpoint and not (place.since or self._has_secrets):
            return [Position(place.checkpoint["state"])]
        return [each.position() for each in self._rehearsals(place, deals)]

    def _rehearsals(self, place: _Place, deals: int) -> list[Rehearsal]:
        """The place as it is or, if there are secrets, as it might be for all that the seats know."""
        if _is_corrected(place.since):
            raise Untold("This play has been corrected, so the chances cannot be told until the next one begins.")
        entries = [each for each in place.since if isinstance(each, Entry)]
        real = Rehearsal(self._start, place.checkpoint)
        for entry in entries:
            real.follow(entry)
        if not self._has_secrets:
            return [real]
        hidden, opening, found = real.hidden_from(self._seats), opening_state(self._start), list[Rehearsal]()
        for number in range(_MOST_TRIES):
            rng, checkpoint = Rng(self._seed - 1, number), place.checkpoint
            checkpoint = checkpoint and as_it_might_be(checkpoint, opening, self._start.program, self._seats, rng)
            with suppress(TipoffError):
                guessed = Rehearsal(self._start, checkpoint)
                for at, entry in enumerate(entries):
                    if at in hidden:
                        # Once ordinary guesses have fallen short: a person may do what the coach never would.
                        guessed.guess(rng, is_wild=number > deals)
                    else:
                        guessed.follow(entry)
                if self._seen(guessed) == self._seen(real):
                    found.append(guessed)
            if len(found) == deals:
                break
        if not found:
            raise Untold("Too much of this play is secret. The chances can be told when the next one begins.")
        return found

    def _seen(self, game: LiveGame) -> object:
        need, asked = game.need, None
        if isinstance(need, Question) and (need.side.seat in self._seats or not need.is_private):
            asked = need.decision, need.side, need.choices
        return [event.text for event in game.events_seen(*self._seats)], asked

    def _played(self, positions: Sequence[Position], place: _Place, games: float) -> tuple[Chance, Chance]:
        pilot = self._endings.play(positions[0], range(_PILOT))
        scored = sum(side.score for side in pilot) / _PILOT
        left = min(1, max(0, 1 - place.scored / scored)) if scored > 0 else 1
        each = ceil(games / (left + _SETTING_UP) / len(positions))
        starts = range(_PILOT, _PILOT + each * len(positions), each)
        sums = [
            self._endings.play(own, range(first, first + each)) for own, first in zip(positions, starts, strict=True)
        ]
        away, home = map(_chance, zip(*sums, strict=True))
        return away, home


def with_chances(game: Game, live: LiveGame, seats: Collection[str] = SEATS) -> Game:
    """`live` is the same game, and `seats` are those whose lines `game` has."""
    shares = Forecaster(live, seats).by_line()
    return replace(game, events=tuple(replace(each, home_win=shares.get(at)) for at, each in enumerate(game.events)))


def _chance(deals: Sequence[Tally]) -> Chance:
    wins, endings = sum(each.wins for each in deals), sum(each.games for each in deals)
    # Two wins and two losses more keep a short run of wins from looking certain.
    doubtful = (wins + 2) / (endings + 4)
    between = variance(each.wins / each.games for each in deals) / len(deals) if len(deals) > 1 else 0
    return Chance(wins / endings, sqrt(max(between, doubtful * (1 - doubtful) / (endings + 4))), endings)


def _settled(game: LiveGame) -> tuple[Chance, Chance]:
    result = game.result()
    outcome = result.home.outcome_against(result.away)
    return Chance(int(outcome < 0), 0, 0), Chance(int(outcome > 0), 0, 0)


def _spread_over(moments: Sequence[Moment]) -> list[int]:
    """Those at which the table's usual pace would stop or, if they are few, some that are evenly spaced."""
    paced = [0, *(at for at, (before, now) in enumerate(pairwise(moments), 1) if before.mark != now.mark)]
    if len(paced) < MOMENTS // 2:
        paced = list(range(0, len(moments), ceil(len(moments) / MOMENTS)))
    return sorted({*paced[:: ceil(len(paced) / MOST_MOMENTS)], len(moments) - 1})


def _is_corrected(tape: Tape) -> bool:
    return any(isinstance(each, Corrected) for each in tape)


def _within_largest_swing(shares: dict[int, float]) -> list[int]:
    """The moment halfway through it, if there is one."""
    gaps = [(abs(shares[b] - shares[a]), (a + b) // 2) for a, b in pairwise(sorted(shares)) if b - a > 1]
    return [middle for size, middle in sorted(gaps)[-1:] if size >= SWING]
