"""Asking a person about a run's flags and closest calls."""
