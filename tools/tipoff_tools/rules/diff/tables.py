"""A measurement as tables of effects: all of them for a page, and those that matter for a terminal or a post."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tipoff.model.figures import EDGE
from tipoff_tools.render.table import Table
from tipoff_tools.render.words import in_a_sentence
from tipoff_tools.rules.diff.effects import Effect
from tipoff_tools.rules.diff.figures import SHARES
from tipoff_tools.rules.diff.highlights import Highlights, Moved, gains_and_losses, places_for
from tipoff_tools.rules.diff.measurement import Measurement

MOST_FIGURES, MOST_PLAYERS = 2, 5
"""How many figures have a table of positions or of players, and how many gains and losses a league's table lists."""
MOST_PLACES = 4


class Row(NamedTuple):
    label: str
    effect: Effect
    is_share: bool = False
    whole: float = 1
    """What its change is drawn as a part of."""

    @property
    def verdict(self) -> str:
        effect = self.effect
        return "same" if effect.is_same else "luck" if effect.is_noise else "up" if effect.change > 0 else "down"

    @property
    def shown(self) -> Effect:
        return self.effect.times(100 if self.is_share else 1)

    def cells(self, places: int) -> list[str]:
        """Old, new, the change and its range."""
        effect, sign = self.shown, "%" if self.is_share else ""
        own = 1 if abs(effect.old) >= 1 else places
        while not effect.is_noise and own < MOST_PLACES and round(effect.old, own) == round(effect.new, own):
            own += 1
        ends = (f"{each:z.{own}f}{sign}" for each in (effect.old, effect.new))
        # An end that rounds to nought keeps its sign, since the verdict hangs on it.
        return [*ends, f"{effect.change:+z.{places}f}", f"{effect.low:+.{places}f} to {effect.high:+.{places}f}"]


@dataclass(frozen=True)
class EffectsTable:
    title: str
    rows: Sequence[Row]
    is_relative: bool = False
    """Whether its rows are drawn as parts of their old figures, since they are of different things."""
    note: str = ""

    @property
    def has_finding(self) -> bool:
        return not all(row.effect.is_noise for row in self.rows)

    @property
    def places(self) -> int:
        """One for all its rows, so that they line up: enough to show how wide a range is, and each finding."""
        sizes = [row.shown.reach / 2 for row in self.rows if row.effect.reach]
        findings = [places_for(row.shown.change) for row in self.rows if not row.effect.is_noise]
        return max([min(2, places_for(min(sizes, default=0))), *findings])

    @property
    def table(self) -> Table:
        rows = [[row.label, *row.cells(self.places), row.verdict] for row in self.rows]
        return Table(self.title, [self.title, "old", "new", "change", "range", ""], rows, ends_in_words=True)


def _relative(label: str, effect: Effect, is_share: bool = False) -> Row:
    return Row(label, effect, is_share, abs(effect.old or effect.new or 1))


def _rows(moved: Iterable[Moved]) -> list[Row]:
    return [Row(*each) for each in moved]


def totals_table(found: Highlights) -> EffectsTable:
    who = found.subjects.clubs[0].name if found.subjects.follows_first_team else "A team"
    states = [in_a_sentence(found.name(key)) for key in found.totals() if key in found.subjects.states]
    note = f"These are as they stood when a game ended: {', '.join(states)}." if states else ""
    return EffectsTable(f"{who}, a game", [_relative(*each) for each in found.totals().values()], True, note)


def glance_table(found: Highlights, most: int) -> EffectsTable:
    """The score, and then whatever else has moved most clearly. They keep their usual order as the games go by."""
    first = _relative(*found.totals()[found.score])
    others = [row for row in (*totals_table(found).rows, *shape_table(found).rows) if row.label != first.label]
    places = {each.label: at for at, each in enumerate(found.clearest_totals())}
    surest = sorted(others, key=lambda row: (row.effect.is_noise, places.get(row.label, 1), -row.effect.clearness))
    return EffectsTable("A team, a game", [first, *(row for row in others if row in surest[: most - 1])], True)


def shape_table(found: Highlights) -> EffectsTable:
    rows = [_relative(found.name(key), found.effects[key], key in SHARES) for key in found.shape]
    note = "The spread is the standard deviation of the margin: about two games in three end within it of the average."
    return EffectsTable("The shape of games", rows, True, note)


def sides_table(found: Highlights) -> EffectsTable:
    """In one matchup it has every statistic, and otherwise the score and those that fell unevenly."""
    subjects, effects = found.subjects, found.effects
    who, wins = found.wins
    rows = [
        _relative(f"Wins, {who}", wins, is_share=True),
        Row(f"Margin, {who}", effects[EDGE.format(found.score)], whole=abs(effects[found.score].old or 1)),
    ]
    shown = found.statistics if subjects.is_matchup else [found.score, *found.uneven()]
    for key in dict.fromkeys(shown):
        rows += (_relative(f"{found.name(key)}, {side}", effect) for side, effect in found.by_side(key))
    title = (
        "For and against" if subjects.follows_first_team else "Each side" if subjects.is_matchup else "Home and away"
    )
    return EffectsTable(title, rows, True)


def position_tables(found: Highlights) -> list[EffectsTable]:
    note = "Each is the total for all a team's players whose cards give them that position."
    return [
        EffectsTable(f"{found.name(key)}, by position", _rows(found.by_position(key)), note=note)
        for key in found.moved_positions()[:MOST_FIGURES]
    ]


def player_tables(found: Highlights) -> list[EffectsTable]:
    """With one or two teams they list everyone, and in a league the largest gains and losses."""
    lists_all, tables = not found.subjects.is_league, []
    for key in found.moved_players()[:MOST_FIGURES] or ([found.score] if lists_all else []):
        moved = [each for each in found.by_player(key) if each.effect.old or each.effect.new]
        gains, losses = gains_and_losses(moved, MOST_PLAYERS)
        rows = _rows(moved if lists_all else [*gains, *reversed(losses)])
        note = "Each is for a game of his team's, whether he played or not."
        if len(rows) < len(moved):
            note += f" It moved for {len(moved) - len(rows):,} more, by less."
        if rows:
            tables.append(EffectsTable(f"{found.name(key)}, by player", rows, note=note))
    return tables


def team_tables(found: Highlights) -> list[EffectsTable]:
    """Margins show a change sooner than wins do, so they have a table when they do."""
    note = "A team plays few of the games, so it takes a large change, or a long run, to show in its wins."
    wins = EffectsTable(f"Wins in {found.subjects.season} games", _rows(found.by_team("wins")), note=note)
    margins = EffectsTable("Average margin", _rows(found.by_team("margin")))
    return [each for each, is_shown in ((wins, wins.rows), (margins, margins.has_finding)) if is_shown]


def counts_tables(found: Highlights) -> list[Table]:
    """Of what one version counts and the other does not."""

    def amount(number: float) -> str:
        return f"{number:z.{max(2, places_for(number / 3))}f}"

    def whose(key: str) -> str:
        per = found.subjects.states.get(key)
        return "as a game ends" if per == "game" else "a team, as a game ends" if per else "a team, a game"

    tables = []
    for version in ("new", "old"):
        rows = [[found.name(key), amount(average), whose(key)] for key, average, _ in found.counted(version)]
        title = f"Only the {version} rules count"
        if rows:
            tables.append(Table(title, [title, "average", ""], rows, ends_in_words=True))
    return tables


def brief_tables(measured: Measurement) -> list[EffectsTable]:
    """Those of the games and the sides whole, and of the others one each, with only what is beyond luck."""
    found = Highlights(measured)
    tables = [totals_table(found), shape_table(found), sides_table(found)]
    for kind in (position_tables, player_tables, team_tables):
        for each in [each for each in kind(found) if each.has_finding][:1]:
            tables.append(replace(each, rows=[row for row in each.rows if not row.effect.is_noise]))
    return [each for each in tables if each.rows]
