"""`referee`: an endpoint through which an outside tool attacks a scenario's bots."""
