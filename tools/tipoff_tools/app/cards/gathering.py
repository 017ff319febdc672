"""Gathering teams of any seasons into one set."""

from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, problems, widgets
from tipoff_tools.app.cards import work
from tipoff_tools.app.cards.choices import TeamChoice
from tipoff_tools.app.cards.games import STYLES, in_worker, offer_set, open_game
from tipoff_tools.render.words import in_a_row


@frame.page("/cards/gather", "Cards", STYLES)
async def gather(rules: str = "") -> None:
    game = await open_game(rules)

    async def put_together() -> None:
        with problems.shown_in(outcome):
            if not choice.paths:
                raise TipoffError("Choose at least one team.")
            title = name.value.strip() or "My favorites"
            out = game.binder(into.value).path if into.value else folder.unused("cards", f"{game.id} {title}")
            asked = work.gather, out, title, game.rules, choice.paths
            try:
                teams = await in_worker("Gathering the teams", *asked, False)
            except TipoffError as error:
                if all(hint.action != "replace" for hint in error.hints):
                    raise
                loss = "To put it in again writes over any changes that you have made to it there."
                if not await widgets.confirm("The set has one of these teams already", loss, "Put it in again"):
                    return
                teams = await in_worker("Gathering the teams", *asked, True)
            with outcome:
                names = in_a_row(team.name for team in teams)
                await offer_set("The teams are gathered", f"The set now has {names}.", game, game.rules, out)

    with game.banner("Gather teams into a set", page="gather"):
        widgets.text("Teams of any seasons can then play a season or a league together.", "quiet")
    with frame.body():
        if not game.binders:
            widgets.empty("This game has no teams yet", "Make a set, or type in a team, and come back.")
            return
        with widgets.box("step"):
            widgets.heading("Choose the teams")
            widgets.text("Those that you have chosen stay when you turn to another set.", "remark")
            with widgets.box("fields choice"):
                choice = TeamChoice(game, game.binders[0], [], "Teams")
        with widgets.box("step"):
            widgets.heading("Say where they go")
            with widgets.box("fields"):
                own = {"": "A new set", **game.own_sets}
                into = widgets.select("Put them in", own, "", lambda event: name.set_visibility(not event.value))
                name = widgets.field("The new set's name").props('placeholder="My favorites"')
            with widgets.box("actions"):
                widgets.button("Gather them", put_together, primary=True)
        outcome = widgets.box()
