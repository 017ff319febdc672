"""What people run: the commands, the linter and the card maker. Only `api` is a public interface."""
