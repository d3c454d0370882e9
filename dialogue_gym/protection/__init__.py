"""`protect`: a defender from the gym, in front of a real bot."""
