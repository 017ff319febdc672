"""All that the tools may import, besides `tipoff.errors` and `tipoff.model`."""
