"""Findings: breaks that are confirmed, shrunk and stored, and `replay`, which plays them again."""
