"""Importing this adds the section's pages to the app."""

from tipoff_tools.app.cards import browsing, editing, gathering, making, printing, shelf, spreadsheets  # noqa: F401
