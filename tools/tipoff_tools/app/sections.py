"""The modules that hold pages. Importing one adds them to the app, and its section to the menu."""

import tipoff_tools.app.cards.pages
import tipoff_tools.app.leagues.screens
import tipoff_tools.app.play.choosing
import tipoff_tools.app.play.home
import tipoff_tools.app.workshop.compare
import tipoff_tools.app.workshop.front
import tipoff_tools.app.workshop.game  # noqa: F401
