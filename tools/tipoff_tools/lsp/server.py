"""Answers an editor's requests, on standard input and output."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from tipoff.api.workspace import Workspace
from tipoff.errors import Finding
from tipoff_tools.lsp import messages
from tipoff_tools.lsp.checks import Checks
from tipoff_tools.lsp.documents import Document, Documents, path_of

Answer = TypeVar("Answer")


class Server(LanguageServer):
    """Checks run in one thread and questions in another, so that neither waits for the other, nor typing for them."""

    def __init__(self, worded: Callable[[Finding], Finding]) -> None:
        # Whole texts, since pygls would apply a change at the wrong line after a form feed or a U+2028.
        super().__init__("tipoff", version("tipoff"), types.TextDocumentSyncKind.Full)
        self.checks = Checks(self.text_document_publish_diagnostics, worded)
        self._opened: dict[Path, Document] = {}
        self._answers, self._thread = Workspace(), ThreadPoolExecutor(max_workers=1)

    @property
    def documents(self) -> Documents:
        return Documents(dict(self._opened), self.workspace.position_codec)

    @property
    def folders(self) -> list[Path]:
        """Those that the editor has open, or else those of its files."""
        uris = [folder.uri for folder in self.workspace.folders.values()] or [self.workspace.root_uri]
        return [path_of(uri) for uri in uris if uri] or [path.parent for path in self._opened]

    def note(self, uri: str, is_open: bool = True) -> None:
        self._opened.pop(path := path_of(uri), None)
        if is_open:
            document = self.workspace.get_text_document(uri)
            self._opened[path] = Document(uri, document.source, document.version or 0)
        self.check()

    def check(self) -> None:
        self.checks.restart(self.documents, self.folders)

    async def ask(self, question: Callable[[Workspace], Answer], documents: Documents) -> Answer:
        def answer() -> Answer:
            self._answers.hold(documents.texts)
            return question(self._answers)

        return await asyncio.get_running_loop().run_in_executor(self._thread, answer)


def initialized(ls: Server, params: types.InitializedParams) -> None:
    offered = ls.client_capabilities.workspace
    if offered and offered.did_change_watched_files and offered.did_change_watched_files.dynamic_registration:
        watched = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*.{yaml,yml}")])
        registration = types.Registration("yaml", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, watched)
        ls.client_register_capability(types.RegistrationParams([registration]))


def edited(ls: Server, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    ls.note(params.text_document.uri)


def closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.note(params.text_document.uri, is_open=False)


def disk_changed(ls: Server, params: object) -> None:
    ls.check()


def shutdown(ls: Server, params: None) -> None:
    ls.checks.stop()


async def completion(ls: Server, params: types.CompletionParams) -> types.CompletionList:
    documents = ls.documents
    position = documents.position(params.text_document.uri, params.position)
    return messages.completion_list(await ls.ask(lambda each: each.complete(*position), documents), documents)


async def hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    documents = ls.documents
    position = documents.position(params.text_document.uri, params.position)
    symbol = await ls.ask(lambda each: each.symbol_at(*position), documents)
    offered = ls.client_capabilities.text_document
    formats = (offered.hover.content_format if offered and offered.hover else None) or ()
    return messages.hover(symbol, types.MarkupKind.Markdown in formats) if symbol else None


async def definition(ls: Server, params: types.DefinitionParams) -> list[types.Location]:
    """Where it was first defined, and each change to it but for the one that is asked from."""
    documents = ls.documents
    path, line, column = documents.position(params.text_document.uri, params.position)
    symbol = await ls.ask(lambda each: each.symbol_at(path, line, column), documents)
    places = symbol.places if symbol else ()
    elsewhere = [each for each in places if (Path(each.file), each.line) != (path, line)]
    return [documents.location(each) for each in dict.fromkeys(elsewhere or places)]


async def references(ls: Server, params: types.ReferenceParams) -> list[types.Location]:
    documents, folders = ls.documents, ls.folders
    position = documents.position(params.text_document.uri, params.position)
    symbol, uses = await ls.ask(lambda each: (each.symbol_at(*position), each.uses(*position, folders)), documents)
    declared = symbol.places[:1] if symbol and params.context.include_declaration else ()
    return [documents.location(each) for each in (*declared, *uses)]


def code_actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    """The mends for every finding on those lines, so that the cursor need not be on the very word."""
    documents, first, last = ls.documents, params.range.start.line + 1, params.range.end.line + 1
    findings = ls.checks.findings_in(path_of(params.text_document.uri), documents)
    near = (each for each in findings if each.place.line <= last and first <= each.place.stop[0])
    return [action for each in near for action in messages.quick_fixes(each, documents)]


def serve(worded: Callable[[Finding], Finding]) -> None:
    """`worded` adds a finding's hints to its message."""
    server = Server(worded)
    server.feature(types.INITIALIZED)(initialized)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(edited)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(edited)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(closed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(disk_changed)
    server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)(disk_changed)
    server.feature(types.SHUTDOWN)(shutdown)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))(completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(definition)
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(references)
    only_quick_fixes = types.CodeActionOptions([types.CodeActionKind.QuickFix])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, only_quick_fixes)(code_actions)
    try:
        server.start_io()
    finally:
        server.checks.stop()
