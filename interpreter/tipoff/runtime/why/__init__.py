"""Works out, from the run itself, which roll or card decided a line, and says so in a sentence."""
