"""What a league shows: tables for the terminal and for spreadsheets, JSON, and a folder of web pages."""
