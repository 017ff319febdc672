"""Roster moves. Like results they are only stored, and who plays in a game is worked out from those that stand.

terms, people                   what a move says, and whom it means
spells, absences                where a player is, and which games he sits out
rosters, orders, arrivals       what a team takes into one game
careers                         which lines of the box scores are one player's
books                           records moves, takes them back and restores them
trades, injuries, lineups       the operations
transaction_files, game_logs    read moves from saved tables
written_names                   finds whom and when their rows mean
"""
