"""Judges: they read a reply and give a stance, a score or a probability. They know no scenario."""
