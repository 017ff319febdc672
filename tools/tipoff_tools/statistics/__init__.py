"""Real statistics and schedules, read from the tables that people save."""
