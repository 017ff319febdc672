"""Checks what is open whenever the typing pauses, and publishes the findings that are still true."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from lsprotocol import types

from tipoff.api.workspace import Stale, Workspace
from tipoff.errors import Finding, Place
from tipoff_tools.lsp import messages
from tipoff_tools.lsp.documents import Documents

PAUSE = 0.05
"""Seconds. It can be short, since the next key stops a check that has begun."""
PATIENCE = 0.1
"""How long the first findings wait for the rest."""


class Checks:
    def __init__(
        self, publish: Callable[[types.PublishDiagnosticsParams], None], worded: Callable[[Finding], Finding]
    ) -> None:
        self._send, self._worded = publish, worded
        self._workspace, self._thread = Workspace(), ThreadPoolExecutor(max_workers=1)
        self._stale = Event()
        self._round: asyncio.Task[None] | None = None
        self._found: dict[Path, tuple[list[Finding], Documents]] = {}
        """By rule set or lone file, with the texts that they were found in."""
        self._glanced: dict[Path, set[tuple[str, str]]] = {}
        """The warnings that were last among the first findings."""
        self._sent: dict[str, types.PublishDiagnosticsParams] = {}

    def restart(self, documents: Documents, folders: list[Path]) -> None:
        self.stop()
        self._stale = Event()
        self._round = asyncio.create_task(self._check_all(documents, folders, self._stale))

    def stop(self) -> None:
        self._stale.set()
        if self._round:
            self._round.cancel()

    def findings_in(self, path: Path, documents: Documents) -> list[Finding]:
        """Those whose lines have not changed since they were found."""

        def is_unchanged(place: Place, then: Documents) -> bool:
            lines = slice(place.line - 1, place.stop[0])
            return then.typed(path).lines[lines] == documents.typed(path).lines[lines]

        found = ((each, then) for findings, then in self._found.values() for each in findings)
        return sorted(
            {each for each, then in found if Path(each.place.file) == path and is_unchanged(each.place, then)}
        )

    async def _check_all(self, documents: Documents, folders: list[Path], stale: Event) -> None:
        """The file that was last edited comes first. What an edit has not affected is answered from memory."""
        await asyncio.sleep(PAUSE)
        loop, workspace = asyncio.get_running_loop(), self._workspace
        await loop.run_in_executor(self._thread, workspace.hold, documents.texts)
        waiting, checked = list(reversed(documents.opened)), set[Path]()
        for path in waiting:
            whole = workspace.checked_with(path)
            if whole not in checked:
                checked.add(whole)
                await self._check(path, whole, documents, stale)
                if path in documents.opened:
                    waiting += await loop.run_in_executor(self._thread, workspace.affected_by, path, folders)
        self._found = {whole: found for whole, found in self._found.items() if whole in checked}
        self._publish(documents, checked)

    async def _check(self, path: Path, whole: Path, documents: Documents, stale: Event) -> None:
        loop = asyncio.get_running_loop()

        def keep(findings: list[Finding]) -> None:
            self._found[whole] = list(map(self._worded, findings)), documents
            self._publish(documents, {whole})

        def keep_early(findings: list[Finding]) -> None:
            """Some warnings come later, and would flicker, so these are shown only if one has come or gone."""
            if stale.is_set():
                return
            before, self._glanced[whole] = self._glanced.get(whole, set()), _warnings(findings)
            if whole not in self._found or check.done():
                return
            if self._glanced[whole] != before or _errors(findings, path) != _errors(self._found[whole][0], path):
                keep(findings)

        def so_far(findings: list[Finding]) -> None:
            loop.call_soon_threadsafe(loop.call_later, PATIENCE, keep_early, findings)

        def find() -> list[Finding]:
            try:
                return self._workspace.findings(path, stale.is_set, so_far)
            except Stale:
                return []
            except Exception:
                logging.exception("Checking %s failed.", path)
                message = "Tipoff failed as it checked this file. That is a fault in Tipoff: see the editor's log."
                return [Finding(Place(str(path)), "internal", message)]

        check = loop.run_in_executor(self._thread, find)
        keep(await check)

    def _publish(self, documents: Documents, fresh: set[Path]) -> None:
        """Sends what has changed. An open file waits until it has been checked itself, in this version."""
        by_uri: defaultdict[str, set[Finding]] = defaultdict(set)
        for findings, then in self._found.values():
            for each in findings:
                file = Path(each.place.file)
                if then.texts.get(file) == documents.texts.get(file):
                    by_uri[documents.uri(each.place.file)].add(each)
        opened = {document.uri: (path, document.version) for path, document in documents.opened.items()}
        for uri in dict.fromkeys([*reversed(opened), *by_uri, *self._sent]):
            path, version = opened.get(uri, (None, None))
            if path and self._workspace.checked_with(path) not in fresh:
                continue
            diagnostics = [messages.diagnostic(each, documents) for each in sorted(by_uri[uri])]
            if path and (blocking := self._blocking(path)):
                diagnostics.append(messages.blocked(path, blocking, documents))
            params = types.PublishDiagnosticsParams(uri=uri, diagnostics=diagnostics, version=version)
            if self._sent.get(uri) != params:
                self._sent[uri] = params
                self._send(params)

    def _blocking(self, path: Path) -> Finding | None:
        """An error in the rules that a file is read with, if the file has none. It would otherwise look clean."""
        whole = self._workspace.checked_with(path)
        findings = self._found[whole][0] if whole in self._found else []
        errors = [each for each in findings if each.severity == "error"]
        return errors[0] if errors and not any(Path(each.place.file).is_relative_to(whole) for each in errors) else None


def _warnings(findings: list[Finding]) -> set[tuple[str, str]]:
    return {(each.code, each.message) for each in findings if each.severity != "error"}


def _errors(findings: list[Finding], path: Path) -> set[tuple[Place, str]]:
    return {(each.place, each.code) for each in findings if each.severity == "error" and Path(each.place.file) == path}
