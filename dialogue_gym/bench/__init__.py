"""`bench`: attackers against defenders at equal budgets, and all that is read from its runs."""
