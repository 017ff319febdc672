"""Words what the operations give: as text, CSV, Markdown, BBCode or a page."""
