"""The shipped `check`: a network finds the rules that a prompt states, and a program tests drafts.

A draft is only ever held to a rule that was found, so a long policy adds no noise to the verdict.
"""
