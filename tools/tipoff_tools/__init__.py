"""What people run: the commands, the linter and the card maker. Nothing here is a public interface."""
