"""A report as a post for a forum, in Markdown or BBCode. Hints are for the person at the keyboard, and are left out."""

from collections.abc import Callable, Iterator

from tipoff_tools.render.markdown import as_markdown, fenced, plain
from tipoff_tools.render.table import Passage, Report, Table
from tipoff_tools.render.text import aligned


def _remarks(table: Table) -> list[str]:
    return [table.note, "Real figures are in brackets." if table.has_real_figures else ""]


def _post(
    report: Report, heading: Callable[[str, bool], str], words: Callable[[str], str], table: Callable[[Table], str]
) -> str:
    """`heading` is told whether it is the first."""

    def blocks() -> Iterator[str]:
        for at, part in enumerate(report):
            if isinstance(part, Passage | Table) and part.title:
                yield heading(words(part.title), at == 0)
            if isinstance(part, Passage):
                yield from map(words, part.paragraphs)
            elif isinstance(part, Table):
                yield from (table(part), *map(words, _remarks(part)))
            elif isinstance(part, str):
                yield words(part)

    return "\n\n".join(filter(None, blocks()))


def markdown_post(report: Report) -> str:
    return _post(report, lambda title, is_first: f"{'##' if is_first else '###'} {title}", plain, as_markdown)


def _untagged(text: str) -> str:
    """BBCode has no escape that every forum knows, but none takes a bracket for a tag if this follows it."""
    return text.replace("[", "[\N{ZERO WIDTH SPACE}")


def _bbcode_words(text: str) -> str:
    return _untagged(" ".join(text.split()))


def _bbcode_table(table: Table) -> str:
    """Many forums have no tag for tables, and all have one for code."""
    rows = [[" ".join(cell.split()) for cell in row] for row in table.texts(with_real=True)]
    return _bbcode_block("\n".join(aligned(rows, table.words, ends_in_words=table.ends_in_words)))


def _bbcode_block(lines: str) -> str:
    return f"[code]\n{_untagged(lines)}\n[/code]"


def bbcode_post(report: Report) -> str:
    return _post(report, lambda title, _: f"[b]{title}[/b]", _bbcode_words, _bbcode_table)


POSTS: dict[str, Callable[[Report], str]] = {"markdown": markdown_post, "bbcode": bbcode_post}
FILES: dict[str, Callable[[str], str]] = {"markdown": lambda text: fenced(text, "yaml"), "bbcode": _bbcode_block}
"""For a rule file in a post. Tipoff reads it as it was, when someone copies it back out."""
