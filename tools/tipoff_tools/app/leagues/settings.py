"""Changing a league midway: its name, whose teams are whose, its conferences, its rules and its cards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nicegui import ui

from tipoff.api.rules import load_rules
from tipoff.api.stored import RulesCopy
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, problems, widgets
from tipoff_tools.app.leagues import forms
from tipoff_tools.app.leagues.desk import Change, Desk, News
from tipoff_tools.app.leagues.layout import View, league_page
from tipoff_tools.app.play.catalog import Playable, playable_games
from tipoff_tools.app.play.faults import draw_faults
from tipoff_tools.app.play.switches import Switches
from tipoff_tools.files import saving
from tipoff_tools.league import changes
from tipoff_tools.league.history import name_of
from tipoff_tools.league.league import League
from tipoff_tools.league.reports.pages import usual_stage
from tipoff_tools.league.rows import ACTUAL, RULES


def _saving(desk: Desk, verb: str, change: Callable[[], Change], then: str = "", primary: bool = False) -> None:
    """A button, under a place for what is wrong."""

    async def save() -> None:
        with problems.shown_in(remarks):
            await desk.change("Changing the league", change(), then)

    remarks = widgets.box()
    with widgets.box("actions"):
        widgets.button(verb, save, primary=primary, key="Enter" if primary else "")


def _conferences(desk: Desk, names: Mapping[str, str], now: Mapping[str, list[str]]) -> None:
    def add(name: str, teams: list[str]) -> None:
        with rows, widgets.box("conference"):
            entry = forms.field("Conference", value=name)
            entries.append((entry, widgets.select("Its teams", names, teams, multiple=True).props("use-chips")))

    def change() -> Change:
        named = [(name.value.replace("=", " ").strip(), teams.value) for name, teams in entries]
        words = [f"{name}={','.join(teams)}" if teams else name for name, teams in named if name or teams]
        return lambda league: [changes.change_conferences(league, words or ["none"])]

    entries: list[tuple[ui.input, ui.select]] = []
    widgets.text("One that is given no teams takes all the rest. Empty them all for a league of one table.", "remark")
    rows = widgets.box("stack")
    for name, teams in now.items() or [("", []), ("", [])]:
        add(name, teams)
    with widgets.box("actions lesser"):
        widgets.button("Add a conference", lambda: add("", []))
    _saving(desk, "Change the conferences", change)


@league_page("settings")
def settings(league: League, desk: Desk) -> View:
    title, mine, conferences = league.settings.title, league.mine, league.conferences
    names = forms.team_choices(league)
    rules, real, is_draft = league.copy(RULES), league.copy(ACTUAL), league.settings.is_draft
    assert rules
    in_force = f"The rules are `{name_of(league, rules)}`, and the cards are those of {league.rules_and_cards().title}."

    def draw() -> None:
        def rename() -> Change:
            def change(league: League) -> list[str]:
                said = [changes.change_title(league, words)] if words != title else []
                if set(teams) != set(mine):
                    said.append(changes.change_my_teams(league, teams))
                return said or ["Nothing has changed."]

            words, teams = name.value.strip(), own.value
            return change

        def compare() -> Change:
            return partial(changes.change_real_season, folder=dropped.needed(), columns=dropped.columns)

        widgets.heading("The league")
        with widgets.box("fields"):
            name = forms.field("Its name", value=title)
            own = widgets.several("Your team, or several", names, mine)
        _saving(desk, "Save", rename, primary=True)
        widgets.heading("Rules and cards")
        widgets.prose(f"{in_force} The league has its own copy of both, which editing your files never changes.")
        with widgets.box("actions"):
            widgets.link_button("Change the rules", desk.links.to("rules"))
            widgets.link_button("Change the cards", desk.links.to("cards"))
        widgets.heading("Conferences")
        _conferences(desk, names, conferences)
        if not is_draft:
            widgets.heading("The real season")
            has = f"It has those of `{real.name}`. " if real else ""
            widgets.prose(f"{has}With the statistics that the cards were made from, real figures stand beside yours.")
            dropped = forms.Dropped("Drop the season's tables here")
            _saving(desk, "Use these statistics", compare)

    return View("Settings", "settings", above=draw, offers_due=False)


def _same_game(league: League) -> Playable:
    """The game in the folder, or with Tipoff, that the league's rules are a copy of. Of several, the most alike."""
    copy = league.rules_copy
    selections = ((each, load_rules(each.name).selection) for each in playable_games() if not each.fault)
    if not (games := [(game, own) for game, own in selections if own.folder.id == copy.folder.id]):
        problem = f"The rules of {copy.folder.title} are not in this folder, or have a mistake."
        raise TipoffError(f"{problem} Put them there first. The league's own copy can be written out, under Share.")
    return max(games, key=lambda each: len(RulesCopy.of(each[1]).files.items() & copy.files.items()))[0]


@dataclass(frozen=True)
class _Stray:
    """A house rule of the league's, of which the folder has no file."""

    name: str
    text: str


def _as_switches(league: League, game: Playable) -> tuple[list[str], list[_Stray]]:
    """The league's options and house rules, by the files in the folder. One that is still the same is preferred."""
    words, strays, copy = [], [], league.rules_copy
    for word in copy.named:
        if word not in copy.files:
            words.append(word)
            continue
        same = [path for path in game.house_rules if Path(path).read_text("utf-8-sig", "replace") == copy.files[word]]
        same.sort(key=lambda path: Path(path).stem != Path(word).stem)
        if found := same or [path for path in game.house_rules if Path(path).stem == Path(word).stem]:
            words.append(found[0])
        else:
            strays.append(_Stray(Path(word).stem, copy.files[word]))
    return words, strays


async def _write_out(desk: Desk, stray: _Stray) -> None:
    path = folder.unused("rules", stray.name, ".yaml")
    saving.save_file(path, stray.text, replace=False)
    await desk.tell(News([f"Saved it as `{path}`."]))


@league_page("rules")
def rules(league: League, desk: Desk) -> View:
    game = _same_game(league)
    words, strays = _as_switches(league, game)
    usual = league.rules_and_cards(usual_stage(league)).rules.selection.options_on

    def draw() -> None:
        def change() -> Change:
            return partial(changes.change_rules_or_cards, rules=switches.rules(), cards=None, teams=())

        for stray in strays:
            with widgets.box("panel version warning"):
                widgets.prose(f"The league's house rule `{stray.name}` will go, since your folder has no file of it.")
                widgets.button("Save it in my folder", partial(_write_out, desk, stray))
        switches = Switches(game, [*words, desk.asked("add")])
        for word in (each for each in switches.dropped if each in words):
            with widgets.box("panel version warning"):
                widgets.prose(f"The league's option `{word}` will go, since the files in your folder do not have it.")
        switches.draw_options(usual, is_open=not desk.asked("add"))
        switches.draw_house_rules(is_open=True)
        with widgets.box("panel deal"):
            widgets.text("Results stand. From the next game on, the league plays by these files as they are now.")
            _saving(desk, "Change the rules", change, desk.links.to("today"), primary=True)

    return View("Change the rules", "settings", [f"{game.title} ({game.name})"], above=draw, offers_due=False)


def _same_cards(league: League, game: Playable) -> list[str]:
    """The files that the league's cards were copied from, if they are all to be found."""
    teams = (team.path for each in reversed(game.card_sets.values()) for team in each.teams)
    files = {(path.parent.name, path.stem): str(path) for path in teams}
    wanted = [(path.parent.name, path.stem) for path in league.cards_copy.paths]
    return [files[each] for each in wanted] if files.keys() >= set(wanted) else []


@league_page("cards")
def cards(league: League, desk: Desk) -> View:
    game = _same_game(league)
    sets, same = game.card_sets, _same_cards(league, game)
    titles = {"": "The same cards, as their files are now", **game.set_titles} if same else game.set_titles

    def draw() -> None:
        def change() -> Change:
            if not chosen.value:
                return partial(changes.change_rules_or_cards, rules=None, cards=None, teams=same)
            teams = [str(each.path) for each in sets[chosen.value].teams] if whole.value else []
            return partial(changes.change_rules_or_cards, rules=None, cards=chosen.value, teams=teams)

        if not draw_faults(game):
            return
        widgets.text("Results stand, and the new cards are used from the next game on.")
        with widgets.box("stack"):
            chosen = widgets.select(
                "Cards", titles, next(iter(titles)), lambda: whole.set_visibility(bool(chosen.value))
            )
            chosen.classes("narrow")
            whole = ui.checkbox("Bring in the set's other teams too, so that their players can be signed")
            whole.props("dense").set_visibility(not same)
        _saving(desk, "Change the cards", change, desk.links.to("today"), primary=True)

    return View("Change the cards", "settings", above=draw, offers_due=False)
