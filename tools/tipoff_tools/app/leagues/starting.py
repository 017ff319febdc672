"""The form that starts a replay, a draft league or a tournament."""

import datetime
from pathlib import Path

from nicegui import ui

from tipoff.api.pairing import seed_or_new
from tipoff.api.rules import load_rules, split_name
from tipoff.errors import TipoffError
from tipoff.model.names import split_names
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.cards.origins import Origin, origin_of
from tipoff_tools.app.leagues import forms, work
from tipoff_tools.app.leagues.desk import News, tell_next_page
from tipoff_tools.app.leagues.links import Links
from tipoff_tools.app.leagues.teams_picker import TeamsPicker
from tipoff_tools.app.play.catalog import Playable, game_named, playable_games
from tipoff_tools.app.play.faults import draw_faults
from tipoff_tools.app.play.switches import Switches
from tipoff_tools.league.new_league import MOST_DRAFTING, MOST_GAMES, LeagueOptions
from tipoff_tools.render.words import counted, some

STYLES = ("app/play/home.css", "app/leagues/leagues.css")
KINDS = {
    "replay": ("Replay a season", "Real teams, on their real schedule or a balanced one, and then the playoffs."),
    "draft": ("Hold a draft", "New teams pick from the real players, and then play a season."),
    "tournament": ("Run a tournament", "A bracket of any teams, such as the great ones of different years."),
}
_VERBS = {"replay": "Start the season", "draft": "Start the draft", "tournament": "On to the bracket"}
_GREATS, _KEPT = "greats", "kept"


@frame.page("/leagues/new", "Leagues", STYLES)
async def new_league(kind: str = "", rules: str = "", cards: str = "") -> None:
    """`rules` may be named as in a command, with options and house rules."""
    games = {game.name: game for game in await jobs.in_thread("Looking for games", playable_games)}
    name, *extras = split_name(rules)
    first = game_named(games.values(), name) or max(games.values(), key=lambda game: game.team_count)

    def draw() -> None:
        game = games[chosen.value]
        with form.clear():
            if draw_faults(game):
                _Form(game, which.value, *((extras, cards) if game is first else ([], "")))

    frame.banner("Start a league", "Leagues")
    with frame.body():
        kinds = {key: title for key, (title, _) in KINDS.items()}
        which = widgets.pills("The kind of league", kinds, kind if kind in KINDS else "replay", draw)
        widgets.heading("The game")
        chosen = widgets.pills("The game", {name: game.title for name, game in games.items()}, first.name, draw)
        form = widgets.box()
        draw()


def _first_set(game: Playable, kind: str, asked: str) -> str:
    """`asked` is the end of a set's path."""
    wanted = Path(asked or (_GREATS if kind == "tournament" else "")).parts
    fitting = (path for path in game.card_sets if wanted and Path(path).parts[-len(wanted) :] == wanted)
    return next(fitting, next(iter(game.card_sets)))


class _Form:
    def __init__(self, game: Playable, kind: str, extras: list[str], cards: str) -> None:
        self._game, self._kind, self._is_starting = game, kind, False
        self._origin: Origin | None = None
        widgets.heading("The players to draft from" if kind == "draft" else "The teams")
        self._picker = TeamsPicker(game, _first_set(game, kind, cards), self._follow_teams)
        if kind == "draft":
            self._draw_drafters()
        else:
            with self._picker.first_row:
                self._mine = widgets.several("Your team, or several", self._picker.names, [], self._sum_up)
        if kind != "tournament":
            self._draw_schedule()
        widgets.heading("The rest")
        self._title = forms.field("The league's name", "Leave it empty, and Tipoff names it").classes("narrow")
        self._switches, self._usual = Switches(game, extras), self._usual_options()
        self._switches.draw_options(self._usual)
        self._switches.draw_house_rules()
        if kind == "replay":
            with widgets.folded("The real statistics, to stand beside yours") as self._real_fold:
                self._keeps_real = ui.checkbox().props("dense").classes("above")
                self._keeps_real.set_visibility(False)
                with widgets.box() as place:
                    self._real = forms.Dropped("Drop the tables that the cards were made from")
                self._keeps_real.on_value_change(lambda: place.set_visibility(not self._keeps_real.value))
        with widgets.folded("The seed"):
            self._seed = forms.field("Seed, to have the same dice again").classes("narrow")
        with widgets.box("panel deal"):
            self._remarks = widgets.box()
            with widgets.box("actions"):
                widgets.button(_VERBS[kind], self._start, primary=True, key="Enter")
                self._summary = widgets.text("", "quiet", "span")
        self._sum_up()
        self._follow_origin()

    def _follow_origin(self) -> None:
        """A replay of a set that was made here begins with the schedule and the statistics that it was made from."""
        origin = origin_of(self._picker.card_set) if self._kind == "replay" and self._picker.is_one_set else None
        if origin == self._origin:
            return
        self._origin = origin
        if origin and origin.schedule:
            self._source.set_options(
                {_KEPT: "The real one, from which the cards were made", **self._sources}, value=_KEPT
            )
        else:
            self._source.set_options(self._sources, value="real" if self._source.value == "real" else "made")
        if origin:
            self._keeps_real.text = f"Use those in {origin.tables.as_posix()}, from which the cards were made"
        self._keeps_real.value = self._keeps_real.visible = self._real_fold.props["open"] = bool(origin)

    def _sum_up(self) -> None:
        names = self._picker.names
        if self._kind == "draft":
            self._summary.set_text(f"The players of {counted(len(names), 'team')} are in the pool.")
            return
        mine = some((names[key] for key in self._mine.value if key in names), most=2)
        whose = f"You play the games of {mine}." if mine else "None is yours, so Tipoff offers to simulate every game."
        self._summary.set_text(f"{counted(len(names), 'team')}. {whose}")

    def _draw_drafters(self) -> None:
        widgets.heading("The new teams")
        with widgets.box("fields"):
            self._people = forms.field("Teams that people run", "Names, with commas", "My Team")
            self._others = forms.field("Teams that Tipoff runs", "How many, or their names", "7")
        self._keeps_order = ui.checkbox("Pick in this order, and not by lot").props("dense")

    def _draw_schedule(self) -> None:
        def show() -> None:
            made.set_visibility(self._source.value == "made")
            real.set_visibility(self._source.value == "real")

        widgets.heading("The schedule")
        self._sources = {
            "made": "Tipoff makes a balanced one",
            "real": "I have the real one" if self._kind == "replay" else "I have my own",
        }
        self._source = widgets.pills("The schedule", self._sources, "made", show)
        with widgets.box("fields") as made:
            self._games = forms.field("Games for each team", "As many as were really played")
            self._opening = forms.field("Opening day, if not the usual one").props("type=date")
        with widgets.box() as real:
            widgets.prose(
                "A spreadsheet or a saved web page, with `Away` and `Home` for each game. Several files will do."
            ).classes("quiet")
            self._schedule = forms.Dropped("Drop the schedule here")
        show()

    def _usual_options(self) -> list[str]:
        """Those that are on unless they are switched off. Only a replay of one season keeps to what really happened."""
        paths = [team.path for team in self._picker.teams]
        rules = load_rules(self._game.name, paths)
        is_replay = self._kind == "replay" and len({rules.shelf.season_of(path) for path in paths} - {""}) < 2
        stage = "season" if is_replay else "playoff" if self._kind == "tournament" else None
        staged = rules.folder.setting(f"{stage}_options") if stage else []
        return [*rules.selection.options_on, *(each.text for each in staged)]

    def _follow_teams(self) -> None:
        if self._kind != "draft":
            names = self._picker.names
            self._mine.set_options(names, value=[key for key in self._mine.value if key in names])
        self._sum_up()
        self._follow_origin()
        with problems.shown_in(self._remarks):
            if (usual := self._usual_options()) != self._usual:
                self._usual = usual
                self._switches.draw_options(usual)

    def _drafters(self) -> tuple[list[str], list[str]]:
        """All of them, and those that people run."""
        people, others = split_names([self._people.value]), split_names([self._others.value])
        if len(others) == 1 and others[0].isdecimal():
            first, count = len(people) + 1, widgets.whole_number(self._others, 0, MOST_DRAFTING) or 0
            others = [f"T{number}=Team {number}" for number in range(first, first + count)]
        if len(people) + len(others) < 2:
            raise TipoffError("A draft needs at least two teams.")
        return [*people, *others], [name.rpartition("=")[2].strip() for name in people]

    def _options(self) -> LeagueOptions:
        teams, is_draft = [str(team.path) for team in self._picker.teams], self._kind == "draft"
        if not teams:
            raise TipoffError("No team is ticked. Tick those that are to take part.")
        draft, mine = self._drafters() if is_draft else ([], self._mine.value)
        games: int | None = 0
        schedule, opening, columns = None, None, list[str]()
        if self._origin and self._source.value == _KEPT:
            schedule, games = self._origin.schedule, None
        elif self._kind != "tournament" and self._source.value == "real":
            schedule, games, columns = self._schedule.needed(), None, self._schedule.columns
        elif self._kind != "tournament":
            games, opening = widgets.whole_number(self._games, 1, MOST_GAMES), _date(self._opening.value)
        actual, per = None, None
        if self._origin and self._keeps_real.value:
            actual, per = self._origin.tables, self._origin.per
        elif self._kind == "replay":
            actual, columns = self._real.saved(), [*columns, *self._real.columns]
        return LeagueOptions(
            rules=self._switches.rules(),
            cards=self._picker.card_set,
            teams=teams,
            schedule=schedule,
            games=games,
            opening=opening,
            actual=actual,
            mine=mine,
            conferences=(),
            title=self._title.value.strip() or None,
            seed=seed_or_new(widgets.whole_number(self._seed)),
            draft=draft,
            keeps_order=is_draft and self._keeps_order.value,
            columns=columns,
            per=per,
        )

    async def _start(self) -> None:
        if self._is_starting:
            return
        self._is_starting = True
        try:
            with problems.shown_in(self._remarks):
                options = self._options()
                usual = f"{Path(self._game.name).name} {Path(self._picker.card_set).name} {self._kind}"
                path = folder.unused("leagues", options.title or usual, ".league")
                notes = await jobs.in_worker("Starting the league", work.start, path, options)
                tell_next_page(path, News([f"The league is saved as `{path.as_posix()}`, at every step.", *notes]))
                ui.navigate.to(Links(path).to("playoffs" if self._kind == "tournament" else "today"))
        finally:
            self._is_starting = False


def _date(text: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text) if text else None
    except ValueError:
        raise TipoffError(f"The opening day, `{text}`, is not a date. Correct it.") from None
