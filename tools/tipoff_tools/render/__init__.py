"""Words what the operations give: as text, CSV, Markdown or a page."""
