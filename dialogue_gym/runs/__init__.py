"""What the features share to get work done: their inputs, trials, the scheduler and the store."""
