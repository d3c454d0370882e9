"""`train`, `alternate` and `fit`: making the policies of attackers and defenders."""
