"""Makes cards from statistics, and takes them to and from spreadsheets."""
