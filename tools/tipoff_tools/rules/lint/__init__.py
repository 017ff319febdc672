"""rules-lint: what it checks, and how it words what it finds."""
