"""Scenarios: their files, decks and verifiers."""
