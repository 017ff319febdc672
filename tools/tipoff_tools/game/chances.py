"""The chance of winning and advice for a game at the table, in words."""

from collections.abc import Sequence
from typing import Any

from tipoff.api.live import Forecaster
from tipoff.errors import TipoffError
from tipoff.model.chances import Advice, Chance
from tipoff.model.live import Question, SideRef
from tipoff_tools.game.answers import item_type, read_answer, spoken
from tipoff_tools.game.session import Session
from tipoff_tools.render.chances import percent
from tipoff_tools.render.table import Table
from tipoff_tools.render.words import in_a_row

_SELDOM = 0.005


def chances_now(session: Session, seats: Sequence[str]) -> str:
    return chances_sentence(session.game.sides, Forecaster(session.game, seats).chances())


def chances_sentence(sides: Sequence[SideRef], chances: Sequence[Chance]) -> str:
    shares = ", ".join(f"{side.id} {percent(chance.share)}" for side, chance in zip(sides, chances, strict=True))
    tie = 1 - sum(chance.share for chance in chances)
    shares += f", a tie {percent(tie)}" if tie >= _SELDOM else ""
    if not (endings := chances[0].endings):
        return f"The game is over: {shares}."
    luck = _points(max(chances, key=lambda chance: chance.error))
    return f"The chance of winning: {shares}, give or take {luck}. That is from {endings:,} endings."


def advice_now(session: Session, seats: Sequence[str], also: str = "") -> Advice:
    """Of all possible lineups, it weighs the coach's, the one on the floor, and any that is `also` typed."""
    if not isinstance(question := session.asked, Question):
        raise TipoffError("There is no question to advise on just now. `chances` gives the chance of winning.")
    lineups = []
    if question.picks_several:
        now = session.lineup_now(question)
        can_stay = len(now) == len(question.automatic) and all(each in question.choices for each in now)
        lineups = [*([now] if can_stay else []), *([read_answer(also, question, now)] if also else [])]
    return Forecaster(session.game, seats).advice(lineups)


def advice_table(advice: Advice) -> Table:
    rows = [
        [answer_in_words(answer, advice.question), percent(chance.share), _points(chance)]
        for answer, chance in advice.chances
    ]
    return Table("Advice", ["Answer", f"{advice.question.side.id} win", "Give or take"], rows, note=verdict(advice))


def verdict(advice: Advice) -> str:
    rivals = [f"`{answer_in_words(each, advice.question)}`" for each in advice.rivals]
    if len(advice.chances) == 1:
        return "There is no other answer to weigh it against."
    if len(rivals) == 1:
        return f"The best answer is {rivals[0]}."
    if len(rivals) == len(advice.chances):
        return "These cannot be told apart: the gaps between them could be luck."
    return f"The best are {in_a_row(rivals)}, which cannot be told apart."


def answer_in_words(answer: Any, question: Question) -> str:
    if not question.picks_several:
        return spoken(answer, question.type)
    kind, floor = item_type(question), question.lineup
    coming, going = [each for each in answer if each not in floor], [each for each in floor if each not in answer]
    if answer == floor:
        return "no change"
    if coming and len(coming) == len(going):
        return ", ".join(f"{spoken(new, kind)} for {spoken(old, kind)}" for new, old in zip(coming, going, strict=True))
    return ", ".join(spoken(each, kind) for each in answer)


def _points(chance: Chance) -> str:
    return f"{max(1, round(100 * chance.give_or_take))}"
