"""Where a run's work is done: in batches, on threads, or on Ray."""
