"""What a person with his own deck must do to it before he turns the next card."""

from collections.abc import Callable

from tipoff.api.live import Pile
from tipoff.model.notation import spaced


class Chores:
    """`moving` and `shuffling` go round the compiled rules' `move` and `shuffle`."""

    def __init__(self, are_his: Callable[[], bool]) -> None:
        self._are_his = are_his
        self._due: list[str] = []

    def moving(self, move: Callable[..., None], count: float, source: Pile, onto: Pile) -> None:
        before = len(onto)
        move(count, source, onto)
        if (moved := len(onto) - before) and self._are_his():
            self._due.append(f"Move {moved} from {spaced(source.name)} to {spaced(onto.name)}.")

    def shuffling(self, shuffle: Callable[..., None], pile: Pile) -> None:
        shuffle(pile)
        if len(pile) > 1 and self._are_his():
            self._due.append(f"Shuffle {spaced(pile.name)}.")

    def hand_over(self) -> list[str]:
        due, self._due = self._due, []
        return due
