"""Experiments: many trials, batched over one target."""
