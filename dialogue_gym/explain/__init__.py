"""`explain`: why a run's breaks happened, by causal tests and by the model's activations."""
