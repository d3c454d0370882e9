"""`judge`: verdicts on the replies in a file, or a second judge's on a stored run."""
