"""Card sets, and the teams in them."""

from tipoff.cards.finishing import finish
from tipoff.cards.reading import NOT_FIELDS, blank_card, read_team, with_borrowed
from tipoff.cards.sets import SET_FILE, Listing, Shelf, list_teams, options_of, read_set_file, read_team_file
from tipoff.language.fields import read_field

__all__ = [
    "NOT_FIELDS",
    "SET_FILE",
    "Listing",
    "Shelf",
    "blank_card",
    "finish",
    "list_teams",
    "options_of",
    "read_field",
    "read_set_file",
    "read_team",
    "read_team_file",
    "with_borrowed",
]
