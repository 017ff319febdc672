"""Each back end turns the typed tree into something that runs."""
