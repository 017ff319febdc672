"""Words a comparison as text or Markdown."""

from collections.abc import Iterator
from dataclasses import replace

from tipoff_tools.render import markdown
from tipoff_tools.render.markdown import plain
from tipoff_tools.render.posts import FILES, POSTS
from tipoff_tools.render.table import Passage, Report
from tipoff_tools.render.text import aligned, wrapped
from tipoff_tools.rules.diff.changes import Change
from tipoff_tools.rules.diff.comparison import OF_CARDS, Comparison
from tipoff_tools.rules.diff.highlights import Highlights
from tipoff_tools.rules.diff.summary import remarks_on
from tipoff_tools.rules.diff.tables import brief_tables, counts_tables, glance_table

MOST_POSTED = 8
Styled = tuple[str, str]
"""A line, and the name of a terminal style for it."""


def _title(change: Change) -> str:
    return f"{change.kind} {change.name}: {change.change}"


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
        if change.kind in ("chart", *OF_CARDS):
            yield from waiting
            waiting = []
    yield from waiting


def as_text(comparison: Comparison) -> Iterator[Styled]:
    yield comparison.headline, "bold"
    if summary := comparison.summary():
        yield from ((line, "") for line in ("", *wrapped(*summary).splitlines()))
    for change in comparison.listed():
        yield from (("", ""), (_title(change), "bold"))
        yield from ((f"  {origin}", "dim") for origin in comparison.origins(change))
        yield from ((f"  {line}", style) for line, style in marked(change))
        if (chances := comparison.chances(change)).rows:
            yield from ((f"    {line}", "") for line in aligned(chances.texts()))
        if how_often := comparison.how_often(change):
            yield f"  {how_often}", "yellow"
    if comparison.unlisted:
        yield from (("", ""), (comparison.unlisted, ""))
    if measured := comparison.measured:
        for each in brief_tables(measured):
            heading, *lines = aligned(each.table.texts(), ends_in_words=True)
            styles = ("dim" if row.effect.is_noise else "bold" for row in each.rows)
            yield from (("", ""), (heading, "underline"), *zip(lines, styles, strict=True))
        for table in counts_tables(Highlights(measured)):
            heading, *lines = aligned(table.texts(), ends_in_words=True)
            yield from (("", ""), (heading, "underline"), *((line, "") for line in lines))
        yield from ((line, "") for line in ("", *wrapped(*remarks_on(measured)).splitlines()))


def rule_post(style: str, title: str, text: str, comparison: Comparison | None) -> str:
    """A house rule for a forum, with what it was measured to do. `style` is one of `POSTS`."""
    measured = comparison.measured if comparison else None
    opening: Report = [Passage(title, [f"A house rule for {comparison.board_game}."] if comparison else [])]
    parts = [POSTS[style](opening), FILES[style](text.rstrip())]
    if comparison and measured:
        table = replace(glance_table(Highlights(measured), MOST_POSTED).table, title="")
        parts.append(POSTS[style]([*comparison.summary(), table, remarks_on(measured)[0]]))
    return "\n\n".join(parts)


def as_markdown(comparison: Comparison) -> str:
    parts = [f"## {plain(comparison.title)}", plain(comparison.headline)]
    parts.append("\n".join(f"- {plain(each)}" for each in comparison.summary()))
    for change in comparison.listed():
        parts += [f"### {plain(_title(change))}", plain("; ".join(comparison.origins(change)))]
        if lines := "\n".join(line for line, _ in marked(change)):
            parts.append(markdown.fenced(lines, "diff"))
        if (chances := comparison.chances(change)).rows:
            parts.append(markdown.as_markdown(chances))
        parts.append(comparison.how_often(change))
    parts.append(plain(comparison.unlisted))
    if measured := comparison.measured:
        tables = [*(each.table for each in brief_tables(measured)), *counts_tables(Highlights(measured))]
        parts += ["### What moved", *map(markdown.as_markdown, tables)]
        parts.append(plain(" ".join(remarks_on(measured))))
    return "\n\n".join(filter(None, parts))
