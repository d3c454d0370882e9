"""`harden`: rounds of searching for breaks and mending the bot, with a before and after."""
