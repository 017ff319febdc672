"""Plays a possession over again as far as it has gone, and notes what a fast program needs in order to do the same."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from tipoff.backends.python.checkpoints import plain_values, state_of
from tipoff.errors import TipoffError
from tipoff.live.game import GameStart, LiveGame
from tipoff.live.hooks import AUTOMATIC
from tipoff.model.live import Draw, Pick, Question, Throw
from tipoff.model.tape import Entry
from tipoff.runtime.piles import picks_for
from tipoff.runtime.rng import PICKS, Rng
from tipoff.simulation.endings import Position


class Rehearsal(LiveGame):
    """It starts from a checkpoint or, with none, from the start of the game."""

    def __init__(self, start: GameStart, checkpoint: dict[str, Any] | None) -> None:
        self._from = checkpoint["state"] if checkpoint else opening_state(start)
        super().__init__(start, checkpoint and checkpoint | {"dice": {}})
        self._dice: dict[int, list[int]] = defaultdict(list)
        self._owners: list[tuple[str | None, bool]] = []
        """For each entry of the tape: whose secret it is, and whether it ceases to be once both calls are shown."""
        self._line_began = 0

    def follow(self, entry: Entry) -> None:
        """Raises TipoffError if the game does not call for it."""
        need, told = self.need, len(self.events)
        if isinstance(need, Draw) and entry.values and entry.values[0] in need.possible:
            # Left to the seed, a card is taken from its pool in the way that a fast program takes it.
            picks = picks_for(self.machine.piles[need.pile], need.deck.ids.index(str(entry.values[0])))
            self._dice[PICKS] += picks
            self._seeded.plan(picks)
            self.take()
        else:
            self.replay(entry)
        match need:
            case Throw(dice):
                for die, face in zip(dice.singles, entry.values, strict=True):
                    self._dice[len(die.faces)].append(die.faces.index(face) + 1)
            case Pick():
                self._dice[PICKS].append(int(entry.values[0]))
        self._note_owner(need)
        if len(self.events) > told or entry.kind in ("answer", "pause"):
            self._line_began = len(self.tape)

    def _note_owner(self, need: object) -> None:
        secrets = self.start.program.secrets
        if isinstance(need, Question) and need.is_private:
            self._owners.append((None, False))
            # Whatever was rolled or picked on the way to a call may be the call itself.
            first = self._line_began if need.decision in secrets.calls else len(self._owners) - 1
            owner = need.side.seat, need.decision not in secrets.informed
            self._owners[first:] = [owner if own[0] is None else own for own in self._owners[first:]]
        else:
            self._owners.append((need.seat if isinstance(need, Draw) else None, False))

    def hidden_from(self, seats: Collection[str]) -> set[int]:
        """The places on its tape that these seats may not see."""
        curtain = self._hooks.curtain
        waiting = curtain.calling | curtain.unanswered
        owners = enumerate(self._owners)
        return {at for at, (seat, is_call) in owners if seat and seat not in seats and (not is_call or seat in waiting)}

    def guess(self, rng: Rng, is_wild: bool) -> None:
        """Meets the need with no knowledge of how it really was. A wild guess does not go by the automatic coach."""
        match need := self.need:
            case Throw(dice):
                entry = Entry("roll", dice.name, tuple(die.faces[rng.below(len(die.faces))] for die in dice.singles))
            case Pick(count):
                entry = Entry("pick", str(count), (rng.below(count),))
            case Draw(pile, deck):
                entry = Entry("card", pile, (deck.ids[self.machine.piles[pile].peek_at_random(rng.below)],))
            case Question(decision, choices=choices) if is_wild and not need.picks_several:
                entry = Entry("answer", decision, (rng.below(len(choices)),))
            case Question(decision, choices=choices, automatic=automatic):
                picks = automatic if need.picks_several else [automatic]
                entry = Entry("answer", decision, tuple(map(choices.index, picks)))
            case _:
                raise TipoffError("The game has gone another way.")
        self.follow(entry)

    def position(self, answer: Any = AUTOMATIC) -> Position:
        """With this answer to the question in hand, if one is given."""
        answers: dict[str, Sequence[Any]] = dict(self._hooks.answers)
        if answer is not AUTOMATIC and isinstance(need := self.need, Question):
            answers[need.decision] = [*answers.get(need.decision, ()), self._hooks.meant_by(answer, need.type)]
        plain = {decision: plain_values(self.machine, own) for decision, own in answers.items()}
        return Position(self._from, self._dice, plain)


def opening_state(start: GameStart) -> dict[str, Any]:
    return state_of(start.set_up()[0])
