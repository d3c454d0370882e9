"""Trained attackers: the network, its files, and the SB3 algorithms that fit it."""
