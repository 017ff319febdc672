"""Words a comparison: as text, Markdown or JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tipoff.api.definitions import Definition
from tipoff.api.files import portable_name
from tipoff_tools.render import markdown
from tipoff_tools.render.markdown import plain
from tipoff_tools.render.table import Table
from tipoff_tools.render.text import aligned
from tipoff_tools.render.words import counted, in_a_row, in_a_sentence, percent
from tipoff_tools.rules.diff import sentences
from tipoff_tools.rules.diff.changes import Change
from tipoff_tools.rules.diff.effects import SHARES, Effect, Measurement

Styled = tuple[str, str]
"""A line, and the name of a terminal style for it."""
_VERBS = {"value": "Read", "chart": "Looked up", "deck": "Drawn", "modifier": "Applied", "decision": "Came up"}
_OF_CARDS = ("card", "team")
MOST_CARDS = 20
MOST_TOLD = 6
ALL_NOISE = "Every difference is within noise. More games narrow the ranges."
LUCK = "A range holds the true change 19 times in 20, so about one figure in twenty looks real by luck."


def _rate(times: float) -> str:
    return f"{times:,.1f} times a game" if times >= 0.5 else f"once in {1 / times:,.0f} games"


def _of_its_condition(change: Change) -> str:
    tries = change.tries_per_game
    if tries is None:
        return ""
    if not tries:
        return " The game never got as far as trying its condition."
    if change.per_game == tries:
        return " That is every time: its condition never failed, so check that it says what you mean."
    return f" Its condition was tried {_rate(tries)}{'' if change.per_game else ', and never held'}."


@dataclass(frozen=True)
class Comparison:
    old: str
    new: str
    changes: list[Change]
    measured: Measurement | None
    title: str
    board_game: str

    @property
    def headline(self) -> str:
        count = len(self.changes)
        both = f"The old and the new {self.new}" if self.old == self.new else f"{self.old} and {self.new}"
        return f"{both} " + (f"differ in {counted(count, 'place')}." if count else "mean the same.")

    def listed(self) -> list[Change]:
        """The ratings of two whole card sets would bury what a simulation found."""
        rules = [change for change in self.changes if change.kind not in _OF_CARDS]
        cards = [change for change in self.changes if change.kind in _OF_CARDS]
        return rules + (cards[:MOST_CARDS] if self.measured else cards)

    @property
    def unlisted(self) -> str:
        more = len(self.changes) - len(self.listed())
        return f"The cards differ in {counted(more, 'more place')}." if more else ""

    def as_json(self) -> dict[str, Any]:
        document: dict[str, Any] = {"changes": list(map(self._change_as_json, self.changes))}
        if measured := self.measured:
            effects = {key: {**vars(each), "noise": each.is_noise} for key, each in measured.effects.items()}
            document |= {"games": measured.games, "seed": measured.seed, "games_changed": measured.games_changed}
            document["effects"] = effects
        return document

    def _change_as_json(self, change: Change) -> dict[str, Any]:
        return {
            "kind": change.kind,
            "name": change.name,
            "change": change.change,
            "old": _origin(change.old),
            "new": _origin(change.new),
            "lines": [vars(pair) for pair in change.lines],
            "chances": [{"result": text, "old": str(old), "new": str(new)} for text, old, new in change.chances],
            **({"per_game": change.per_game, "tries_per_game": change.tries_per_game} if self.measured else {}),
        }

    def origins(self, change: Change) -> Iterator[str]:
        for word, origin in (("old", _origin(change.old)), ("new", _origin(change.new))):
            if origin:
                source = f" ({origin['source']})" if origin["source"] else ""
                yield f"{word}: {origin['file']}:{origin['line']}{source}"

    def chances(self, change: Change) -> Table:
        """Every result of a short chart, and of a long one those that moved."""
        shown = [row for row in change.chances if len(change.chances) <= 12 or row[1] != row[2]]
        rows = [[_clipped(text), percent(old), percent(new)] for text, old, new in shown]
        return Table("Chances", ["result", "old", "new"], rows)

    def how_often(self, change: Change) -> str:
        times = change.per_game
        if times is None or self.measured is None:
            return ""
        if not times:
            return f"It never came into play in {self.measured.games:,} games.{_of_its_condition(change)}"
        is_case = change.kind == "value" and change.tries_per_game is not None
        verb = ("Chosen" if is_case else _VERBS.get(change.kind, "Ran")) + ("" if change.new else " in the old rules")
        return f"{verb} {_rate(times)}.{_of_its_condition(change)}"

    def shown_effects(self) -> dict[str, Effect]:
        """The score is left out if a statistic, such as points, says the same."""
        effects = dict(self.measured.effects) if self.measured else {}
        if any(effect == effects["score"] for key, effect in effects.items() if key != "score" and effect.old):
            del effects["score"]
        return effects

    @property
    def _names(self) -> dict[str, str]:
        return self.measured.names if self.measured else {}

    def what_changed(self) -> list[str]:
        """Those that came into play most often come first."""
        rules = [change for change in self.changes if change.kind not in _OF_CARDS]
        told = sorted(rules, key=lambda change: -(change.per_game or 0))[:MOST_TOLD]
        said = [f"{sentences.what_changed(change)} {self._in_play(change)}".strip() for change in told]
        if more := len(rules) - len(told):
            said.append(f"The rules differ in {counted(more, 'more place')}.")
        if cards := len(self.changes) - len(rules):
            said.append(f"The cards differ in {counted(cards, 'place')}.")
        return said

    def _in_play(self, change: Change) -> str:
        if change.per_game:
            return f"It {'comes' if change.new else 'came'} into play {_rate(change.per_game)}."
        return self.how_often(change)

    def what_moved(self) -> list[str]:
        return list(sentences.what_moved(self.shown_effects(), self._names))

    def what_is_luck(self) -> list[str]:
        return list(sentences.what_is_luck(self.shown_effects(), self._names))

    @property
    def verdict(self) -> str:
        """All that was measured, in a line or two."""
        if (measured := self.measured) is None:
            return ""
        effects, played = self.shown_effects(), f"In {measured.games:,} games played both ways"
        moved = [key for key in sentences.largest_first(effects) if not effects[key].is_noise]
        ways = [
            f"these {way}: {in_a_row(names)}"
            for way, sign in (("rose", 1), ("fell", -1))
            if (names := [in_a_sentence(self._names[key]) for key in moved if sign * effects[key].low > 0])
        ]
        if ways:
            doubt = " None is far beyond luck." if all(effects[key].is_near_noise for key in moved) else ""
            return f"{played}, {'; and '.join(ways)}.{doubt}"
        if measured.games_changed:
            return f"{played}, no figure moved by more than luck would move it."
        return f"{played}, the change never made a difference to the play."

    def effects(self) -> Table:
        rows = [[self._names[key], *_cells(each, key in SHARES)] for key, each in self.shown_effects().items()]
        return Table("Effects", ["a team, a game", "old", "new", "change", "95% range", ""], rows)

    def remarks(self) -> list[str]:
        if (measured := self.measured) is None:
            return []
        played = f"{measured.games:,} games among {measured.teams} teams were played under each (seed {measured.seed})."
        if not measured.games_changed and any(each.old != each.new for each in measured.effects.values()):
            return [played, "Every one was played the same, and only what is counted differs."]
        if not measured.games_changed:
            return [played, "Every one came out the same: whatever changed never made a difference."]
        real = [in_a_sentence(row[0]) for row in self.effects().texts()[1:] if row[-1] in ("up", "down")]
        verdict = f"Beyond noise: {', '.join(real)}." if real else ALL_NOISE
        return [played, f"{measured.games_changed:,} of them came out differently. {verdict}", LUCK]


def _title(change: Change) -> str:
    return f"{change.kind} {change.name}: {change.change}"


def _origin(definition: Definition | None) -> dict[str, Any] | None:
    if definition is None:
        return None
    return {"file": portable_name(definition.place.file), "line": definition.place.line, "source": definition.source}


def _clipped(text: str) -> str:
    return text if len(text) <= 70 else text[:67] + "..."


def _cells(effect: Effect, is_share: bool) -> list[str]:
    scale, sign = (100, "%") if is_share else (1, "")
    old, new, low, high = (scale * each for each in (effect.old, effect.new, effect.low, effect.high))
    verdict = "same" if effect.is_same else "noise" if effect.is_noise else "up" if new > old else "down"
    return [f"{old:.1f}{sign}", f"{new:.1f}{sign}", f"{new - old:+.2f}", f"{low:+.2f} to {high:+.2f}", verdict]


def marked(change: Change) -> Iterator[Styled]:
    """Each run of old lines comes before the new lines that replace it."""
    waiting: list[Styled] = []
    for pair in change.lines:
        if pair.old == pair.new:
            yield from (*waiting, (f"  {pair.old}", "dim"))
            waiting = []
            continue
        if pair.old is not None:
            yield f"- {pair.old}", "red"
        if pair.new is not None:
            waiting.append((f"+ {pair.new}", "green"))
        if change.kind in ("chart", *_OF_CARDS):
            yield from waiting
            waiting = []
    yield from waiting


def as_text(comparison: Comparison) -> Iterator[Styled]:
    yield comparison.headline, "bold"
    for change in comparison.listed():
        yield from (("", ""), (_title(change), "bold"))
        yield from ((f"  {origin}", "dim") for origin in comparison.origins(change))
        yield from ((f"  {line}", style) for line, style in marked(change))
        if (chances := comparison.chances(change)).rows:
            yield from ((f"    {line}", "") for line in aligned(chances.texts()))
        if how_often := comparison.how_often(change):
            yield f"  {how_often}", "yellow"
    yield from (("", ""), (comparison.unlisted, "")) if comparison.unlisted else ()
    if len(rows := comparison.effects().texts()) > 1:
        yield "", ""
        styles = ("bold" if row[-1] in ("up", "down") else "dim" for row in rows)
        yield from zip(aligned(rows), styles, strict=True)
        yield from ((line, "") for line in ("", *comparison.remarks()))


def as_markdown(comparison: Comparison) -> str:
    parts = [f"## {plain(comparison.title)}", plain(f"{comparison.headline} {comparison.verdict}")]
    parts += ["\n".join(f"- {plain(each)}" for each in comparison.what_moved()), *map(plain, comparison.what_is_luck())]
    for change in comparison.listed():
        parts += [f"### {plain(_title(change))}", plain("; ".join(comparison.origins(change)))]
        if lines := "\n".join(line for line, _ in marked(change)):
            parts.append(markdown.fenced(lines, "diff"))
        if (chances := comparison.chances(change)).rows:
            parts.append(markdown.as_markdown(chances))
        parts.append(comparison.how_often(change))
    parts.append(plain(comparison.unlisted))
    if (effects := comparison.effects()).rows:
        parts += [f"### {effects.title}", markdown.as_markdown(effects), plain(" ".join(comparison.remarks()))]
    return "\n\n".join(filter(None, parts))
