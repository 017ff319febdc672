"""Takes rules and cards through every stage, from their files to a program and its teams."""
