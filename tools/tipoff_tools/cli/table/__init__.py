"""A game at the terminal: its prompts, its commands and its scoreboard."""
