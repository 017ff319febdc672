"""YAML files in, plain values with their file, line and column out."""
