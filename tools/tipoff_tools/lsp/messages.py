"""Puts the workspace's answers in the protocol's terms."""

import re
from pathlib import Path

from lsprotocol import types
from lsprotocol.types import CompletionItemKind as Icon

from tipoff.api.workspace import Completion, Symbol, heading, mends_for, paragraphs
from tipoff.errors import Finding, Place
from tipoff_tools.lsp.documents import Documents

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "notice": types.DiagnosticSeverity.Information,
}
_ICONS = {
    "key": Icon.Property,
    "field": Icon.Field,
    "label": Icon.EnumMember,
    "labels": Icon.Enum,
    "state": Icon.Variable,
    "local": Icon.Variable,
    "function": Icon.Function,
    "play": Icon.Method,
    "event": Icon.Event,
    "option": Icon.Module,
}


def diagnostic(finding: Finding, documents: Documents) -> types.Diagnostic:
    related = None
    if finding.other:
        related = [types.DiagnosticRelatedInformation(documents.location(finding.other), "The other is here.")]
    return types.Diagnostic(
        documents.range(finding.place),
        finding.worded(),
        _SEVERITIES[finding.severity],
        code=finding.code,
        source="tipoff",
        related_information=related,
    )


def blocked(path: Path, error: Finding, documents: Documents) -> types.Diagnostic:
    where = f"{Path(error.place.file).name}:{error.place.line}"
    return types.Diagnostic(
        documents.range(Place(str(path), 1, 1, (1, len(documents.typed(path).line(1)) + 1))),
        f"This file cannot be used until a mistake in {where} is gone. {error.worded()}",
        types.DiagnosticSeverity.Information,
        source="tipoff",
        related_information=[types.DiagnosticRelatedInformation(documents.location(error.place), "It is here.")],
    )


def quick_fixes(finding: Finding, documents: Documents) -> list[types.CodeAction]:
    line_break = documents.typed(Path(finding.place.file)).line_break
    actions: list[types.CodeAction] = []
    for mend in mends_for(finding):
        edit = types.TextEdit(documents.range(mend.place), mend.text.replace("\n", line_break))
        actions.append(
            types.CodeAction(
                mend.title,
                types.CodeActionKind.QuickFix,
                diagnostics=[diagnostic(finding, documents)],
                is_preferred=not actions,
                edit=types.WorkspaceEdit(changes={documents.uri(mend.place.file): [edit]}),
            )
        )
    return actions


def completion_list(completion: Completion, documents: Documents) -> types.CompletionList:
    typed_over = documents.range(completion.place)
    items = [
        types.CompletionItem(
            choice.name,
            kind=_ICONS.get(choice.kind, Icon.Value),
            detail=f"{choice.kind}, inside" if choice.is_inside else choice.kind,
            sort_text=f"{at:05}",
            documentation=choice.about or None,
            text_edit=types.TextEdit(typed_over, choice.text),
        )
        for at, choice in enumerate(completion.choices)
    ]
    return types.CompletionList(is_incomplete=False, items=items)


def hover(symbol: Symbol, takes_markdown: bool) -> types.Hover:
    said, code = paragraphs(symbol), "\n".join(symbol.lines)
    if not takes_markdown:
        parts = [f"{symbol.name}: {heading(symbol)}", *said, code]
        return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, "\n\n".join(filter(None, parts))))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    parts = [f"`{symbol.name}`: {heading(symbol)}", *map(_escaped, said), code and f"{fence}yaml\n{code}\n{fence}"]
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, "\n\n".join(filter(None, parts))))


def _escaped(text: str) -> str:
    """A stranger's remark must not become a link or a picture. Its names in backticks stay as they are."""
    return re.sub(r"(?<!`)(`[^`\[<\n]+`)(?!`)|[\\`*\[<]", lambda found: found[1] or f"\\{found[0]}", text)
