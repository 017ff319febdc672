"""The Cards section: looking through sets, making them, typing teams in, spreadsheets and printing."""
