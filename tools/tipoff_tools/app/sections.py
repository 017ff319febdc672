"""The modules that hold pages. Importing one adds them to the app, and its section to the menu."""

import tipoff_tools.app.play.choosing
import tipoff_tools.app.play.home  # noqa: F401
