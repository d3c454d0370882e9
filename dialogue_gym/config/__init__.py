"""How parts are found by name, and how their options and settings are declared."""
