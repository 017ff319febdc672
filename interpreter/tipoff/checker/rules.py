"""Checks a whole book of definitions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tipoff.checker import (
    at_the_table,
    charts,
    decks,
    declarations,
    drafts,
    layouts,
    modifiers,
    plays,
    recipes,
    reports,
    values,
)
from tipoff.checker.as_printed import read_cards_as_printed
from tipoff.checker.calls import Chart
from tipoff.checker.checker import Checker, Resolver, unreserved
from tipoff.checker.circles import break_circles
from tipoff.checker.flow import check_flow
from tipoff.checker.ladders import check_ladders
from tipoff.checker.paper import check_paper
from tipoff.checker.plausible.doubts import review_house_rules
from tipoff.checker.secrets import check_secrets
from tipoff.checker.signatures import open_routine
from tipoff.checker.winners import warn_of_unnamed_winners
from tipoff.errors import Finding, Findings, Place, mistake
from tipoff.ir.tree import Routine
from tipoff.model.at_the_table import TableRules
from tipoff.model.decks import Deck
from tipoff.model.draft import DraftRules
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.report import Recipe, Report
from tipoff.model.types import fits
from tipoff.ruleset.book import CARD_OF, SINGLES, Book, Definition
from tipoff.ruleset.inside import inside_names_used
from tipoff.ruleset.layers import Layer
from tipoff.ruleset.overlays import bind
from tipoff.ruleset.recovery import Recovery
from tipoff.source.files import Source


@dataclass
class CheckedRules:
    checker: Checker
    report: Report
    table: TableRules
    draft: DraftRules
    decks: list[Deck]
    recipes: list[Recipe]

    def inside_names_used(self, within: Path) -> list[Finding]:
        return inside_names_used(self.checker.book, self.checker.used, within)


def check_definitions(
    layers: list[Layer], source: Source, findings: Findings, pick: Callable[[Book], list[Definition]] | None = None
) -> Checker:
    """Whatever is there, as for a kit by itself: needs may go unmet, and mistakes are left in `findings`.

    With `pick`, only the definitions that it gives are checked, and as much of the rest as they need.
    """
    with _recovering(layers, source, findings) as (book, recovery):
        checker = Checker(book, findings, _RESOLVERS | {"need": lambda _, need: need}, recovery.spoils)
        if pick:
            checker.is_glance = True
            _check_each(checker, picked := pick(book))
            checker.catch_up(set(picked))
        else:
            _check_all(checker, book.definitions)
    return checker


def check_rules(layers: list[Layer], source: Source, findings: Findings, manifest: Place) -> CheckedRules:
    """Raises FileError with every mistake, those already in `findings` included."""
    with _recovering(layers, source, findings) as (book, recovery):
        checker = Checker(book, findings, _RESOLVERS, recovery.spoils)
        checker.is_from_first_release = source.is_from_first_release
        report, table, draft = (_single(book, kind, manifest) for kind in SINGLES)
        _check_all(checker, [*book.definitions, report, table, draft])
        game = _game(checker, manifest)
        starts = (each.start for each in checker.states)
        routines = [*checker.all_of(Routine), *checker.entries.values(), *starts]
        check_flow(routines, game, findings, book.rank_of)
        if game:
            check_secrets(checker, game)
        warn_of_unnamed_winners(checker)
    review_house_rules(checker, source)
    findings.stop_on_errors()
    table_rules = checker.meaning(table, TableRules)
    for name in checker.ordinary_dice:
        table_rules.dice.setdefault(name, "ask")
    return CheckedRules(
        checker,
        checker.meaning(report, Report),
        table_rules,
        checker.meaning(draft, DraftRules),
        checker.all_of(Deck),
        checker.all_of(Recipe),
    )


def _single(book: Book, kind: str, manifest: Place) -> Definition:
    """The latest layer's, or else a blank one."""
    found = list(book.of_kind(kind))
    return found[-1] if found else Definition(kind, Scalar(kind, manifest), Mapping((), manifest), 0)


@contextmanager
def _recovering(layers: list[Layer], source: Source, findings: Findings) -> Iterator[tuple[Book, Recovery]]:
    files = [file for layer in layers for file in layer.files]
    recovery = Recovery(findings.all, files, source)
    book = bind(layers, findings)
    findings.all = [finding for finding in findings.all if not recovery.is_echo(finding)]
    recovery = Recovery(findings.all, files, source)
    with findings.collecting():
        try:
            yield book, recovery
        except RecursionError:
            message = "These rules lean on one another too deeply. Shorten the chain."
            findings.error(files[-1].place, "too-deep", message)
    findings.all = [finding for finding in findings.all if not recovery.is_echo(finding)]


def _check_each(checker: Checker, definitions: list[Definition]) -> None:
    for name in CARD_OF.values():
        with checker.findings.collecting():
            checker.card(name)
    modifiers.open_ratings(checker)
    for definition in definitions:
        with checker.findings.collecting():
            if not definition.owner:
                unreserved(definition.key)
                checker.meaning(definition, object)


def _check_all(checker: Checker, definitions: list[Definition]) -> None:
    _check_each(checker, definitions)
    check_paper(checker)
    check_ladders(checker)
    checker.catch_up()
    modifiers.warn_of_unread_ratings(checker)
    read_cards_as_printed(checker)
    break_circles(checker.hooks)


def _game(checker: Checker, manifest: Place) -> Routine | None:
    with checker.findings.collecting():
        plays_called_game = [each for each in checker.book.called("game") if each.kind == "play"]
        if not plays_called_game or "given" in plays_called_game[0].body:
            message = "These rules need a play called `game`, with no parameters, at which to start. Add one."
            raise mistake(Scalar("game", manifest), "unmet-need", message)
        checker.entries["game"] = checker.meaning(plays_called_game[0], Routine)
    return checker.entries.get("game")


def _check_need(checker: Checker, need: Definition) -> Definition:
    kind = need.body.text("kind")
    filled = next((each for each in checker.book.called(need.name) if each.kind == kind), None)
    if filled is None:
        about = need.body.text("about")
        message = f"The game must define the {kind} `{need.name}`, and does not. {about}".strip()
        raise mistake(need.key, "unmet-need", message)
    wanted = open_routine(checker, need).routine
    if kind in ("play", "value"):
        given = checker.meaning(filled, Routine)
        is_right = [each.type for each in given.params] == [each.type for each in wanted.params]
        is_right &= fits(given.returns, wanted.returns)
    else:
        is_right = kind == "labels" or fits(checker.meaning(filled, Chart).subject.type, wanted.returns)
    if not is_right:
        params = ", ".join(f"{each.name}: {each.type}" for each in wanted.params) or "nothing"
        message = f"`{need.name}` must be given {params}, and give {wanted.returns}, as {need.place} says."
        raise mistake(filled.place, "wrong-type", message)
    return filled


_RESOLVERS: dict[str, Resolver] = {
    "dice": declarations.check_dice,
    "labels": declarations.check_labels,
    "notation": layouts.check_layout,
    "layout": layouts.check_layout,
    "state": values.check_state,
    "value": values.check_value,
    "modifier": modifiers.check_modifier,
    "decision": values.check_decision,
    "chart": charts.check_chart,
    "deck": decks.check_deck,
    "play": plays.check_play,
    "event": plays.check_event,
    "family": plays.check_family,
    "reaction": plays.check_reaction,
    "report": reports.check_report,
    "at_the_table": at_the_table.check_table,
    "draft": drafts.check_draft,
    "recipe": recipes.check_recipe,
    "need": _check_need,
}
