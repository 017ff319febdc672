"""Names, types, coverage and flow: definitions in, checked rules out."""
