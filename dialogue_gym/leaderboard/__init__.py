"""`leaderboard`: a `bench` run of each attacker on the recorded benchmark, ranked by queries."""
