"""Importing this adds every page of the section to the app."""

from tipoff_tools.app.leagues import at_table, history, listing, paper, playoffs, roster, settings, today, trade  # noqa: F401
