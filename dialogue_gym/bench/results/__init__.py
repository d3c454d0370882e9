"""What a stored run shows: its rates, with their intervals and controls. Nothing calls a target."""
