"""Plain data: types, values, declarations and results. Nothing here reads a file or plays a game."""
