"""`record`: asking a model for whole dialogue trees, which `recorded:` targets then serve."""
