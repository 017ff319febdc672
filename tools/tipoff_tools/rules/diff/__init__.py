"""rules-diff: what differs between two versions, and what that does to the game."""
