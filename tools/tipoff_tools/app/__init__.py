"""The front end in a browser. Each section of its menu has a folder here."""
