"""`train` and `fit`: making the policies of attackers and defenders."""
