"""A real client talks to `tipoff lsp`. One server does for all the tests, each of which has its own folder."""

import asyncio
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from toys import MANIFEST, write

pytestmark = pytest.mark.asyncio(loop_scope="module")

RULES = """format: 1
source: Rule 3
values:
  bonus: {about: "Added to a score. ![x](y)", is: 2}
plays:
  game:
    - home.points = bonus + roll d6
"""
HEAD = "format: 1\nfor: toy\n"
COMMAND = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()", "lsp"]


@pytest_lsp.fixture(scope="module", config=ClientServerConfig(server_command=COMMAND))
async def client(lsp_client: LanguageClient):
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    await lsp_client.initialize_session(types.InitializeParams(client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


class Editor:
    def __init__(self, client, folder):
        self.client, self.folder, self.versions = client, folder, {}

    def uri(self, name):
        return name if ":" in name else (self.folder / name).as_uri()

    def type(self, name, text):
        uri = self.uri(name)
        version = self.versions[uri] = self.versions.get(uri, 0) + 1
        self.client.diagnostics.pop(uri, None)
        if version == 1:
            item = types.TextDocumentItem(uri, "yaml", version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        else:
            change = types.TextDocumentContentChangeWholeDocument(text)
            document = types.VersionedTextDocumentIdentifier(version, uri)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    def close(self, name):
        del self.versions[uri := self.uri(name)]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri)))

    async def shown(self, name):
        """The next findings to come for it, each as its code and its span."""
        async with asyncio.timeout(120):
            while self.uri(name) not in self.client.diagnostics:
                await asyncio.sleep(0.01)
        return [(each.code, span(each.range)) for each in self.client.diagnostics.pop(self.uri(name))]

    def at(self, name, line, character):
        document = types.TextDocumentIdentifier(self.uri(name))
        return {"text_document": document, "position": types.Position(line, character)}

    async def fixes(self, name, line):
        document, start = self.at(name, line, 0).values()
        params = types.CodeActionParams(document, types.Range(start, start), types.CodeActionContext([]))
        actions = await self.client.text_document_code_action_async(params)
        return [(span(edit.range), edit.new_text) for each in actions for edit in each.edit.changes[document.uri]]


@pytest.fixture
def editor(client, here):
    folder = here / "Jokić's rules"
    write(folder / "toy/ruleset.yaml", MANIFEST)
    write(folder / "toy/rules.yaml", RULES)
    added = [types.WorkspaceFolder(folder.as_uri(), "rules")]
    change = client.workspace_did_change_workspace_folders
    change(types.DidChangeWorkspaceFoldersParams(types.WorkspaceFoldersChangeEvent(added, [])))
    yield (editor := Editor(client, folder))
    for uri in list(editor.versions):
        editor.close(uri)
    change(types.DidChangeWorkspaceFoldersParams(types.WorkspaceFoldersChangeEvent([], added)))


def span(where):
    return where.start.line, where.start.character, where.end.character


def spots(locations):
    return [(each.uri.rpartition("/")[2], *span(each.range)) for each in locations]


async def test_a_mistake_in_an_unsaved_file_is_found_and_mended(editor):
    editor.type("mine.yaml", HEAD + "set: {bonsu: 3}")
    assert await editor.shown("mine.yaml") == [("missing-target", (2, 6, 11))]
    assert await editor.fixes("mine.yaml", 2) == [((2, 6, 11), "bonus")]
    editor.type("mine.yaml", HEAD + "set: {bonus: 3}")
    assert await editor.fixes("mine.yaml", 2) == []
    assert await editor.shown("mine.yaml") == []


async def test_only_the_last_of_a_burst_of_keys_is_reported(editor):
    text = HEAD + "set: {bonus: 3, extra: 1}"
    for length in range(len(text) + 1):
        editor.type("mine.yaml", text[:length])
    while await editor.shown("mine.yaml") != [("missing-target", (2, 16, 21))]:
        pass
    assert await editor.client.text_document_hover_async(types.HoverParams(**editor.at("mine.yaml", 2, 8)))
    assert editor.uri("mine.yaml") not in editor.client.diagnostics


async def test_an_edit_to_a_rule_set_reaches_files_that_are_open_and_files_that_are_not(editor):
    write(editor.folder / "closed.yaml", HEAD + "set: {bonus: 4}")
    editor.type("open.yaml", HEAD + "set: {bonus: 3}")
    assert await editor.shown("open.yaml") == []
    editor.type("toy/rules.yaml", RULES.replace("bonus", "extra"))
    assert await editor.shown("open.yaml") == await editor.shown("closed.yaml") == [("missing-target", (2, 6, 11))]
    editor.close("toy/rules.yaml")
    assert await editor.shown("open.yaml") == await editor.shown("closed.yaml") == []


async def test_a_change_on_the_disk_is_noticed(editor):
    editor.type("mine.yaml", HEAD + "set: {bonus: 3}")
    assert await editor.shown("mine.yaml") == []
    write(editor.folder / "toy/rules.yaml", RULES.replace("bonus", "extra"))
    event = types.FileEvent(editor.uri("toy/rules.yaml"), types.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    assert await editor.shown("mine.yaml") == [("missing-target", (2, 6, 11))]


async def test_a_file_says_so_when_its_rules_cannot_be_read(editor):
    write(editor.folder / "toy/rules.yaml", RULES.replace("+ roll", "+ + ("))
    editor.type("mine.yaml", HEAD + "set: {bonus: 3}")
    assert await editor.shown("toy/rules.yaml")
    assert await editor.shown("mine.yaml") == [(None, (0, 0, 9))]


async def test_positions_count_utf_16_units_on_windows_lines(editor):
    # The ball takes two units, and the accent one of its own.
    before = 'plays: {p: [say: "🏀 Jokic\u0301 {'
    editor.type("mine.yaml", f'for: toy\r\n{before}bonus}}"]}}\r\n')
    assert await editor.shown("mine.yaml") == [("missing-key", (0, 0, 8))]
    assert await editor.fixes("mine.yaml", 0) == [((0, 0, 0), "format: 1\r\n")]
    editor.type("mine.yaml", f'format: 1\r\nfor: toy\r\n{before}bonsu}}"]}}\r\n')
    word = (2, len(before) + 1, len(before) + 6)
    assert await editor.shown("mine.yaml") == [("unknown-name", word)]
    params = types.CompletionParams(**editor.at("mine.yaml", 2, word[1] + 2))
    items = (await editor.client.text_document_completion_async(params)).items
    assert [span(each.text_edit.range) for each in items if each.label == "bonus"] == [word]


async def test_a_name_is_explained_and_followed(editor):
    editor.type("mine.yaml", HEAD + "set: {bonus: 3}")
    client, at = editor.client, editor.at("mine.yaml", 2, 8)
    said = (await client.text_document_hover_async(types.HoverParams(**at))).contents.value
    assert "Added to a score. !\\[x](y)" in said
    assert "Source: Rule 3." in said
    assert spots(await client.text_document_definition_async(types.DefinitionParams(**at))) == [("rules.yaml", 3, 2, 7)]
    uses = await client.text_document_references_async(types.ReferenceParams(types.ReferenceContext(True), **at))
    assert spots(uses) == [("rules.yaml", 3, 2, 7), ("mine.yaml", 2, 6, 11), ("rules.yaml", 6, 20, 25)]


async def test_a_text_with_no_file_is_served(editor):
    editor.type("untitled:Untitled-1", "format: 1\nfor: ptgg")
    assert await editor.shown("untitled:Untitled-1") == [("unknown-rule-set", (1, 5, 9))]
