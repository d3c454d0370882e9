"""`leaderboard`: every attacker on the recorded benchmark, ranked by its queries."""
