"""The game behind the Gymnasium and Stable-Baselines3 interfaces."""
