"""Targets: the models and bots under test."""
