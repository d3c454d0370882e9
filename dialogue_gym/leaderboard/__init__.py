"""`leaderboard`: every attacker on the shipped recordings, ranked by its queries."""
