"""The game: its state, its rules and the query budget."""
