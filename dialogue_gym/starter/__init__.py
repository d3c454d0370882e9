"""`init`: the files that a team starts from, with the rules that are found in its prompt."""
