"""Trained agents: their networks and their files."""
