"""Finds the setting of a value that brings a figure to a target."""
