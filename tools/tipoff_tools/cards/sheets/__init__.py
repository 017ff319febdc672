"""Takes cards, decks and charts to a spreadsheet and back."""
