"""Self-contained HTML pages, which all share one look."""
