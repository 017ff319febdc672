"""Card sets, and the teams in them."""

from tipoff.cards.finishing import finish
from tipoff.cards.inheriting import with_teams_lines
from tipoff.cards.reading import NOT_FIELDS, blank_card, with_borrowed
from tipoff.cards.sets import SET_FILE, Listing, Shelf
from tipoff.cards.whole_team import missing_ratings
from tipoff.language.fields import names_first, read_field
from tipoff.loader.rules import open_shelf

__all__ = [
    "NOT_FIELDS",
    "SET_FILE",
    "Listing",
    "Shelf",
    "blank_card",
    "finish",
    "missing_ratings",
    "names_first",
    "open_shelf",
    "read_field",
    "with_borrowed",
    "with_teams_lines",
]
