"""Proving a test before trusting it: the checks around a search, and what they leave in doubt."""
