"""What each kind of trial asks of the target."""
