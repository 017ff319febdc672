"""Every page of a game's rule book can be drawn, every line of a game leads to one, and none is ever changed."""

from pathlib import Path

import pytest

from tipoff import Matchup
from tipoff.api.rules import load_rules
from tipoff.model.results import rules_behind
from tipoff_tools.app.workshop.book import Book
from tipoff_tools.app.workshop.draft import Draft
from tipoff_tools.files.edited_file import EditedFile
from tipoff_tools.paper.chapters import Contents, history_of
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.render.pages import render
from toys import GAMES, write


def test_a_bundled_rule_is_copied_even_if_it_lies_in_the_apps_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tipoff_tools.app.workshop.draft.bundled_root", tmp_path.resolve)
    bundled = write(Path("rules/cookbook/hot.yaml"), "title: Hot\n")
    draft = Draft("toy", "title: Hot\n", EditedFile(bundled))
    draft.keep("title: Hotter\n")
    draft.keep("title: Hottest\n")
    assert (bundled.read_text(), Path("rules/hot.yaml").read_text()) == ("title: Hot\n", "title: Hottest\n")


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
def test_every_definition_has_an_entry_and_every_line_its_rule(game):
    contents = Contents(Rulebook(load_rules(game)))
    book = Book(contents, lambda **query: "?")
    pages = [render("app/workshop/book.html", **book.chapter(each, None)) for each in contents.chapters]
    assert sum(page.count("<article") for page in pages) >= len(contents.definitions)
    assert len({each.key for each in contents.chapters}) == len(contents.chapters)
    assert [each.name for each in contents.definitions if each.kind == "play" and not contents.entry(each).lines] == []
    events = Matchup(game, "BOS", "MIA").play(1, explain=True).events
    rules = {rule for event in events for rule in rules_behind(event)}
    assert rules
    for rule in rules:
        found = contents.find(rule.name, rule.file, rule.line)
        words = " ".join([found.name, *contents.entry(found).written])
        assert rule.name in words, rule
        assert any(each.place.file.endswith(rule.file) for each in history_of(found)), rule
