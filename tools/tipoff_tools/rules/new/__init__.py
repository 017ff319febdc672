"""Commented files and folders to start from. Their text is in templates/."""
