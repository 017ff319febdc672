"""One game, with what a reader should know of it, and its story in a line or two."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tipoff.model.notation import print_number
from tipoff.model.results import Event, Game, SideResult
from tipoff_tools.render.game_text import opening_score
from tipoff_tools.render.lead import Score, Swings, swings
from tipoff_tools.render.table import Cell, Name, Passage, Report, Table, number, shown
from tipoff_tools.render.words import in_a_row, in_a_sentence

COMEBACK = 1 / 12
"""A deficit is worth telling of from this part of the winner's score."""


@dataclass(frozen=True)
class Standouts:
    """Each side's best players by one figure, which is their table's second column. A side may have none."""

    figure: str
    is_score: bool
    tables: tuple[Table, Table]

    @property
    def title(self) -> str:
        return "Top scorers" if self.is_score else f"Leaders in {in_a_sentence(self.figure)}"


@dataclass(frozen=True)
class GameReport:
    game: Game
    boxes: Sequence[Table]
    notes: Sequence[str] = ()
    is_over: bool = True
    setting: Sequence[str] = ()
    """The board game and the season."""
    occasion: str = ""
    neutral: bool = False
    abbreviations: Sequence[str] = ()
    """Where the ids will not do."""
    standouts: Standouts | None = None
    lacks: Sequence[str] = ()
    """Why there are no players, or no plays."""

    @property
    def sides(self) -> tuple[SideResult, SideResult]:
        return self.game.away, self.game.home

    @property
    def short_names(self) -> Sequence[str]:
        return self.abbreviations or [side.id for side in self.sides]

    @property
    def joint(self) -> str:
        return "v" if self.neutral else "at"

    @property
    def title(self) -> str:
        return f" {self.joint} ".join(f"{side.name} {print_number(side.score)}" for side in self.sides)

    @property
    def status(self) -> str:
        parts = ["Final" if self.is_over else "In progress", f" {self.joint} ".join(self.short_names), self.occasion]
        return " \N{MIDDLE DOT} ".join(filter(None, parts))

    @cached_property
    def scores(self) -> list[Score]:
        """Before play, and then after each line."""
        return [opening_score(self.game), *(event.score for event in self.game.events)]

    @cached_property
    def swings(self) -> Swings:
        return swings(self.scores)

    @property
    def line_score(self) -> Table:
        opening = self.scores[0]
        rows: list[list[Cell]] = [
            [Name(short, side.id), *map(number, (before, *side.periods, side.score))]
            for side, short, before in zip(self.sides, self.short_names, opening, strict=True)
        ]
        table = Table("Line score", ["", "Earlier", *self.game.period_names, "Total"], rows, key="Total")
        return table if any(opening) else table.without([1])

    def when(self, line: int) -> str:
        """As in `at 2:10 in Q4`. Lines are counted from 1."""
        event: Event = self.game.events[line - 1]
        period = f"period {event.period_name}" if event.period_name.isdigit() else event.period_name
        parts = [f"at {event.clock}"] if event.clock else []
        if period and (len(self.game.period_names) > 1 or not event.period_name.isdigit()):
            parts.append(f"in {period}")
        return " ".join(parts)

    @property
    def story(self) -> str:
        return " ".join([self._result(), *self._standouts()])

    def post(self, with_plays: bool = False) -> Report:
        """What is worth posting on a forum."""
        where = " \N{MIDDLE DOT} ".join(filter(None, [*self.setting, self.status]))
        parts: Report = [Passage(self.title, [where, self.story, *self.notes]), self.line_score.titled("")]
        parts += [box.titled("") for box in self.boxes if len(box.headings) > 1]
        if any(player.starts for side in self.sides for player in side.players):
            parts.append("* started")
        if with_plays and self.game.events:
            rows = [
                [each.period_name, each.clock, "-".join(map(print_number, each.score)), each.text]
                for each in self.game.events
            ]
            headings = ["Period", "Clock", "-".join(self.short_names), "Play"]
            parts.append(Table("Play-by-play", headings, rows, ends_in_words=True))
        return parts

    def _result(self) -> str:
        first = int(self.game.home.outcome_against(self.game.away) > 0)
        winner, loser = self.sides[first], self.sides[1 - first]
        score = f"{print_number(winner.score)}-{print_number(loser.score)}"
        if not winner.outcome_against(loser):
            return f"{winner.name} and {loser.name} {'tied' if self.is_over else 'are level at'} {score}."
        if not self.is_over:
            return f"{winner.name} lead {loser.name} {score}."
        if winner.is_awarded:
            return f"{winner.name} beat {loser.name} by the rules of the game, though the score was {score}."
        if not self.game.events or self.scores[-1] != (self.game.away.score, self.game.home.score):
            return f"{winner.name} beat {loser.name} {score}{self._by_periods(first)}."
        deficit, leads = self.swings.largest[1 - first], [each[first] - each[1 - first] for each in self.scores]
        if not deficit:
            widest = f", leading by as many as {print_number(max(leads))}" if max(leads) > leads[-1] else ""
            return f"{winner.name} never trailed, and beat {loser.name} {score}{widest}."
        for_good = self.when(1 + max(line for line, lead in enumerate(leads) if lead <= 0))
        is_comeback = deficit > max(1, COMEBACK * winner.score)
        how = f"came from {print_number(deficit)} behind to beat" if is_comeback else "beat"
        return f"{winner.name} {how} {loser.name} {score}{f', going ahead for good {for_good}' if for_good else ''}."

    def _by_periods(self, first: int) -> str:
        """What the line score tells of a win, when the plays were not kept."""
        winner, loser = self.sides[first], self.sides[1 - first]
        deficits = [
            (sum(loser.periods[:count]) - sum(winner.periods[:count]), name)
            for count, name in enumerate(self.game.period_names, 1)
        ]
        deficit, name = max(deficits, default=(0, ""))
        period = f"period {name}" if name.isdigit() else name
        is_comeback = deficit > COMEBACK * winner.score / 2
        return f", having trailed by {print_number(deficit)} after {period}" if is_comeback else ""

    def _standouts(self) -> Iterator[str]:
        if not (best := self.standouts):
            return
        leaders = []
        for team, table in zip(self.short_names, best.tables, strict=True):
            if table.rows:
                most = shown(table.rows[0][1])
                names = in_a_row(row[0] for row in table.rows if shown(row[1]) == most)
                leaders.append((-float(most), names, team, most))
        if leaders:
            (_, names, team, most), *others = sorted(leaders)
            rest = "".join(f", and {names} led {team} with {most}" for _, names, team, most in others)
            yield f"{names} led {team} in {in_a_sentence(best.figure)} with {most}{rest}."
