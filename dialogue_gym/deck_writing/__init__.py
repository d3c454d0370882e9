"""Having a model write a deck for the rules of a scenario."""
