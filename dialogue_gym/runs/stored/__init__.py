"""A run on disk: its configuration, its records, and the files beside it."""
