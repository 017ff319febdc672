"""Finding a rule set's files, and layering them into one book of definitions."""
