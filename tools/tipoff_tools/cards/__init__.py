"""Card sets: made from statistics, typed in, gathered, copied, and taken to and from spreadsheets."""
