"""Readers of a stored run. None of them calls a target."""
