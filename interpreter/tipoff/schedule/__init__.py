"""Many games in order, each starting from what its teams' last games left."""
