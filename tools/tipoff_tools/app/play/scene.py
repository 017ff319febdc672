"""Draws what is only looked at: the scoreboard, the lineups, the dice, the cards, the plays and the graph."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from markupsafe import Markup

from tipoff.model.live import SEATS, PlayerRef, Question, SideView, View
from tipoff.model.reasons import summary_of
from tipoff.model.results import Event, rules_behind
from tipoff.model.why import Cell, Rule
from tipoff_tools.app import widgets
from tipoff_tools.app.play.forecasts import LONG_GAP
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.render.chances import outline_of, percent
from tipoff_tools.render.pages import render
from tipoff_tools.render.throws import throws

MOST_CARDS = 3
LINES_A_PIECE = 8
LONG_NAME = 9
MOST_ON_THE_BOARD = 2
"""Any more that is said of a side stands by its lineup."""
COLOURS = ("red", "blue", "black", "white", "green", "yellow", "orange", "purple")
"""A die that is named for one of these is drawn in it."""


@dataclass(frozen=True)
class _Figure:
    text: str
    share: float | None
    """Of one such as 12/34, which is drawn as a bar."""
    is_word: bool


@dataclass(frozen=True)
class Plays:
    """A few lines of the play-by-play. It is drawn only when it differs from the piece that is on the screen."""

    lines: range
    events: Sequence[Event]
    score_before: tuple[float, float]
    new: range
    chosen: int | None

    def drawn(self) -> str:
        return render("app/play/plays.html", **vars(self))


def scoreboard(top: Tabletop) -> str:
    facts = [_facts(seen)[:MOST_ON_THE_BOARD] for seen in top.view.sides]
    return render("app/play/scoreboard.html", view=top.view, session=top.session, facts=facts)


def lineup(top: Tabletop, seat: str) -> str:
    seen = top.view.sides[SEATS.index(seat)]
    is_undecided = _awaits_starters(top, seat)
    players = _starters_offered(top, seat) or ([] if is_undecided else list(seen.lineup.values()))
    floor = [(slot, player) for slot, player in zip(seen.lineup, players, strict=False) if player in seen.cells]
    return render(
        "app/play/squad.html",
        players=Markup(_roster(top.view, seen, floor)),
        is_undecided=is_undecided and not floor,
        facts=list(map(_with_count, _facts(seen)[MOST_ON_THE_BOARD:])),
        piles=seen.piles,
    )


def _awaits_starters(top: Tabletop, seat: str) -> bool:
    """Until a side has named its lineup, whoever stands in its slots is there by chance."""
    asked, benches = top.session.asked, top.session.orders.benches
    if not (isinstance(asked, Question) and asked.picks_several):
        return False
    return not (benches[seat].has_lineup or benches[asked.side.seat].has_lineup)


def _starters_offered(top: Tabletop, seat: str) -> list[PlayerRef]:
    asked = top.session.asked
    if not (isinstance(asked, Question) and _awaits_starters(top, seat)) or asked.side.seat != seat or asked.is_private:
        return []
    now = top.session.lineup_now(asked)
    return now if all(each in asked.side.roster for each in now) else []


def _facts(seen: SideView) -> list[str]:
    return [fact for status in seen.status for fact in status.split("; ")]


def _with_count(fact: str) -> tuple[str, str]:
    words, _, count = fact.rpartition(" ")
    return (words, count) if count.isdecimal() else (fact, "")


def in_short(name: str) -> str:
    first, _, rest = name.partition(" ")
    return f"{first[0]}. {rest}" if len(name) > LONG_NAME and first and rest else name


def bench(view: View, seen: SideView) -> str:
    resting = [(seen.bench_labels[each], each) for each in seen.side.roster if each not in seen.lineup.values()]
    return _roster(view, seen, resting)


def _roster(view: View, seen: SideView, players: list[tuple[str, PlayerRef]]) -> str:
    columns = [at for at in range(len(view.headings)) if any(seen.cells[player][at] for _, player in players)]
    rows = [(slot, player, [_figure(seen.cells[player][at]) for at in columns]) for slot, player in players]
    headings = [view.headings[at] for at in columns]
    return render("app/play/lineup.html", side=seen.side, headings=headings, rows=rows, in_short=in_short)


def _figure(text: str) -> _Figure:
    found = re.fullmatch(r"(\d+)/([1-9]\d*)", text)
    return _Figure(text, min(1, int(found[1]) / int(found[2])) if found else None, text[:1].isalpha())


def call(top: Tabletop) -> str:
    """The chosen line, with its reason and its dice."""
    event = None if top.chosen is None else top.view.events[top.chosen]
    return render(
        "app/play/call.html",
        event=event,
        line=top.chosen,
        last=len(top.view.events) - 1,
        rule=next(iter(rules_behind(event)), None) if event else None,
        address_of=partial(_address_of, top),
        colour_of=lambda die: next((word for word in die.split("_") if word in COLOURS), "white"),
    )


def trace(top: Tabletop, event: Event) -> str:
    return render("app/play/trace.html", event=event, rules=rules_behind(event), address_of=partial(_address_of, top))


def _address_of(top: Tabletop, rule: Rule) -> str:
    game = top.session.start.rules.folder.id
    return widgets.address("/workshop/game", rules=game, name=rule.name, file=rule.file, line=rule.line)


def cards(top: Tabletop) -> str:
    """Those that were read for the chosen line, or else those of the players who may start."""
    shown = [] if top.chosen is None else _cards_behind(top, top.view.events[top.chosen])
    if not shown:
        for side in top.session.game.sides:
            shown += [(top.showcase.card(side.id, each.name), None) for each in _starters_offered(top, side.seat)]
    laid = [(Markup(drawn), cell) for drawn, cell in shown if drawn or (cell and cell.text)]
    return render("app/play/cards.html", cards=laid)


def _cards_behind(top: Tabletop, event: Event) -> list[tuple[str, Cell | None]]:
    """Each card once, with the one that decided the line first."""
    if not event.why:
        return []
    cells: dict[tuple[str, ...], Cell] = {}
    checked = [check.cell for check in reversed(event.why.checks)]
    for cell in filter(None, [event.why.cell, *checked, _last_turned(top, event)]):
        cells.setdefault((cell.team, cell.player, cell.deck, cell.card, cell.chart), cell)
    return [(top.showcase.lit(cell), cell) for cell in list(cells.values())[:MOST_CARDS]]


def _last_turned(top: Tabletop, event: Event) -> Cell | None:
    """The card that was turned last for a line, unless it went to a hand."""
    for reason in (each for each in reversed(event.reasons) if each.kind == "draw"):
        for deck in (each for each in top.session.start.program.decks if not each.seats):
            for card, place in zip(deck.ids, deck.places, strict=True):
                if place.line == reason.line and (said := summary_of(reason)) and said.value == f"card {card}":
                    return Cell("", "", "", reason.file, reason.line, deck=deck.name, card=card)
    return None


def under_way(view: View) -> list[str]:
    """The throws and cards of the play that is yet to be told."""
    return [" \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} ".join(parts) for parts in throws(view.reasons, 0)]


def _periods(view: View) -> list[tuple[str, range]]:
    spans, start = [], 0
    for name, events in groupby(event.period_name for event in view.events):
        stop = start + len(list(events))
        spans.append((name, range(start, stop)))
        start = stop
    return spans


def periods(top: Tabletop) -> str:
    return render("app/play/periods.html", periods=_periods(top.view), chosen=top.chosen)


def plays(top: Tabletop) -> dict[int, Plays]:
    """The chosen line's period, and any later lines that are new. They come in pieces, since few change at a step."""
    events = top.view.events
    lines = next((span for _, span in _periods(top.view) if top.chosen in span), range(0))
    if lines.stop >= top.first_new or top.chosen == top.latest:
        lines = range(lines.start, len(events))
    pieces = {start: range(start, lines.stop)[:LINES_A_PIECE] for start in lines[::LINES_A_PIECE]} or {0: lines}
    return {
        start: Plays(
            each,
            events[each.start : each.stop],
            events[each.start - 1].score if each.start else (0, 0),
            range(max(each.start, top.first_new), each.stop),
            top.chosen if top.chosen in each else None,
        )
        for start, each in pieces.items()
    }


def graph(top: Tabletop, shares: Mapping[int, float], obstacle: str) -> str:
    """Its figure is for now, or else for the line that the person has gone back to."""
    lines, chosen = len(top.view.events), top.chosen or 0
    known = {line: share for line, share in shares.items() if line < lines}
    is_past = chosen < (top.latest or 0)
    so_far = [share for line, share in shares.items() if line <= chosen or not is_past] or [*shares.values()][:1]
    # After a run, the last figure is of another stage of the game.
    is_outdated = not is_past and lines - 1 - max(shares, default=0) > LONG_GAP
    return render(
        "app/play/graph.html",
        sides=top.session.game.sides,
        lines=lines,
        shares=known,
        share=so_far[-1] if so_far and not is_outdated else None,
        outline=outline_of([(line + 1, share) for line, share in known.items()], lines),
        periods=_periods(top.view),
        chosen=chosen,
        is_past=is_past,
        obstacle=obstacle,
        percent=percent,
    )
