"""Importing this adds every page to the app. A module of pages that none of these imports must be listed here."""

import tipoff_tools.app.cards.browsing
import tipoff_tools.app.cards.editing
import tipoff_tools.app.cards.gathering
import tipoff_tools.app.cards.making
import tipoff_tools.app.cards.printing
import tipoff_tools.app.cards.shelf
import tipoff_tools.app.cards.spreadsheets
import tipoff_tools.app.leagues.at_table
import tipoff_tools.app.leagues.history
import tipoff_tools.app.leagues.listing
import tipoff_tools.app.leagues.paper
import tipoff_tools.app.leagues.playoffs
import tipoff_tools.app.leagues.roster
import tipoff_tools.app.leagues.settings
import tipoff_tools.app.leagues.today
import tipoff_tools.app.leagues.trade
import tipoff_tools.app.play.choosing
import tipoff_tools.app.play.home
import tipoff_tools.app.workshop.compare
import tipoff_tools.app.workshop.front
import tipoff_tools.app.workshop.game  # noqa: F401
