"""What the editor of a team has to ask."""

import difflib
from pathlib import Path

from tipoff_tools.app import widgets
from tipoff_tools.app.cards.games import Game
from tipoff_tools.cards import binder
from tipoff_tools.cards.editing.drafts import Draft
from tipoff_tools.render.words import in_a_row, there_are_more

MOST_OFFERED, MOST_CHANGED_LINES = 8, 30


async def card_to_copy(game: Game) -> tuple[Path, str] | None:
    """A team's file, and the name of one of its players."""
    homes = game.homes

    def search() -> None:
        found = [each for each in binder.search(box.value, list(homes)) if each.player]
        with results.clear():
            for each in found[:MOST_OFFERED]:
                words = f"{each.player} · {each.team.name} · {homes[each.team].title}"
                widgets.button(words, lambda each=each: asking.submit((each.team.path, each.player)))
            if len(found) > MOST_OFFERED:
                widgets.text(f"{there_are_more(len(found) - MOST_OFFERED)} Add his team's name.", "remark")
            elif box.value.strip() and not found:
                widgets.text(f"No set of {game.title} has a player of that name.", "remark")

    with widgets.dialog("Copy a player's card") as asking:
        box = widgets.field("The player's name", on_change=search).props("autofocus debounce=200")
        results = widgets.box("offers")
    chosen: tuple[Path, str] | None = await asking
    return chosen


async def save_unfinished(faults: list[str]) -> bool:
    with widgets.dialog("This team cannot play yet") as asking:
        widgets.text(f"It has {in_a_row(faults)}. If you save it now, its set cannot play a season until it is done.")
        widgets.text("You need not save in order to stop for today, since what you typed is kept.")
        with widgets.box("actions"):
            widgets.button("Go on typing", lambda: asking.submit(False), primary=True, key="Enter")
            widgets.button("Save it as it is", lambda: asking.submit(True))
    return bool(await asking)


async def settle_clash(draft: Draft, theirs: str) -> str | None:
    """Gives `both`, `mine` or `theirs`."""
    changes = difflib.unified_diff((draft.saved or "").split("\n"), theirs.split("\n"), n=0, lineterm="")
    lines = [
        ("Was: " if line[0] == "-" else "Now: ") + line[1:].strip() for line in list(changes)[2:] if line[0] in "+-"
    ]
    if len(lines) > MOST_CHANGED_LINES:
        lines[MOST_CHANGED_LINES:] = ["…"]
    with widgets.dialog("This team has been changed elsewhere") as asking:
        widgets.prose(f"Another tab or program changed `{draft.path.as_posix()}` while you were typing:")
        widgets.text("\n".join(lines), "note", "pre")
        with widgets.box("offers"):
            widgets.button("Keep both, with mine as a second team", lambda: asking.submit("both"), primary=True)
            widgets.button("Save mine, and lose those changes", lambda: asking.submit("mine"))
            widgets.button("Keep those changes, and lose mine", lambda: asking.submit("theirs"))
    answer: str | None = await asking
    return answer
