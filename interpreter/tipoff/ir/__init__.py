"""The typed tree that checked rules become, and the passes over it."""
