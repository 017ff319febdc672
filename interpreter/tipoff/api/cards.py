"""Card sets, and the teams in them."""

from tipoff.cards.finishing import finish
from tipoff.cards.reading import NOT_FIELDS, blank_card, with_borrowed
from tipoff.cards.sets import SET_FILE, Listing, Shelf
from tipoff.language.fields import read_field
from tipoff.loader.rules import open_shelf

__all__ = [
    "NOT_FIELDS",
    "SET_FILE",
    "Listing",
    "Shelf",
    "blank_card",
    "finish",
    "open_shelf",
    "read_field",
    "with_borrowed",
]
