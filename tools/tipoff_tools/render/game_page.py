"""One game as a page: line score, a chart of the lead, box scores, and the play-by-play with its reasons."""

from collections.abc import Sequence
from dataclasses import dataclass

from tipoff.model.results import Event, Game
from tipoff_tools.render.game_text import awards, opening_score
from tipoff_tools.render.lead import Score, lead_chart, swings
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Table


@dataclass(frozen=True)
class _Line:
    event: Event
    scorers: tuple[bool, bool]
    """Whether it changed the away score, and the home score."""


def game_page(game: Game, boxes: Sequence[Table], notes: Sequence[str] = (), *, is_over: bool = True) -> str:
    return render("render/game.html", link=None, **game_view(game, boxes, notes, is_over))


def game_view(game: Game, boxes: Sequence[Table], notes: Sequence[str], is_over: bool) -> dict[str, object]:
    """What game.html shows."""
    opening = opening_score(game)
    scores: list[Score] = [opening, *(event.score for event in game.events)]
    periods = [event.period_name for event in game.events]
    lines: dict[str, list[_Line]] = {}
    for period, before, event in zip(periods, scores, game.events, strict=False):
        scorers = (event.score[0] != before[0], event.score[1] != before[1])
        lines.setdefault(period, []).append(_Line(event, scorers))
    has_scoring = len(set(scores)) > 1
    return {
        "game": game,
        "is_over": is_over,
        "notes": [*awards(game), *notes],
        "opening": opening if any(opening) else None,
        "swings": swings(scores),
        "chart": lead_chart(scores, periods) if has_scoring else None,
        "boxes": [box for box in boxes if len(box.headings) > 1],
        "lines": lines,
        "has_reasons": any(event.reasons for event in game.events),
    }
