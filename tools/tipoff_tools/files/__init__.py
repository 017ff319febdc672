"""Reads users' saved tables, and writes files so that nothing is lost."""
