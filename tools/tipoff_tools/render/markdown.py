"""Text and tables as Markdown, in which nothing that a user wrote counts as markup."""

import re

from tipoff_tools.render.table import Table


def plain(text: str) -> str:
    escaped = re.sub(r"([\\`*\[\]<>|&~#!$]|(?<!\w)_|_(?!\w))", r"\\\1", " ".join(text.split()))
    # At the start of a paragraph, these would begin a list or draw a line.
    return re.sub(r"^([0-9]+(?=[.)] )|(?=[-+] |-[- ]+$))", r"\1\\", escaped)


def fenced(text: str, language: str) -> str:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{fence}{language}\n{text}\n{fence}"


def as_markdown(table: Table) -> str:
    heading, *body = (f"| {' | '.join(map(plain, row))} |" for row in table.texts(with_real=True))
    rule = "|".join("---" if table.holds_words(at) else "--:" for at in range(len(table.headings)))
    return "\n".join([heading, f"|{rule}|", *body])
